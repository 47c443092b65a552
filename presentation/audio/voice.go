package audio

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio/internal/mixer"
)

// maxVoices is far above any real mix. It keeps a script that piles up loops from stalling the show.
const maxVoices = 4096

// Request asks for a sound or a bark. It follows Actor if that is set; else it stays at Pos if Placed;
// else it is unplaced, and heard at its own level.
type Request struct {
	ID, Actor string
	By        string // who the log says made it, if not Actor
	Name      string // what Stop knows it by
	Pos       units.Vec
	Placed    bool
	Volume    float64    // linear: 1 is the entry's own level
	Pitch     float64    // scales the speed of a sound; 0 stands for 1
	Skip      units.Time // how much of the start of a sound to leave out
	FadeIn    units.Time // the show time over which it comes up from silence
	Seed      seed.Seed  // picks the variant and the pitch
	Source    yamldoc.Pos
	Distance  units.MM // from the listener; 0 if it is unplaced
	Radio     *bool    // for a bark: whether it comes over the radio, if not as its entry says
	Lane      Lane
	Yields    bool // for a bark: whether one of equal priority refuses it too

	// VolumeTerms are what Volume is made of, if that is known. They only explain it.
	VolumeTerms []mixing.Term
}

func (r Request) maker() string { return cmp.Or(r.By, r.Actor) }

// cue is what is fixed about a voice when it starts. Clones share it, so an engine's is replaced each tick.
type cue struct {
	id, name  string
	actor, by string // who it follows, and who made it
	lane      Lane
	source    yamldoc.Pos
	bark      *speech     // nil for a sound
	words     *captioning // nil unless it is a sound
	recording *recording
	bus       bus
	loop      bool
	serial    int
	own       ownGain
	level     float64 // of that
	pitch     float64
	radius    units.MM
	priority  int
	send      float64 // to the reverb
	start     units.Time
	skip      float64     // the frame of the recording at the voice's origin
	part      *enginePart // nil unless it is a layer of an engine
}

// ownGain is what a voice's level is made of, before it is placed.
type ownGain struct {
	entry  yamldoc.Origin
	gain   units.Decibels // the entry's
	offset units.Decibels // this play's variation, or the vehicle's gain
	volume float64        // the request's, or that of an engine's curve
	parts  []mixing.Term  // of the volume
}

func (g *ownGain) level() float64 { return (g.gain + g.offset).Linear() * g.volume }

// voice is a sound or a bark in progress. A bark's voice stays, silent, for as long as its subtitle.
type voice struct {
	*cue
	origin    float64    // when it was at skip, on the clock that its bus follows
	end       units.Time // show time, unless a later slow motion moves it
	fade      ramp
	pos       units.Vec
	placed    bool
	stopped   bool
	fresh     bool        // not settled yet
	last, aim mixer.Gains // at the start of the tick and at its end
	placement
	seat
	berth
}

// rest is a sound that may not start again yet. Expire drops it when it may.
type rest struct {
	sound *Sound
	until units.Time
}

// Sound starts a sound at this tick's first sample.
func (s *State) Sound(now Now, r Request) {
	entry := trace.Entry{Event: "sound", ID: r.ID, Actor: r.maker(), Source: r.Source, At: r.Pos}
	sound := s.library.sounds.Get(r.ID)
	if sound == nil {
		now.verdict(entry, "unknown_sound", "no pack defines this sound")
		return
	}
	if i := slices.IndexFunc(s.rests, func(r rest) bool { return r.sound == sound }); i >= 0 {
		now.verdict(entry, "cooling_down", fmt.Sprintf("its cooldown of %v has %v to go", sound.Cooldown, s.rests[i].until-now.time()))
		return
	}
	if s.refuseIfFull(now, entry) {
		return
	}
	if sound.Cooldown > 0 {
		s.rests = append(s.rests, rest{sound, now.time() + sound.Cooldown})
	}
	c := &cue{
		recording: s.takes.pick(sound.variants, r.Seed.Named("variant")), words: &sound.captioning,
		bus: busNamed(sound.Bus), loop: sound.Loop, radius: sound.Radius, priority: sound.Priority, send: sound.Reverb,
		own:   ownGain{entry: sound.Origin, gain: sound.Gain, offset: sound.VaryGain * units.Decibels(r.Seed.Named("gain").Between(-1, 1))},
		pitch: min(cmp.Or(r.Pitch, 1)*(1+float64(sound.Vary*float64(r.Seed.Named("pitch").Between(-1, 1)))), mixer.FastestStep),
		skip:  float64(r.Skip),
	}
	s.begin(now, r, c)
	lasting := "loops"
	if !c.loop {
		lasting = "plays for " + units.Time(c.length()).String()
	}
	now.verdict(entry, "started", fmt.Sprintf("%s on the %s bus at volume %.3g and pitch %.3g%s",
		lasting, sound.Bus, c.level, c.pitch, s.unheard(r, c)))
}

