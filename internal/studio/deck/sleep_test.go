package deck

import (
	"testing"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

func (r *rig) sleeping(when string, want bool) {
	r.t.Helper()
	if r.suspended.Load() != want || r.warnings.Load() != 0 {
		r.t.Errorf("%s, suspended is %v, with %d warnings", when, !want, r.warnings.Load())
	}
}

func TestAPausedDeckSleepsAndWakesWhereItWas(t *testing.T) {
	play(t, 0, func(r *rig) {
		before := r.pass(500 * ms)
		r.Pause()
		r.pass(fiveSeconds)
		r.sleeping("in a pause", true)
		r.Play()
		r.near("the picture", r.pass(500*ms), before+500*ms, 2*lump+fade)
		r.sleeping("in play", false)
		r.noClicks()
		r.counted(Underruns{}, 2)
	})
}

func TestASleepingDeckSeeksAndRunsAheadWithoutTheDevice(t *testing.T) {
	play(t, length-100*ms, func(r *rig) {
		r.pass(3 * units.Second)
		if r.sleeping("after the end", true); !r.View().Done {
			t.Error("it is not done")
		}
		r.Pause()
		r.Seek(units.Second)
		r.taken = nil
		r.near("the picture", r.pass(200*ms), units.Second, 0)
		if r.sleeping("after a seek", true); r.reel.Load().ready() < Primed {
			t.Error("it has not run ahead")
		}
		r.SetScrubSound(true)
		r.Step(1)
		if r.pass(300 * ms); len(testtone.Bursts(r.taken)) != 1 {
			t.Error("a grain did not wake the device")
		}
	})
}

func TestWithNoDeviceASleepTakesNoShowTime(t *testing.T) {
	assemble(t, load(t), 0, func(r *rig) {
		r.unplugged = true
		r.Lose(nil)
		r.pass(2500 * ms)
		r.Play()
		r.near("the picture", r.pass(300*ms), 300*ms-40*ms, 40*ms)
	})
}

func TestAPauseThatEndsAsTheDeviceIsSuspendedResumesOnTime(t *testing.T) {
	s, asleep := load(t), units.Time(beatsToSleep*beat.Milliseconds())*ms
	for _, pause := range []units.Time{asleep + 2*ms, asleep + 20*ms, asleep + 50*ms, asleep + 120*ms} {
		playScene(t, s, 0, func(r *rig) {
			before := r.pass(500 * ms)
			r.Pause()
			r.pass(pause)
			r.sleeping("as the pause ends", true)
			r.Play()
			r.near("the picture after a pause of "+pause.String(), r.pass(500*ms), before+500*ms, 2*lump+fade)
			r.noClicks()
			r.counted(Underruns{}, 2)
		})
	}
}
