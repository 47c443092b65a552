package deck

import (
	"slices"
	"testing"
	"time"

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

func TestSteeringKeepsThePictureSteadyAndTheSoundWhole(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(500 * ms)
		r.steer(10)
		settled, heard := units.Time(len(r.seen))*ms, len(r.taken)
		for _, control := range []string{"crouch", "sprint", "prone"} {
			if r.steer(3, control); !slices.Equal(r.hands().Held, []string{control}) {
				t.Errorf("99 ms after %s went down, the picture has %q", control, r.hands().Held)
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
		if r.noClicks(); r.Underruns() != (Underruns{}) {
			t.Errorf("there were underruns: %+v", r.Underruns())
		}
	})
}

func TestTakingTheControlsNeitherStopsThePictureNorRepeatsSound(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(500 * ms)
		r.steer(15)
		r.near("the picture", r.pass(5*ms), units.Second-latency, 2*lump)
		if r.noClicks(); !slices.IsSorted(r.seen) {
			t.Error("the picture went back")
		}
	})
}

// The wait is for the next tick, the limiter, the sound in hand, the queue and the device's own buffer.
func TestAShotIsHeardAsItIsSeenAndSoonAfterItsKey(t *testing.T) {
	playScene(t, loadText(t, "{cell: tactical, duration: 60s, settings: {mute: [ui, foley]}, actors: [{id: a, pos: [9, 9]}]}"), 0, func(r *rig) {
		var waits []units.Time
		var total units.Time
		for i := range 7 { // fewer than a magazine
			r.Jump(5 * units.Second) // past the last shot's echo
			r.pass(300 * ms)
			r.steer(10)
			r.pass(units.Time(i) * 2 * ms)

			// The device has this much to play before anything that is queued from now on.
			wait, queued, seen := buffer+r.queued-units.Time(r.owed), len(r.taken), units.Time(0)
			for r.Steer(engine.Input{Mode: engine.FromEyes, Held: []string{"fire"}}); len(r.hands().Held) == 0; seen += ms {
				r.pass(ms)
			}
			wait += units.Time(slices.IndexFunc(r.taken[queued:], func(x float32) bool { return x != 0 }) / 2)
			r.near("the shot's picture", seen, wait, 3*ms)
			waits, total = append(waits, wait), total+wait
		}
		if total/7 > 80*ms || slices.Min(waits) < buffer+queue-lump { // any one may be a lump later, as goroutines wake in no set order
			t.Errorf("the shots are heard after %v", waits)
		}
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

func TestATapIsStampedWithWhatWasHeard(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.Tap(1, 0) // the script has the controls
		r.steer(30)
		ear := r.reel.Load().taken() - (buffer + r.queued - units.Time(r.owed))
		r.Tap(3, 12*time.Millisecond)
		if r.steer(1); len(r.show.tapped) != 1 {
			t.Fatalf("the show got %d taps", len(r.show.tapped))
		}
		got := <-r.show.tapped
		if r.near("the stamp", got.heard, ear-12*ms, ms); got.lane != 3 {
			t.Errorf("the lane is %d", got.lane)
		}
	})
}
