package deck

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// steer gives an input once a frame, at about 30 frames a second.
func (r *rig) steer(frames int, held ...string) {
	for range frames {
		r.Steer(engine.Input{Mode: engine.FromEyes, Held: held})
		r.pass(33 * ms)
	}
}

func (r *rig) hands() engine.Hands {
	now, _ := r.View().Frame.Worlds()
	return now.Hands
}

func TestInputIsSeenWithinFourTicksAndTheSoundStaysWhole(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(500 * ms)
		r.steer(10)
		settled, heard := units.Time(len(r.seen))*ms, len(r.taken)
		for _, control := range []string{"crouch", "sprint", "prone"} {
			if r.steer(2, control); !slices.Equal(r.hands().Held, []string{control}) {
				t.Errorf("66 ms after %s went down, the picture has %q", control, r.hands().Held)
			}
			r.steer(10)
		}
		r.steady(settled)
		if quiet := slices.IndexFunc(slices.Collect(slices.Chunk(r.taken[heard:], int(lump))), func(c []float32) bool { return slices.Max(c) < slices.Max(r.taken)*0.95 }); quiet >= 0 {
			t.Errorf("the sound dips in stretch %d", quiet)
		}
		r.Play()
		if r.pass(600 * ms); r.hands().Mode != "" {
			t.Error("the controls were not handed back")
		}
		r.noClicks()
	})
}

func TestATapBetweenTwoTicksIsNotLost(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.steer(10)
		r.Steer(engine.Input{Mode: engine.FromEyes, Held: []string{"crouch"}})
		r.steer(5)
		if now, _ := r.View().Frame.Worlds(); now.Player().Stance != engine.Crouch {
			t.Errorf("the stance is %s", now.Player().Stance)
		}
	})
}

// A slowed tick outlasts the sound that is in hand, which must not stop the show.
func TestASteeredShowKeepsMovingInSlowMotion(t *testing.T) {
	play(t, 2500*ms, func(r *rig) {
		r.steer(10)
		settled := units.Time(len(r.seen)) * ms
		r.steer(80)
		r.steady(settled)
	})
}
