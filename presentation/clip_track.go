package presentation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// tracks are what an edit lays beside its clips, which are the video track.
type tracks struct {
	yamldoc.Origin
	Camera   []editAngle   `key:"camera" guess:"cameras shots" help:"Other cameras, for stretches of the edit."`
	Audio    []editSound   `key:"audio" guess:"sound sounds music" help:"Sounds, barks, music, files, and scenes without their pictures."`
	Subtitle []editCaption `key:"subtitle" guess:"subtitles captions" help:"Spoken lines, and captions that remark on the play."`
	Marker   []editMarker  `key:"marker" guess:"markers marks" help:"Named moments, for the timeline, for --at and for the other tracks' times."`
}

// placing is what every entry of a track has.
type placing struct {
	yamldoc.Origin
	ID string `key:"id" help:"Its name, which nothing else in the edit may have. If left out, its track's name and a count, like subtitle-2."`
	At string `key:"at,required" help:"When it starts: a time, or a clip or a marker with any offset, like door+1s or door.end-0.5s."`

	span // the edit's world time, in whole ticks
}

// lasting is what an entry has if it is more than a moment.
type lasting struct {
	For units.Time `key:"for" guess:"duration" range:"1t..7200s" help:"How long it lasts."`
	To  string     `key:"to" guess:"until end" help:"When it ends, written like at."`
}

// entries yields each entry of every track, markers first. lasting is nil for one of those.
func (t *tracks) entries(yield func(track string, n int, p *placing, l *lasting)) {
	for i := range t.Marker {
		yield("marker", i+1, &t.Marker[i].placing, nil)
	}
	for i := range t.Camera {
		yield("camera", i+1, &t.Camera[i].placing, &t.Camera[i].lasting)
	}
	for i := range t.Audio {
		yield("audio", i+1, &t.Audio[i].placing, &t.Audio[i].lasting)
	}
	for i := range t.Subtitle {
		yield("subtitle", i+1, &t.Subtitle[i].placing, &t.Subtitle[i].lasting)
	}
}

// decodeTracks reads the tracks, and gives each entry an id of its own. It reports whether they could be read.
func (e *edit) decodeTracks(src *content.Source) bool {
	if n := src.Scene.Get("tracks"); n != nil && !src.Decode(n, "tracks", &e.tracks) {
		e.tracks = tracks{}
		return false
	}
	taken := map[string]yamldoc.Pos{}
	for _, c := range e.clips {
		taken[strings.ToLower(c.ID)] = c.Where("id")
	}
	e.tracks.entries(func(track string, n int, p *placing, l *lasting) {
		p.ID = cmp.Or(p.ID, fmt.Sprint(track, "-", n))
		if other, used := taken[strings.ToLower(p.ID)]; used {
			src.Errorf(p.Where("id"), "the id %q is taken, on line %d; each clip and each entry of a track needs its own", p.ID, other.Line)
		}
		taken[strings.ToLower(p.ID)] = p.Where("id")
		switch {
		case l == nil:
			src.Define("marks", "mark", p.ID)
		case p.Gives("for") && p.Gives("to"):
			src.Errorf(p.Where("to"), "give for or to, not both")
		default:
			src.Define("tracks", "entry of a track", p.ID)
		}
	})
	e.gatherSounds(src)
	return true
}

// onlyOne returns the key that an entry of a track gives, of some among which it must choose; or reports it and returns "".
func onlyOne(d *yamldoc.Decoder, entry yamldoc.Origin, track string, keys ...string) string {
	given := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !entry.Gives(key) })
	switch {
	case len(given) == 0:
		d.Errorf(entry.Where(""), "an entry of the %s track needs one of %s", track, strings.Join(keys, ", "))
	case len(given) > 1:
		d.Errorf(entry.Where(given[1]), "this has %s; give each an entry of its own", strings.Join(given, " and "))
	default:
		return given[0]
	}
	return ""
}

// onlyWith reports fields that do not suit an entry's kind. Each rule is a field, and then the kinds that it goes with.
func onlyWith(d *yamldoc.Decoder, entry yamldoc.Origin, kind string, rules [][]string) {
	for _, rule := range rules {
		if entry.Gives(rule[0]) && !slices.Contains(rule[1:], kind) {
			d.Errorf(entry.Where(rule[0]), "%s goes with %s, not with %s", rule[0], strings.Join(rule[1:], " or "), kind)
		}
	}
}

// landmarks are the times that an entry can be placed by, under their names.
type landmarks struct {
	names []string
	times map[string]Time
}

func (l *landmarks) add(name string, t Time) { l.names, l.times[name] = append(l.names, name), t }

