package deck

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func TestTheDeviceGetsExactlyTheShowsSamples(t *testing.T) {
	var want []float32
	for show := presentation.NewShow(load(t)); !show.Ended(); {
		want = show.Advance(want)
	}
	play(t, 0, func(r *rig) {
		r.pass(length + units.Second)
		if len(want) != int(2*length) || !slices.Equal(r.taken[:len(want)], want) {
			t.Error("the samples differ from the show's")
		}
		if after := testtone.Bursts(r.taken[len(want):]); after != nil || r.warnings.Load() != 0 {
			t.Errorf("after the end there is sound at %v, and %d warnings", after, r.warnings.Load())
		}
	})
}

func TestThePictureIsWhatIsBeingHeard(t *testing.T) {
	for _, rate := range []float64{1, 0.995, 1.005} {
		play(t, units.Second, func(r *rig) {
			r.rate = rate
			r.near("the picture before any sound is heard", r.pass(latency), units.Second, ms)
			r.near("the picture", r.pass(6*units.Second), units.Second+units.FromSeconds(6*rate), 6*ms)
			r.steady(latency + lump)
		})
	}
}

func TestALateFillDoesNotJerkThePicture(t *testing.T) {
	play(t, 0, func(r *rig) {
		for range 5 {
			r.pass(500 * ms)
			r.owed -= float64(12 * ms)
			r.pass(25 * ms)
			r.owed += float64(12 * ms)
		}
		r.steady(latency + lump)
	})
}

func TestAPauseStopsThePictureAtOnceAndLosesNoSound(t *testing.T) {
	play(t, 0, func(r *rig) {
		before := r.pass(units.Second)
		r.Toggle()
		r.near("the paused picture", r.pass(2*units.Second), before, 0)
		r.Toggle()
		r.near("the picture soon after", r.pass(100*ms), before+100*ms, lump+fade)
		r.pass(units.Second)
		r.noClicks()
		r.pass(length)
		bursts := testtone.Bursts(r.taken)
		if len(bursts) != 2 {
			t.Fatalf("the sound is in the pieces %v, want two", bursts)
		}
		r.near("the sound before the pause", bursts[0].Length(), units.Second+fade, lump)
		r.near("all the sound", bursts[0].Length()+bursts[1].Length(), length, 2)
	})
}

func TestAJumpMovesThePictureAtOnceAndTheSoundWithoutAClick(t *testing.T) {
	play(t, 0, func(r *rig) {
		before := r.pass(units.Second)
		r.Jump(units.Second)
		r.Jump(units.Second)
		r.near("the picture after two jumps", r.pass(5*ms), before+2*units.Second, 0)
		r.near("the picture a second later", r.pass(units.Second), before+3*units.Second-latency, 2*lump)
		r.noClicks()
		r.Jump(-fiveSeconds)
		r.near("the picture after a jump past the start", r.pass(5*ms), 0, 0)
	})
}

func TestMovesWhilePausedAreSilent(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(units.Second)
		r.Toggle()
		r.pass(100 * ms)
		r.taken = nil
		for _, move := range []func(){func() { r.Jump(units.Second) }, func() { r.Step(1) }, func() { r.SeekWorld(0) }} {
			move()
			r.pass(300 * ms)
		}
		if bursts := testtone.Bursts(r.taken); bursts != nil || !r.View().Paused {
			t.Errorf("there is sound at %v; paused is %v", bursts, r.View().Paused)
		}
	})
}

func TestStepsGoFromTickToTick(t *testing.T) {
	play(t, 0, func(r *rig) {
		expect := func(tick units.Tick, at units.Time) {
			t.Helper()
			if got := r.pass(100 * ms); r.tick() != tick || got != at || !r.View().Paused {
				t.Errorf("at tick %d and %v, want paused at tick %d and %v", r.tick(), got, tick, at)
			}
		}
		r.pass(latency + 1005*ms)
		r.Step(1)
		expect(61, units.Tick(61).Time())
		r.Step(-1)
		r.Step(-1)
		r.Step(-1)
		expect(58, units.Tick(58).Time())

		r.SeekWorld(3250*ms + 1) // halfway through the slow motion
		expect(195, 4*units.Second)
		r.Step(1)
		expect(196, 4*units.Second+4*units.TickLength)
		r.SeekWorld(fiveSeconds)
		expect(300, 6500*ms)
		r.SeekWorld(3250 * ms)
		expect(195, 4*units.Second)

		r.Step(-1000)
		expect(0, 0)
		r.Step(1000)
		expect(360, length)
		r.Step(-1)
		expect(359, length-units.TickLength)
	})
}

