package deck

import (
	"slices"
	"testing"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func (r *rig) counted(want Underruns, pieces int) {
	r.t.Helper()
	if got, bursts := r.Underruns(), testtone.Bursts(r.taken); got != want || len(bursts) != pieces {
		r.t.Errorf("the underruns are %+v and the sound is %v; want %+v and %d pieces", got, bursts, want, pieces)
	}
}

// Run is not running, so the test does its work between the calls that are measured.
func TestFillAllocatesNothingWhateverHappens(t *testing.T) {
	d := New(presentation.NewShow(load(t)), 0, nil)
	var reels []*reel
	for range 8 {
		d.winder.seek(t.Context(), &course{goal: &goal{time: units.Second}, rate: 1, latest: d.winder.made})
		for r := d.reel.Load(); r.ready() < 300*ms; {
			d.winder.wind(r)
		}
		reels = append(reels, d.reel.Load())
	}
	var courses []*course
	for _, r := range reels {
		courses = append(courses, &course{goal: r.goal}, &course{goal: r.goal, paused: true}, &course{goal: r.goal, hands: &hands{}})
	}
	feed, dst, turn, peak := d.Feed(buffer, queue), make([]float32, 2*lump), 0, float32(0)
	if n := testing.AllocsPerRun(1, func() { // once to warm up, and once to count
		for range len(courses) / 2 {
			d.course.Store(courses[turn])
			d.reel.Store(reels[turn/3])
			turn++
			for queued := range 25 {
				feed.Fill(dst, units.Time(queued%2)*lump)
				peak = max(peak, slices.Max(dst))
			}
		}
	}); n != 0 || peak < testtone.Level*0.99 || d.Underruns().Device == 0 {
		t.Errorf("there were %v allocations, a peak of %v and the underruns %+v", n, peak, d.Underruns())
	}
}

func TestAWindowThatHangsWithItsLockHeldDoesNotTouchTheSound(t *testing.T) {
	for _, steered := range []bool{false, true} {
		play(t, 0, func(r *rig) {
			if steered {
				r.Steer(engine.Input{Mode: engine.FromEyes})
			}
			r.pass(500 * ms)
			r.mu.Lock()
			r.blind, r.taken = true, nil
			r.pass(4 * units.Second)
			r.mu.Unlock()
			r.counted(Underruns{}, 1)
			if r.blind = false; testtone.Roughness(r.taken, hertz) > 1e-3 {
				t.Error("the tone wavers")
			}
			r.near("the picture", r.pass(ms), 4500*ms-latency, 3*lump)
		})
	}
}

func TestOnlyPlayableNumbersReachTheDevice(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.show.poisoned.Store(true)
		r.pass(2 * units.Second)
		r.Toggle()
		r.pass(100 * ms)
		if low, high := slices.Min(r.taken), slices.Max(r.taken); low != -1 || high != 1 { // either is NaN if any is
			t.Errorf("the samples run from %v to %v", low, high)
		}
	})
}

func TestASteeredShowThatIsLateIsWaitedForAndThenFaded(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.steer(15)
		r.taken = nil
		r.show.stall.Store(int64(20 * time.Millisecond))
		r.steer(15)
		r.counted(Underruns{}, 1)

		r.show.stall.Store(int64(100 * time.Millisecond))
		r.steer(15)
		if r.counted(Underruns{Show: 1}, 2); testtone.Roughness(r.taken, hertz) > 1.1/float64(briefFade) {
			t.Error("the sound clicks")
		}
	})
}

func TestADeviceThatIsServedLateIsCountedOnlyIfItRanDry(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(50 * lump)
		r.freeze(8 * lump)
		r.pass(500 * ms)
		r.counted(Underruns{}, 1)
		r.freeze(120 * ms)
		r.pass(500 * ms)
		r.counted(Underruns{Device: 1}, 1) // the gap is inside the device

		r.Pause()
		r.pass(500 * ms)
		r.freeze(200 * ms)
		r.pass(500 * ms)
		r.counted(Underruns{Device: 1}, 1)
	})
}

func TestTheMarginGrowsAfterAnUnderrunAndThenHeals(t *testing.T) {
	play(t, 0, func(r *rig) {
		expect := func(when string, margin units.Time) {
			t.Helper()
			r.near("the queue "+when, r.feed.Depth(), queue+margin, 0)
			r.near("the device's margin "+when, r.margin, margin, 0)
		}
		expect("under the script", scriptSlack)
		r.steer(15)
		expect("with the controls", 0)
		r.freeze(60 * ms)
		r.pass(healing - 100*ms)
		expect("after an underrun", growth)
		r.pass(200 * ms)
		expect("later", 0)
		r.Play()
		r.pass(100 * ms)
		expect("under the script again", scriptSlack)
		if r.Underruns() != (Underruns{Device: 1}) {
			t.Errorf("the underruns are %+v", r.Underruns())
		}
	})
}

func TestThePictureAllowsForADeviceThatCannotBeResized(t *testing.T) {
	assemble(t, load(t), 0, func(r *rig) {
		r.rigid.Store(true)
		r.pass(200 * lump)
		r.Play()
		r.near("the picture", r.pass(units.Second), units.Second-(latency-scriptSlack), 2*ms)
		r.counted(Underruns{}, 1)
	})
}

// A wireless headset takes more at a time than it was asked to.
func TestADeviceWithAGreatGulpGetsAQueueToMatch(t *testing.T) {
	assemble(t, load(t), 0, func(r *rig) {
		r.lump = 60 * ms
		r.pass(units.Second)
		r.steer(90)
		r.counted(Underruns{}, 1)
	})
}
