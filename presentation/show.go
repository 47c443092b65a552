package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

// seekFade hides the restart of filter tails after a seek.
const seekFade = 10 * units.Millisecond

// Show is a playhead in a Scene. Any time is the same whether it was played to or sought.
// It is for one goroutine at a time; the Frames that it returns are for any.
type Show struct {
	scene *Scene
	take  replay.Take

	// now is the last tick that is final. The limiter looks ahead, so the playhead may still be in the one before.
	// None of these is stepped again once it is here.
	before, now, next *moment
	trail             *trail  // of its take
	landing           *moment // where the last seek went, since a loop or a paused edit goes there again
	helm              helm

	outflow
	pictures [2]*picture // of the clips, at before and at now
}

// NewShow returns a show at time 0.
func NewShow(s *Scene) *Show {
	show := &Show{scene: s, take: s.take, helm: helm{scene: s}, trail: s.checkpoints(), outflow: outflow{mixer: audio.NewMixer()}}
	show.Seek(0)
	return show
}

// Time returns the show time of the playhead.
func (s *Show) Time() Time { return s.time }

// Ended reports whether the playhead is at the end.
func (s *Show) Ended() bool { return s.now.world.Ended() && s.time >= s.now.time() }

// Frame returns what is seen at the playhead.
func (s *Show) Frame() Frame {
	if s.time < s.now.time() {
		return Frame{now: s.before, next: s.now, clips: s.pictures[0]}.At(s.time)
	}
	return Frame{now: s.now, next: s.next, clips: s.pictures[1]}.At(s.time)
}

// Seek moves the playhead, silently, to a show time, or to the nearer end if that is outside the show.
func (s *Show) Seek(t Time) { s.SeekUnless(t, nil) }

// SeekUnless is Seek, but before each tick that it has to run it asks abandon, unless that is nil. If told to, it leaves
// the playhead where it was and reports false. The ticks that it ran still make later seeks quicker.
func (s *Show) SeekUnless(t Time, abandon func() bool) bool {
	t = max(t, 0)
	m := s.leadInto(t)
	for ; !m.world.Ended() && m.until() <= t; s.trail.keep(m) {
		if abandon != nil && abandon() {
			return false
		}
		m.step(s.take)
	}
	s.landing = m
	s.before, s.now, s.helm.hold = m, m, released
	s.foresee(s.take)
	s.time = min(t, m.until())
	s.projector.sought, s.mixed, s.unread = s.time, s.time, nil
	s.mixer.Reset()
	s.projector.listeners, s.pictures = nil, [2]*picture{1: s.projector.picture(m)}
	return true
}

// Read plays on from the playhead, fills dst with the sound as 48 kHz interleaved stereo, and returns how many samples
// that is: an even number, and short of what dst holds only at the end. The samples are the same however they are
// divided among calls. Running a tick allocates, and mixing does not.
func (s *Show) Read(dst []float32) (n int) { return s.read(dst, s.Ended, s.mix) }

// Advance reads from the playhead to the next tick, and appends the sound. At the end it does nothing.
func (s *Show) Advance(dst []float32) []float32 {
	samples := 2 * int(s.Frame().Until()-s.time)
	dst = slices.Grow(dst, samples)
	return dst[:len(dst)+s.Read(dst[len(dst):len(dst)+samples])]
}

// mix refills unread with the mixer's next block. A tick becomes final only here, when its sound is needed.
func (s *Show) mix() {
	if s.mixed == s.now.until() {
		s.arrive()
	}
	s.refill(s.now, s.now.world.Ended())
	for i, since := 0, s.time-s.projector.sought; s.projector.sought > 0 && since < seekFade && i < len(s.unread); i, since = i+2, since+1 {
		gain := float32(since) / float32(seekFade)
		s.unread[i], s.unread[i+1] = s.unread[i]*gain, s.unread[i+1]*gain
	}
}

// arrive makes the next tick final.
func (s *Show) arrive() {
	s.commit()
	s.before, s.now = s.now, s.next
	s.pictures = [2]*picture{s.pictures[1], s.projector.picture(s.now)}
	s.trail.keep(s.now)
	s.foresee(s.pending())
}

// foresee runs the next tick, which the picture needs to move toward.
func (s *Show) foresee(take replay.Take) {
	if s.next = s.now; !s.now.world.Ended() {
		s.next = s.now.clone()
		s.next.step(take)
	}
}

// leadInto returns a new copy of the latest moment that is known, of those at a show time or before.
func (s *Show) leadInto(t Time) *moment {
	var near *moment
	for _, m := range [...]*moment{s.landing, s.now} {
		if m != nil && m.time() <= t && (near == nil || m.time() > near.time()) {
			near = m
		}
	}
	early := func(m *moment) bool { return m.time() <= t }
	if c := s.trail.last(early); near != nil && (c == nil || near.time() > c.time()) {
		return near.clone()
	}
	return s.checkpoint(early)
}

// checkpoint returns a new copy of the last one that is early enough, or else the first tick.
func (s *Show) checkpoint(early func(*moment) bool) *moment {
	c := s.trail.last(early)
	if c == nil {
		m := s.scene.beginWith(s.take)
		s.trail.keep(m)
		return m
	}
	m := c.open()
	if m.world.Scene != s.scene.Scene {
		m.redress(s.scene)
	}
	return m
}

// forget does without the checkpoints from a tick on, because the take has changed there.
func (s *Show) forget(from units.Tick) {
	if s.trail = s.trail.without(from, s.scene.End); s.landing != nil && s.landing.world.Tick >= from {
		s.landing = nil
	}
}