func TestTheEndHoldsUntilItIsReplayed(t *testing.T) {
	play(t, length-units.Second, func(r *rig) {
		expect := func(when string, ended, done bool) {
			t.Helper()
			if v := r.View(); v.Ended != ended || v.Done != done {
				t.Errorf("%s, ended is %v and done is %v", when, v.Ended, v.Done)
			}
		}
		r.pass(units.Second + latency - 5*ms)
		expect("while the last sound is in the device", false, false)
		r.pass(10 * ms)
		expect("as it is heard", true, false)
		r.near("the held picture", r.pass(fiveSeconds), length, 0)
		expect("later", true, true)
		r.Toggle()
		r.near("the replay", r.pass(units.Second), units.Second-latency-fade, 2*lump)
		expect("in the replay", false, false)
	})
}

func TestAShowThatStartsAtItsEndIsSoonDone(t *testing.T) {
	play(t, length, func(r *rig) {
		if r.pass(latency + ringOut + lump); !r.View().Done {
			t.Error("it is not done")
		}
	})
}

func TestAStallOfTheShowIsRiddenOutOrFaded(t *testing.T) {
	for stall, pieces := range map[time.Duration]int{time.Second: 1, 3 * time.Second: 2} {
		play(t, 0, func(r *rig) {
			r.pass(units.Second)
			r.show.stall.Store(int64(stall))
			r.pass(fiveSeconds)
			r.noClicks()
			if got := testtone.Bursts(r.taken); len(got) != pieces || !slices.IsSorted(r.seen) || r.warnings.Load() != 0 {
				t.Errorf("after a stall of %v the sound is %v, want %d pieces, no warning and a picture that never goes back", stall, got, pieces)
			}
		})
	}
}

func TestACrowdedShowIsRunLessFarAhead(t *testing.T) {
	for actors, want := range map[int]units.Time{1: ahead, 266: units.Second / 2, 600: 300 * units.Millisecond} {
		scene := "cell: rts\nduration: 2s\nactors:\n"
		for i := range actors {
			scene += fmt.Sprintf("  - {id: a%d, pos: [%d, %d]}\n", i, 1+i%30, 1+i/30)
		}
		f := film{shots: []shot{{Frame: presentation.NewShow(loadText(t, scene)).Frame()}}}
		if got := f.foresight(); got != want {
			t.Errorf("%d actors are run %v ahead, want %v", actors, got, want)
		}
	}
}

func TestWithNoDeviceThePictureGoesOn(t *testing.T) {
	assemble(t, load(t), 0, func(r *rig) {
		r.unplugged = true
		r.Play()
		r.Lose(errors.New("there is none"))
		r.near("the picture", r.pass(fiveSeconds), fiveSeconds, 2*lump)
		r.steady(2 * lump)
		r.Toggle()
		r.near("the paused picture", r.pass(units.Second), fiveSeconds, 2*lump)
		r.Toggle()
		if r.pass(3 * units.Second); !r.View().Done || r.warnings.Load() != 1 {
			t.Errorf("done is %v, with %d warnings", r.View().Done, r.warnings.Load())
		}
	})
}

func TestADeviceThatNeverAnswersIsGivenUp(t *testing.T) {
	assemble(t, load(t), 0, func(r *rig) {
		r.unplugged = true
		r.Play()
		r.near("the picture", r.pass(6*units.Second), 2*units.Second, 2*lump)
		if r.warnings.Load() != 1 {
			t.Errorf("%d warnings", r.warnings.Load())
		}
	})
}

func TestALostDeviceCostsOneWarningAndNoPicture(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(units.Second)
		r.unplugged = true
		r.near("the picture", r.pass(2*units.Second), 3*units.Second-latency, ms)
		r.steady(latency + lump)

		r.unplugged, r.taken = false, make([]float32, 4*fade)
		r.pass(units.Second)
		r.noClicks()
		if bursts := testtone.Bursts(r.taken); len(bursts) != 1 || bursts[0].Length() < 900*ms {
			t.Errorf("when the device is back, the sound is %v", bursts)
		}
		r.unplugged = true
		if r.pass(fiveSeconds); !r.View().Done || !slices.IsSorted(r.seen) || r.warnings.Load() != 1 {
			t.Errorf("done is %v, with %d warnings", r.View().Done, r.warnings.Load())
		}
	})
}

func TestNoFlurryOfKeysClicks(t *testing.T) {
	play(t, 2*units.Second, func(r *rig) {
		var window sync.WaitGroup
		window.Go(func() {
			luck := rand.New(rand.NewPCG(1, 2))
			for range 150 {
				time.Sleep(time.Duration(luck.IntN(40)) * time.Millisecond)
				switch luck.IntN(5) {
				case 0:
					r.Step(luck.IntN(3) - 1)
				case 1:
					r.SeekWorld(units.Second + units.Time(luck.IntN(48000))) // the tone's own start and end are abrupt
				case 2:
					r.Jump(units.Time(luck.IntN(4800) - 2400))
				default:
					r.Toggle()
				}
			}
		})
		r.pass(3500 * ms)
		window.Wait()
		if r.noClicks(); len(testtone.Bursts(r.taken)) < 10 {
			t.Error("the keys hardly broke the sound, so this shows nothing")
		}
	})
}
