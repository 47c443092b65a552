package audio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

const (
	subtitleLinger   = 600 * units.Millisecond
	shortestSubtitle = 1500 * units.Millisecond
	breath           = 500 * units.Millisecond // that a remark leaves after the line before it; no longer than a subtitle lingers
	cutOffFade       = 60 * units.Millisecond
)

// said is the last time that a bark played.
type said struct {
	bark   *Bark
	played units.Time
	take   int
}

// speech is a bark as it is being said. It never changes.
type speech struct {
	*Bark
	text    string
	sayer   string // the actor, even over the radio
	yields  bool
	audible bool // whether it began within the listener's hearing
	unsaid  bool // it is only a subtitle
}

// Bark starts a bark at this tick's first sample, unless it is unknown, cooling down or outranked.
func (s *State) Bark(now Now, r Request) {
	entry := trace.Entry{Event: "bark", ID: r.ID, Actor: r.Actor, Source: r.Source, At: r.Pos}
	bark := s.library.barks.Get(r.ID)
	if bark == nil {
		now.verdict(entry, "unknown_bark", "no pack defines this bark")
		return
	}
	i, again := slices.BinarySearchFunc(s.said, r.ID, func(c said, id string) int { return strings.Compare(c.bark.ID, id) })
	last := said{take: -1}
	if again {
		last = s.said[i]
	}
	if since := now.time() - last.played; again && since < bark.Cooldown {
		now.verdict(entry, "cooling_down",
			fmt.Sprintf("played %v ago, and its cooldown of %v has %v to go", since, bark.Cooldown, bark.Cooldown-since))
		return
	}
	if r.Yields && s.hushedBy != "" {
		now.verdict(entry, "outranked", s.hushedBy+" is playing, and a reaction does not speak over it")
		return
	}
	if v := s.outranking(bark, r.Yields, now.time()); v != nil && r.Lane != CommentaryLane {
		left := v.speaksUntil() - now.time()
		state := fmt.Sprintf("is being heard for another %v", left)
		if left <= 0 {
			state = fmt.Sprintf("ended only %v ago, of the %v that a remark waits", -left, breath)
		}
		now.verdict(entry, "outranked", fmt.Sprintf("its priority is %d, and %s, of priority %d, %s", bark.Priority, v.id, v.priority, state))
		return
	}
	if s.refuseIfFull(now, entry) {
		return
	}
	if !again {
		s.said = slices.Insert(s.said, i, said{})
	}
	s.said[i] = said{bark, now.time(), nextTake(len(bark.takes), last.take, r.Seed)}
	now.verdict(entry, "played", s.say(now, r, s.said[i]))
}

// nextTake picks one of count takes, other than the last if there is a choice. Before the first, last is -1.
func nextTake(count, last int, sd seed.Seed) int {
	sd = sd.Named("variant")
	if last < 0 || count == 1 {
		return sd.Below(count)
	}
	return (last + 1 + sd.Below(count-1)) % count
}

// say gives a bark its voice, and returns the reason for the verdict.
func (s *State) say(now Now, r Request, line said) string {
	bark, take, radio := line.bark, line.bark.takes[line.take], line.bark.Radio
	if r.Radio != nil {
		radio = *r.Radio
	}
	c := &cue{
		bark:      &speech{bark, take.text, r.Actor, r.Yields, radio || r.Distance < bark.Radius, take.plain == take.radio},
		recording: take.recording(radio), bus: busNamed(bark.Bus),
		own: ownGain{entry: bark.Origin, gain: bark.Gain}, pitch: 1, radius: bark.Radius, priority: bark.Priority, send: bark.Reverb,
	}
	if r.Lane == CommentaryLane {
		c.bus = dialogueBus
	}
	manner := ""
	if len(bark.takes) > 1 {
		manner = fmt.Sprintf(", as variant %d of %d", line.take+1, len(bark.takes))
	}
	if radio {
		manner += ", over the radio"
		r.By, r.Actor, r.Placed = r.maker(), "", false
	}
	s.cutOff(now, c.bark, r)
	s.begin(now, r, c)
	return fmt.Sprintf("lasts %v on the %s bus at priority %d%s, with a cooldown of %v",
		c.recording.length(), busNames()[c.bus], bark.Priority, manner, bark.Cooldown)
}

