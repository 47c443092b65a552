package cinema

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func TestClockFollowsASlowMotion(t *testing.T) {
	s := units.FromSeconds
	c := Clock{}.Slowed(60, SlowMotion{To: 0.25, In: s(0.2), Hold: s(1), Out: s(0.3)})
	for _, p := range []struct{ show, dilation, world float64 }{
		{0.5, 1, 0.5}, {1, 1, 1}, {1.1, 0.625, 1.08125}, {1.2, 0.25, 1.125}, {2.2, 0.25, 1.375}, {2.35, 0.625, 1.440625}, {2.5, 1, 1.5625}, {4, 1, 3.0625},
	} {
		dilation, world := c.Dilation(s(p.show)), c.WorldTime(s(p.show))/units.SampleRate
		if !(math.Abs(dilation-p.dilation) < 1e-9 && math.Abs(world-p.world) < 1e-9) || c.ShowTime(s(p.world)) != s(p.show) {
			t.Errorf("got dilation %v, world %v and show %s; want %+v", dilation, world, c.ShowTime(s(p.world)), p)
		}
	}
	if c.SlowUntil() != s(2.5) {
		t.Errorf("it ends at %s", c.SlowUntil())
	}
}

func TestClockClampsItsTarget(t *testing.T) {
	for to, want := range map[float64]float64{0: 0.05, 3: 1} {
		if got := (Clock{}).Slowed(0, SlowMotion{To: to, Hold: units.Second}).Dilation(0); got != want {
			t.Errorf("to %v gives %v, want %v", to, got, want)
		}
	}
}

func TestClockBlendsFromTheCurrentDilation(t *testing.T) {
	c := Clock{}.Slowed(0, SlowMotion{To: 0.5, Hold: 10 * units.Second}).Slowed(60, SlowMotion{To: 0.1, In: units.Second})
	if got := c.Dilation(units.FromSeconds(2.5)); math.Abs(got-0.3) > 1e-9 || c.SlowUntil() != 3*units.Second {
		t.Errorf("halfway in it is %v, and it ends at %s; want 0.3 and 3s", got, c.SlowUntil())
	}
}

func TestClockTimesAreInverseAndMonotonic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := func() units.Time { return units.Time(rapid.IntRange(0, 3*units.SampleRate).Draw(t, "length")) }
		var c Clock
		var tick units.Tick
		for range rapid.IntRange(0, 4).Draw(t, "slow motions") {
			tick += units.Tick(rapid.IntRange(0, 120).Draw(t, "ticks"))
			before := c.ShowTime(tick.Time())
			if c = c.Slowed(tick, SlowMotion{rapid.Float64Range(0, 1.2).Draw(t, "to"), length(), length(), length()}); c.ShowTime(tick.Time()) != before {
				t.Fatalf("starting a slow motion moved its own tick")
			}
		}
		for ; tick < 1000; tick++ {
			show := c.ShowTime(tick.Time())
			if gap := c.ShowTime((tick + 1).Time()) - show; gap < units.TickLength-1 || gap > 20*units.TickLength+1 {
				t.Fatalf("tick %d lasts %d samples", tick, gap)
			}
			if !(math.Abs(c.WorldTime(show)-float64(tick.Time())) <= 0.501) || c.WorldTime(show) <= c.WorldTime(show-1) {
				t.Fatalf("tick %d is shown at %d, whose world time is %v", tick, show, c.WorldTime(show))
			}
		}
	})
}
