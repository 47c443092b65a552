package deck

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

func TestAtAnyRateThePictureAndThePitchFollow(t *testing.T) {
	for _, rate := range []float64{0.1, 0.75, 2, 8} {
		play(t, 0, func(r *rig) {
			r.SetRate(rate)
			r.pass(300 * ms)
			from := r.pass(ms)
			r.taken = nil
			r.near("how far the picture moved", r.pass(300*ms)-from, units.Time(rate*float64(300*ms)), ms+units.Time(rate*float64(ms)))
			level, want := testtone.Gain(r.taken, 0), 1/math.Sqrt(max(rate, 1))
			if rough := testtone.Roughness(r.taken, hertz*rate); rough > 1e-3 || math.Abs(level-want) > 0.01 {
				t.Errorf("at %vx the tone has the level %.3f, not %.3f, or departs from its pitch by %.4f", rate, level, want, rough)
			}
		})
	}
}

func TestTheRateIsFromATenthToEightTimes(t *testing.T) {
	play(t, 0, func(r *rig) {
		for asked, want := range map[float64]float64{0.09: 0.1, 0.1: 0.1, 8: 8, 9: 8} {
			r.SetRate(asked)
			if r.pass(10 * ms); r.View().Rate != want {
				t.Errorf("asked for %vx, it plays at %vx, want %vx", asked, r.View().Rate, want)
			}
		}
	})
}

func TestWhatWouldAliasIsFilteredOut(t *testing.T) {
	c := newCapstan()
	for _, tone := range []struct{ hertz, rate, least, most float64 }{{1000, 8, 0.999, 1.001}, {3100, 8, 0, 3e-4}, {13000, 2, 0, 3e-4}, {15000, 0.5, 0.99, 1.001}} {
		var sound []stereo
		for i := range 4 * widestReach {
			sin, cos := math.Sincos(2 * math.Pi * tone.hertz * float64(i) / units.SampleRate)
			sound = append(sound, stereo{float32(cos), float32(sin)})
		}
		s := c.between(sound, 2*widestReach+0.3, max(tone.rate, 1))
		if level := math.Hypot(float64(s[0]), float64(s[1])); level < tone.least || level > tone.most {
			t.Errorf("%v Hz at %vx has the level %v", tone.hertz, tone.rate, level)
		}
	}
}

// bend returns the greatest change in the tone's step from one frame to the next, which a click makes large at any pitch.
func bend(samples []float32) (worst float64) {
	for i := 4; i < len(samples); i++ {
		worst = max(worst, math.Abs(float64(samples[i]-2*samples[i-2]+samples[i-4]))/testtone.Level)
	}
	return worst
}

func TestTheRateChangesSmoothlyAndComesBackToTheShowsOwnSamples(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(300 * ms)
		for _, rate := range []float64{2, 0.1, 0.7, 1} {
			r.SetRate(rate)
			r.pass(450 * ms)
		}
		const sine = 2 * 2 * math.Pi * hertz / units.SampleRate // the bend of the tone at 2x is the square of this
		if r.counted(Underruns{}, 1); bend(r.taken) > 1.1*sine*sine || !slices.IsSorted(r.seen) {
			t.Errorf("the sound bends by %.4f, or the picture went back", bend(r.taken))
		}
		r.Pause()
		r.pass(50 * ms)
		if legs := r.reel.Load().film.Load().legs; legs[len(legs)-1].rate != 1 || math.Mod(legs[len(legs)-1].place, 1) != 0 {
			t.Errorf("the last leg is %+v", legs[len(legs)-1])
		}
		r.SetRate(4)
		if r.steer(1); r.View().Rate != 1 {
			t.Errorf("a player has the rate %v", r.View().Rate)
		}
	})
}

func TestAStallWithSoundInHandThinsNothing(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.SetRate(1.5)
		r.pass(300 * ms)
		r.show.stall.Store(int64(200 * time.Millisecond))
		r.pass(1300 * ms)
		r.counted(Underruns{}, 1)
	})
}

func TestAShowTooSlowForItsRateIsThinnedAndKeepsItsPace(t *testing.T) {
	s := loadText(t, "{cell: stealth, duration: 30s, sounds: {tone: {file: tone.wav, bus: music, loop: true}}, script: [{at: 0s, do: sound, id: tone}]}")
	playScene(t, s, 0, func(r *rig) {
		r.show.readTime.Store(int64(400 * time.Microsecond)) // so it can be mixed at 2.5x
		r.SetRate(4)
		from := r.pass(units.Second)
		r.near("how far the picture moved", r.pass(1500*ms)-from, 6*units.Second, 50*ms)
		if bursts := testtone.Bursts(r.taken); len(bursts) < 3 || bend(r.taken[2*bursts[0].Start+4:]) > 0.03 {
			t.Errorf("the sound is %v, and bends by %.4f", bursts, bend(r.taken[2*bursts[0].Start+4:]))
		}
	})
}