// speaksUntil returns the show time at which a bark ends, even before it has been settled.
func (v *voice) speaksUntil() units.Time {
	if v.fresh {
		return v.start + v.recording.length()
	}
	return v.end
}

// speaking reports whether a voice is a bark that has not ended, and is neither stopped nor paused.
func (v *voice) speaking(t units.Time) bool {
	return v.bark != nil && !v.stopped && !v.paused && t < v.speaksUntil()
}

// withinHearing is as of the last tick settled.
func (v *voice) withinHearing() bool {
	if v.fresh {
		return v.bark.audible
	}
	return v.aim != mixer.Gains{}
}

// outranking returns the bark being heard that refuses a new one, or nil.
// One that yields, unless it is a callout, also leaves a breath after the other.
func (s *State) outranking(bark *Bark, yields bool, t units.Time) *voice {
	if yields && !bark.Critical {
		t -= breath
	}
	for i := range s.voices {
		v := &s.voices[i]
		if v.speaking(t) && v.withinHearing() && v.lane != CommentaryLane && (v.priority > bark.Priority || (yields && v.priority == bark.Priority)) {
			return v
		}
	}
	return nil
}

// cutOff makes way for a line: its actor's own earlier one ends, and if it will be heard, so do any that yield.
func (s *State) cutOff(now Now, next *speech, r Request) {
	t := now.time()
	for i := range s.voices {
		v := &s.voices[i]
		if !v.speaking(t) {
			continue
		}
		own := next.sayer != "" && v.bark.sayer == next.sayer
		if own || (v.bark.yields && next.audible && v.withinHearing()) {
			v.interrupt(now, fmt.Sprintf("%s, of priority %d,", next.ID, next.Priority), r.Source)
		}
	}
}

// Died cuts off what a reaction had the actor say. Scripted last words go on.
func (s *State) Died(now Now, actor string) {
	for i := range s.voices {
		if v := &s.voices[i]; v.speaking(now.time()) && v.bark.yields && v.bark.sayer == actor {
			v.interrupt(now, "the death of "+actor, v.source)
		}
	}
}

func (v *voice) interrupt(now Now, cause string, source yamldoc.Pos) {
	t := now.time()
	v.fade, v.stopped = ramp{t, cutOffFade, v.fade.at(t), 0}, true
	v.logInterruption(now, source, fmt.Sprintf("%s cuts it off after %v, over %v", cause, t-v.start, cutOffFade))
}

func (v *voice) logInterruption(now Now, source yamldoc.Pos, why string) {
	now.verdict(trace.Entry{Event: "bark", ID: v.id, Actor: v.bark.sayer, Source: source, At: v.pos}, "interrupted", why)
}

// Subtitle is the text of a bark.
type Subtitle struct {
	Speaker, Actor, Text string
	Start, End           units.Time // the show times at which it appears and disappears
	Held, Cut            units.Time // how long it has been paused for; and when it goes, read or not, or 0
	Critical, Commentary bool
}

// AppendSubtitles appends, oldest first, the subtitles to show at a show time within the settled tick.
// Each is of a bark within the listener's hearing, and stays until 0.6 s past its end and for 1.5 s at the least.
func (s *State) AppendSubtitles(dst []Subtitle, at units.Time) []Subtitle {
	for i := range s.voices {
		v := &s.voices[i]
		if b := v.bark; b != nil && b.text != "" && v.withinHearing() && at >= v.start && at < v.subtitleEnd() {
			dst = append(dst, Subtitle{b.Speaker, b.sayer, b.text, v.start, v.subtitleEnd(), v.waited, v.cut, b.Critical, v.lane == CommentaryLane})
		}
	}
	return dst
}

func (v *voice) subtitleEnd() units.Time {
	return max(v.end+subtitleLinger, v.start+v.waited+shortestSubtitle)
}
