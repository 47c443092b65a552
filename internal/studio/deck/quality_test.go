package deck

import (
	"slices"
	"testing"
)

func (r *rig) tier() string { return r.View().Frame.Effects().State.Tier() }

func TestAChangeOfTierIsSeenAtOnceAndChangesNoSample(t *testing.T) {
	var want []float32
	s := load(t)
	playScene(t, s, 0, func(r *rig) {
		r.pass(900 * ms)
		want = r.taken
	})
	playScene(t, s, 0, func(r *rig) {
		r.pass(500 * ms)
		r.SetQuality("console")
		if r.pass(ms); r.tier() != "console" {
			t.Errorf("a millisecond later the tier is %s", r.tier())
		}
		r.pass(399 * ms)
		if r.steady(latency + 20*ms); !slices.Equal(r.taken, want) {
			t.Error("the sound is not what it would have been")
		}
	})
}

func TestAChangeOfTierWhilePausedSeekingOrSteering(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(400 * ms)
		r.Pause()
		at := r.pass(20 * ms)
		r.SetQuality("console")
		if now := r.pass(ms); now != at || r.tier() != "console" || !r.View().Paused {
			t.Errorf("paused at %v, it went to %v and the tier %s", at, now, r.tier())
		}

		r.Step(30)
		r.SetQuality("pc-ultra")
		if r.pass(20 * ms); r.tier() != "pc-ultra" {
			t.Errorf("where the seek arrived, the tier is %s", r.tier())
		}
		r.Step(-1)
		if r.pass(20 * ms); r.tier() != "console" {
			t.Errorf("a tick before that, the tier is %s", r.tier())
		}

		r.steer(10)
		r.SetQuality("switch2-quality")
		if r.steer(3); r.tier() != "switch2-quality" || r.hands().Mode == "" {
			t.Errorf("99 ms later the tier is %s, and the mode %q", r.tier(), r.hands().Mode)
		}
		if r.noClicks(); r.Underruns() != (Underruns{}) {
			t.Errorf("there were underruns: %+v", r.Underruns())
		}
	})
}
