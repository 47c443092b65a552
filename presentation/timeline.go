package presentation

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// moments runs the scene from its start. It yields one moment again and again, a tick later each time.
// An edit's loudness is measured and logged only if the scene expects something of that, since it is slow.
func (s *Scene) moments() iter.Seq[*moment] {
	return s.run(slices.ContainsFunc(s.expectations, func(e *expectation) bool {
		return slices.ContainsFunc(e.patterns, func(p trace.Pattern) bool { return p.Event == loudnessEvent().Event })
	}))
}

func (s *Scene) run(loudness bool) iter.Seq[*moment] {
	return func(yield func(*moment) bool) {
		for m := s.begin(); ; m.step(s.take) {
			if e := s.divergence(); e != nil && e.Tick == m.world.Tick {
				m.log = slices.Concat([]trace.Entry{*e}, m.log)
				m.log[0].Time = m.time()
			}
			if loudness {
				m.logLoudness()
			}
			if !yield(m) || m.world.Ended() {
				return
			}
		}
	}
}

// Log yields every event and verdict in order, the last being "end" with the world's hash.
// It runs the scene afresh and keeps nothing, so the log may be of any length.
func (s *Scene) Log() iter.Seq[*trace.Entry] {
	return func(yield func(*trace.Entry) bool) {
		for m := range s.run(true) {
			for i := range m.log {
				if !yield(&m.log[i]) {
					return
				}
			}
		}
	}
}

// events declares all that the log can hold.
func events() []trace.Spec {
	actor := trace.FieldSpec{Name: "actor", Ref: "actors"}
	return slices.Concat(engine.Events(), audio.Events(), vfx.Events(), rhythm.Events(), soundTrackEvents(), spectatorEvents(), trackEvents(), []trace.Spec{
		elementEvent(), shotEvent(), clipEvent(), race.Event(),
		{Event: "label", Help: "A caption was put up.", Fields: []trace.FieldSpec{actor, {Name: "text"}, {Name: "source"}}},
		{Event: "slowmo", Help: "Slow motion began or ended. id is the step's name, else its kind, else slowmo.", Fields: trace.Verdict("slowmos", "started", "stopped")},
		{Event: "camera", Help: "The camera changed its rig or its subject, or was left with the player.", Fields: append(trace.Verdict("cameras", "changed", "overruled"), actor)},
		{Event: "hud", Help: "The binding in id was pinned to a value, or released.", Fields: trace.Verdict("", "pinned", "released")},
		{Event: "stop", Help: "A stop step ran. id is the name that it gave.", Fields: trace.Verdict("names", "stopped", "nothing_playing")},
		{Event: "mark", Help: "The script or an edit's marker track labelled this moment. id is the same as name.", Fields: []trace.FieldSpec{{Name: "id", Ref: "marks"}, {Name: "name", Ref: "marks"}, {Name: "why"}, {Name: "source"}}},
		{Event: "replay", Help: "The first tick at which a replay does not do what it did.", Fields: trace.Verdict("", "diverged")[1:]},
		{Event: "end", Help: "The last line. hash covers the world and nothing cosmetic.", Fields: []trace.FieldSpec{{Name: "hash"}}},
	})
}

// Outline is what can be known of a scene only by running it to the end.
type Outline struct {
	Length Time // show time
	Marks  []Mark
}

// Mark is a labelled moment, on both clocks.
type Mark struct {
	Name        string
	Show, World Time
}

// Outline runs the whole scene the first time that it is called.
func (s *Scene) Outline() Outline { return s.outline() }

func (s *Scene) survey() (o Outline) {
	for m := range s.run(false) {
		for _, e := range m.log {
			if o.Length = e.Time; e.Event == "mark" {
				o.Marks = append(o.Marks, Mark{e.ID, e.Time, e.Tick.Time()})
			}
		}
	}
	return o
}

// TimeOf reads a moment as a command line gives it: show time (8s, 1:30), a world tick (480t), or a mark with
// an optional offset in show time (breach+0.5s). It returns the show time, and refuses one outside the show.
func (s *Scene) TimeOf(text string) (Time, error) { return s.timeOf(text, s.timing()) }

func (s *Scene) timeOf(text string, timing iter.Seq[stamp]) (Time, error) {
	text = strings.TrimSpace(text)
	var t Time
	err := t.UnmarshalText([]byte(text))
	inTicks := err == nil && strings.HasSuffix(strings.ToLower(text), "t")
	if err != nil {
		if t, err = s.timeOfMark(text, err, timing); err != nil {
			return 0, err
		}
	}
	var end Time
	for at := range timing {
		if end = at.until; inTicks && at.tick == t.Ticks() {
			return at.time, nil
		} else if !inTicks && t <= end {
			return t, nil
		}
	}
	// Messages round the end to a millisecond, and the duration was rounded to a tick. Both still name the end.
	if !inTicks && t <= end+max(units.Millisecond/2, s.Duration-s.End.Time()) {
		return end, nil
	}
	return 0, fmt.Errorf("%s is past the end of the show, which is at %v (%dt)", text, end, s.End)
}

// namesAMoment reports whether TimeOf could tell a name from a time.
func namesAMoment(name string) bool {
	var t Time
	return strings.TrimSpace(name) != "" && t.UnmarshalText([]byte(name)) != nil
}

// splitOffset parts a text like breach-1s, unless all of it is one of some names.
func splitOffset(text string, names []string) (name string, offset Time) {
	i := strings.LastIndexAny(text, "+-")
	if _, whole := yamldoc.Find(text, names); whole || i <= 0 || offset.UnmarshalText([]byte(strings.TrimSpace(text[i+1:]))) != nil {
		return text, 0
	}
	if text[i] == '-' {
		offset = -offset
	}
	return strings.TrimSpace(text[:i]), offset
}

// timeOfMark finds the first mark or marker of a name. notTime is why the text could not be read as a time.
func (s *Scene) timeOfMark(text string, notTime error, timing iter.Seq[stamp]) (Time, error) {
	names := s.markNames()
	for _, m := range s.Markers() {
		names = append(names, m.Name)
	}
	name, offset := splitOffset(text, names)
	known, found := yamldoc.Find(name, names)
	if !found && s.names != nil { // a marker that is named after a player goes by the alias
		known, found = yamldoc.Find(s.names.Prose(name), names)
	}
	switch {
	case !found && len(names) == 0:
		return 0, notTime
	case !found:
		return 0, fmt.Errorf("%w, or name a mark; %s", notTime, yamldoc.Suggest(name, names))
	}
	for at := range timing {
		if !slices.Contains(at.names, known) {
			continue
		}
		if at.time+offset < 0 {
			return 0, fmt.Errorf("%s is before the start of the show: %s is at %v", text, known, at.time)
		}
		return at.time + offset, nil
	}
	return 0, fmt.Errorf("the show never reaches the mark %q: the event that it waits for does not happen", known)
}
