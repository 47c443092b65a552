package presentation

import (
	"context"
	"iter"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

// soundtrackLead is how many ticks the world may run ahead of the mixing. It is long, so that decoding has a start too.
const soundtrackLead = 6 * units.TicksPerSecond

// Soundtrack is a scene's sound from its start: the very samples that a Show gives, as fast as they can be had.
// It runs the world, decodes and mixes side by side, and keeps no Frames. It is for one goroutine at a time.
type Soundtrack struct {
	ticks <-chan soundTick
	spare chan<- *moment // those that have been mixed, to be filled again
	stop  context.CancelFunc
	now   soundTick

	outflow
}

// soundTick is as much of a moment as is mixed.
type soundTick struct {
	*moment // with no world
	until   Time
	last    bool
}

// NewSoundtrack starts to run a scene. Close it afterwards.
func NewSoundtrack(s *Scene) *Soundtrack {
	ctx, stop := context.WithCancel(context.Background())
	ticks, spare := make(chan soundTick, soundtrackLead), make(chan *moment, soundtrackLead+2) // and one in each hand
	go func() {
		var scout audio.Scout
		defer close(ticks)
		defer scout.Wait()
		defer s.scoutClips(ctx)()
		m := s.begin()
		for m.unseen = true; ctx.Err() == nil; m.step(s.take) {
			scout.Survey(&m.sound)
			var heard *moment
			select {
			case heard = <-spare:
			default:
				heard = &moment{scene: s}
			}
			heard.clock = m.clock
			m.sound.CloneInto(&heard.sound)
			if ticks <- (soundTick{heard, m.until(), m.world.Ended()}); m.world.Ended() {
				return
			}
		}
	}()
	return &Soundtrack{ticks: ticks, spare: spare, stop: stop, now: <-ticks, outflow: outflow{mixer: audio.NewMixer()}}
}

// Close stops the world, and waits for any decoding.
func (t *Soundtrack) Close() {
	t.stop()
	for range t.ticks { // taking them is what lets the world stop
	}
}

// Read fills dst with 48 kHz interleaved stereo, and returns how many samples that is: an even number, and short of
// what dst holds only at the end.
func (t *Soundtrack) Read(dst []float32) (n int) { return t.read(dst, t.ended, t.mix) }

func (t *Soundtrack) ended() bool { return t.now.last && t.time >= t.now.until }

func (t *Soundtrack) mix() {
	if t.mixed == t.now.until && !t.now.last {
		t.spare <- t.now.moment
		t.now = <-t.ticks
	}
	t.refill(t.now.moment, t.now.last)
}

// KeepStems is as for a Show.
func (t *Soundtrack) KeepStems() { t.mixer.KeepStems() }

// Stems is as for a Show.
func (t *Soundtrack) Stems() iter.Seq2[string, []float32] { return t.stems() }