// unheard says why a voice that is starting cannot be heard, or returns "".
func (s *State) unheard(r Request, c *cue) string {
	switch {
	case s.muted[c.bus]:
		return ", but that bus is muted"
	case r.Distance >= c.radius:
		return fmt.Sprintf(", but it is %.3g m away and its radius is %.3g m", r.Distance.Float(), c.radius.Float())
	}
	return ""
}

func (s *State) refuseIfFull(now Now, entry trace.Entry) bool {
	full := len(s.voices) >= maxVoices
	if full {
		now.verdict(entry, "too_many_voices", fmt.Sprintf("%d sounds and barks are playing, which is the limit", maxVoices))
	}
	return full
}

// begin completes c from the request and gives it a voice.
func (s *State) begin(now Now, r Request, c *cue) {
	const loudest = 1 << 10
	c.id, c.actor, c.by, c.name, c.source, c.start = r.ID, r.Actor, r.maker(), r.Name, r.Source, now.time()
	c.own.volume, c.own.parts = loudest*clampUnit(r.Volume/loudest), r.VolumeTerms
	s.begun++
	c.level, c.lane, c.serial = c.own.level(), r.Lane, s.begun
	fade := steady(1)
	if r.Skip > 0 || r.FadeIn > 0 {
		fade = ramp{c.start, r.FadeIn, 0, 1}.smooth()
	}
	s.voices = append(s.voices, voice{cue: c, end: units.Never, fade: fade, pos: r.Pos, placed: r.Placed, fresh: true})
}

// length returns how long one pass lasts, on the clock that the bus follows.
func (c *cue) length() float64 { return max(float64(c.recording.length())-c.skip, 0) / c.pitch }

// position returns the frame of the recording that is heard at a time on the clock that the bus follows.
func (v *voice) position(t float64) float64 {
	played := max(t-v.origin, 0)
	if v.part != nil {
		return v.skip + played*(v.pitch+played*v.part.bend/2)
	}
	return v.skip + played*v.pitch
}

// Stop fades out every voice started under the name, in 5 ms at the least, and returns how many there are.
func (s *State) Stop(now Now, name string, fade units.Time, source yamldoc.Pos) (voices int) {
	if name == "" {
		return 0
	}
	t := now.time()
	for i := range s.voices {
		v := &s.voices[i]
		if v.name != name || v.end <= t {
			continue
		}
		if out := (ramp{t, fade, v.fade.at(t), 0}).smooth(); !v.stopped || out.end() < v.fade.end() {
			v.fade = out
		}
		if !v.stopped && v.bark == nil {
			v.logStop(now, source, fmt.Sprintf("stopped as %q after %v, fading over %v", name, t-v.start, v.fade.length))
		}
		v.stopped = true
		voices++
	}
	return voices
}

func (v *voice) logStop(now Now, source yamldoc.Pos, why string) {
	now.verdict(trace.Entry{Event: "sound", ID: v.id, Actor: v.by, Source: source, At: v.pos}, "stopped", why)
}

func (s *State) expireVoices(now Now) {
	t, kept := now.time(), 0
	for i := range s.voices {
		switch v := &s.voices[i]; {
		case t < v.end, v.bark != nil && t < v.subtitleEnd():
			if kept++; kept <= i {
				s.voices[kept-1] = *v
			}
		case v.bark == nil && !v.stopped:
			v.logStop(now, v.source, fmt.Sprintf("reached its end after %v", v.end-v.start))
		}
	}
	s.voices = s.voices[:kept]
}

// timeVoices fixes where each voice is on its clock, and when it will end.
func (s *State) timeVoices(now Now) {
	t := now.time()
	world := now.Clock.WorldTime(t)
	// A new slow motion moves world time by a fraction of a sample, which voices in progress must not hear.
	slip, steady := world-s.clock.WorldTime(t), now.Clock == s.clock
	for i := range s.voices {
		v := &s.voices[i]
		switch {
		case v.end <= t:
			continue
		case steady && v.silenced && !v.fresh && !v.stopped && v.part == nil && v.waited == 0:
			continue // nothing has moved its end, and a horde has a thousand such
		case v.fresh && v.bus.slows():
			v.origin = world
		case v.fresh:
			v.origin = float64(v.start)
		case v.bus.slows():
			v.origin += slip
		}
		v.end = v.naturalEnd(now)
		if v.stopped {
			v.end = min(v.end, v.fade.end())
		}
	}
}

func (v *voice) naturalEnd(now Now) units.Time {
	if v.loop {
		return units.Never
	}
	end := units.Time(math.Ceil(v.origin + v.length()))
	if v.bus.slows() {
		return now.Clock.ShowTime(end)
	}
	return end
}