// find reads a time, or a name with any offset, to the nearest tick.
func (l *landmarks) find(d *yamldoc.Decoder, at yamldoc.Pos, text string) (t Time, ok bool) {
	text = strings.TrimSpace(text)
	notTime := t.UnmarshalText([]byte(text))
	if notTime != nil {
		name, offset := splitOffset(text, l.names)
		known, found := yamldoc.Find(name, l.names)
		if !found {
			d.Errorf(at, "%q is not a time, a clip or an earlier marker; %s", name, d.Suggest(name, l.names))
			return 0, false
		}
		if t = l.times[known] + offset; t < 0 {
			d.Errorf(at, "%s is before the edit starts: %s is at %v", text, known, l.times[known])
			return 0, false
		}
	}
	return t.Ticks().Time(), true
}

// placeTracks puts every entry on the clock of an edit of some length, whose clips have been laid out.
// One that gives no end gets it from its track.
func (e *edit) placeTracks(src *content.Source, o Options, length Time) {
	d := &src.Decoder
	marks, placed := landmarks{times: map[string]Time{}}, true
	for _, c := range e.clips {
		marks.add(c.ID, c.start)
		marks.add(c.ID+".end", c.end)
	}
	e.tracks.entries(func(track string, _ int, p *placing, l *lasting) {
		var ok bool
		p.start, ok = marks.find(d, p.Where("at"), p.At)
		switch p.end = p.start; {
		case l == nil:
			marks.add(p.ID, p.start)
		case p.Gives("for"):
			p.end += l.For.Ticks().Time()
		case ok && p.Gives("to"):
			if p.end, ok = marks.find(d, p.Where("to"), l.To); ok && p.end <= p.start {
				ok = false
				d.Errorf(p.Where("to"), "this would run from %v to %v; it must last at least one tick", p.start, p.end)
			}
		}
		switch {
		case !ok:
		case p.start > length || p.start == length && l != nil:
			ok = false
			d.Errorf(p.Where("at"), "this entry of the %s track is at %v, and the edit ends at %v", track, p.start, length)
		case p.end > length:
			ok = false
			d.Errorf(p.Where(""), "this entry of the %s track runs to %v, and the edit ends at %v", track, p.end, length)
		}
		placed = placed && ok
	})
	if placed {
		e.settleAngles(src, o)
		e.settleSounds(d, length)
		e.settleCaptions(d, length)
	}
}

// refuseOverlaps reports each of some entries that starts before an earlier one has ended.
func refuseOverlaps(d *yamldoc.Decoder, entries []*placing, rule string) {
	slices.SortStableFunc(entries, func(a, b *placing) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(entries); i++ {
		if p, before := entries[i], entries[i-1]; p.start < before.end {
			d.Errorf(p.Where("at"), "%s starts at %v, before %s ends at %v; %s", p.ID, p.start, before.ID, before.end, rule)
		}
	}
}

// stepTracks begins and ends what the tracks have at this tick.
func (m *moment) stepTracks() {
	if e := m.scene.edit; e != nil {
		m.logMarkers(e.tracks.Marker)
		m.logAngles(e.tracks.Camera)
		m.playSounds(e.tracks.Audio)
		m.logCaptions(e.tracks.Subtitle)
	}
}

// began records that an entry has started.
func (m *moment) began(event string, p *placing, why string, extra ...trace.Field) {
	m.record(trace.Entry{Event: event, ID: p.ID, Result: "started", Why: why, Source: p.Where(""), Extra: extra})
}

// running yields the entries that are under way at a world time, each with its event.
func (t *tracks) running(now Time, yield func(event string, p *placing)) {
	t.entries(func(track string, _ int, p *placing, _ *lasting) {
		if p.holds(now) {
			yield(map[string]string{"camera": "angle", "audio": "audio", "subtitle": "caption"}[track], p)
		}
	})
}

func trackEvents() []trace.Spec {
	started := func(event, help string, fields ...trace.FieldSpec) trace.Spec {
		return trace.Spec{Event: event, Help: help, Fields: append(trace.Verdict("tracks", "started"), fields...)}
	}
	return []trace.Spec{
		loudnessEvent(),
		started("angle", "An entry of an edit's camera track took the picture. camera is its rig, its preset, or shot.", trace.FieldSpec{Name: "camera"}),
		started("audio", "An entry of an edit's audio track began.",
			trace.FieldSpec{Name: "kind", OneOf: []string{"sound", "bark", "music", "file", "scene"}}, trace.FieldSpec{Name: "name"}),
		started("caption", "An entry of an edit's subtitle track was put up.",
			trace.FieldSpec{Name: "kind", OneOf: captionKinds()}, trace.FieldSpec{Name: "speaker"}, trace.FieldSpec{Name: "text"}),
	}
}
