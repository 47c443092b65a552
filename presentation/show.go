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
	checkpoints       []*moment // evenly spaced from tick 0, as far as the show has been
	helm              helm

	outflow
	pictures [2]*picture // of the clips, at before and at now
	sought   Time        // where the last seek went
}

// NewShow returns a show at time 0.
func NewShow(s *Scene) *Show {
	show := &Show{scene: s, take: s.take, helm: helm{scene: s}, checkpoints: []*moment{s.begin()}, outflow: outflow{mixer: audio.NewMixer()}}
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
func (s *Show) Seek(t Time) {
	t = max(t, 0)
	i, _ := slices.BinarySearchFunc(s.checkpoints, t+1, func(m *moment, t Time) int { return int(min(max(m.time()-t, -1), 1)) })
	m := s.checkpoints[i-1]
	if s.now != nil && s.now.time() <= t && s.now.time() > m.time() {
		m = s.now
	}
	for m = m.clone(); !m.world.Ended() && m.until() <= t; {
		m.step(s.take)
		s.keep(m)
	}
	s.before, s.now, s.helm.hold = m, m, released
	s.foresee(s.take)
	s.time = min(t, m.until())
	s.sought, s.mixed, s.unread = s.time, s.time, nil
	s.mixer.Reset()
	s.projector.listeners, s.pictures = nil, [2]*picture{1: s.projector.picture(m)}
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
	for i, since := 0, s.time-s.sought; s.sought > 0 && since < seekFade && i < len(s.unread); i, since = i+2, since+1 {
		gain := float32(since) / float32(seekFade)
		s.unread[i], s.unread[i+1] = s.unread[i]*gain, s.unread[i+1]*gain
	}
}

// arrive makes the next tick final.
func (s *Show) arrive() {
	s.commit()
	s.before, s.now = s.now, s.next
	s.pictures = [2]*picture{s.pictures[1], s.projector.picture(s.now)}
	s.keep(s.now)
	s.foresee(s.pending())
}

// foresee runs the next tick, which the picture needs to move toward.
func (s *Show) foresee(take replay.Take) {
	if s.next = s.now; !s.now.world.Ended() {
		s.next = s.now.clone()
		s.next.step(take)
	}
}

// checkpointSpacing is 2 s, or as much more as keeps a long scene to 300 checkpoints.
func (s *Scene) checkpointSpacing() units.Tick { return max(2*units.TicksPerSecond, s.End/300) }

// keep leaves a checkpoint, if one is due.
func (s *Show) keep(m *moment) {
	if m.world.Tick == s.scene.checkpointSpacing()*units.Tick(len(s.checkpoints)) {
		s.checkpoints = append(s.checkpoints, m.clone())
	}
}

// forget discards the checkpoints from a tick on.
func (s *Show) forget(from units.Tick) {
	s.checkpoints = slices.DeleteFunc(s.checkpoints, func(m *moment) bool { return m.world.Tick >= from })
}
