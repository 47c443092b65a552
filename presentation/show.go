package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

// seekFade hides the restart of filter tails after a seek.
const seekFade = 10 * units.Millisecond

// Show is a playhead in a Scene. Any time is the same whether it was played to or sought.
// It is for one goroutine at a time; the Frames that it returns are for any.
type Show struct {
	scene       *Scene
	take        replay.Take
	steered     bool // the take is no longer the scene's
	time        Time
	now, next   *moment   // never stepped again once they are here
	checkpoints []*moment // evenly spaced from tick 0, as far as the show has been

	mixer   *audio.Mixer
	mixed   Time // the frames that have left the mixer since the last seek
	fadesIn bool
}

// NewShow returns a show at time 0.
func NewShow(s *Scene) *Show {
	show := &Show{scene: s, take: s.take, checkpoints: []*moment{s.begin()}, mixer: audio.NewMixer()}
	show.Seek(0)
	return show
}

// Time returns the show time of the playhead.
func (s *Show) Time() Time { return s.time }

// Ended reports whether the playhead is at the end.
func (s *Show) Ended() bool { return s.now.world.Ended() }

// Frame returns what is seen at the playhead.
func (s *Show) Frame() Frame { return Frame{now: s.now, next: s.next}.At(s.time) }

// Seek moves the playhead, silently, to a show time, or to the nearer end if that is outside the show.
func (s *Show) Seek(t Time) {
	t = max(t, 0)
	i, _ := slices.BinarySearchFunc(s.checkpoints, t+1, func(m *moment, t Time) int { return int(min(max(m.time()-t, -1), 1)) })
	m := s.checkpoints[i-1]
	if s.now != nil && s.now.time() <= t && s.now.time() > m.time() {
		m = s.now
	}
	for m = m.clone(); !m.world.Ended() && m.until() <= t; {
		s.step(m)
	}
	s.arrive(m)
	s.time, s.mixed, s.fadesIn = min(t, m.until()), 0, t > 0
	s.mixer.Reset()
}

// Advance plays from the playhead to the next tick, and appends the sound as 48 kHz interleaved stereo.
// The limiter holds back a few milliseconds until the next call, and gives them up at the end, so
// the samples since a seek are exactly those from that time on. At the end Advance does nothing.
func (s *Show) Advance(dst []float32) []float32 {
	if s.Ended() {
		return dst
	}
	kept := len(dst)
	dst = s.mixer.Append(dst, &s.now.sound, s.now.clock, s.time)
	s.time = s.next.time()
	if s.arrive(s.next); s.Ended() {
		dst = s.mixer.Flush(dst)
	}
	for i := kept; i < len(dst); i += 2 {
		if since := s.mixed - audio.Lookahead; since >= 0 {
			gain := float32(1)
			if s.fadesIn && since < seekFade {
				gain = float32(since) / float32(seekFade)
			}
			dst[kept], dst[kept+1] = dst[i]*gain, dst[i+1]*gain
			kept += 2
		}
		s.mixed++
	}
	return dst[:kept]
}

// Steer gives the input for the first tick that has not been run, which is the next but one, and discards all input
// after that. Call it before each Advance for as long as the player has the controls.
func (s *Show) Steer(in engine.Input) {
	if s.next.world.Ended() {
		return
	}
	tick := s.next.world.Tick + 1
	s.take, s.steered = s.take.With(tick, in), true
	s.checkpoints = slices.DeleteFunc(s.checkpoints, func(m *moment) bool { return m.world.Tick >= tick })
}

// Scene returns the show's scene with all that Steer has been given, so a new Show of it plays the same.
func (s *Show) Scene() *Scene {
	if !s.steered {
		return s.scene
	}
	return s.scene.played(s.take)
}

func (s *Show) arrive(m *moment) {
	if s.now, s.next = m, m; !m.world.Ended() {
		s.next = m.clone()
		s.step(s.next)
	}
}

// step leaves a checkpoint every 2 s, or as much less often as keeps a long scene to 300 of them.
func (s *Show) step(m *moment) {
	m.step(s.take)
	if spacing := max(2*units.TicksPerSecond, s.scene.End/300); m.world.Tick == spacing*units.Tick(len(s.checkpoints)) {
		s.checkpoints = append(s.checkpoints, m.clone())
	}
}
