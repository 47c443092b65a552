package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// fallPerSample returns the factor that, applied every sample, falls by 60 dB in the given number of them.
func fallPerSample(samples float64) float64 { return math.Pow(1e-3, 1/max(samples, 1)) }

// envelop shapes a strike by its attack, hold and decay.
func (l *Layer) envelop(x []float32) {
	for i := range x[:min(int(l.Attack), len(x))] {
		t := float32(i) / float32(l.Attack)
		x[i] *= t * t
	}
	if l.steady() || l.Wave == Click {
		return
	}
	start := min(int(l.Attack+l.Hold), len(x))
	end := min(start+int(l.Decay), len(x))
	level, fall := 1.0, fallPerSample(float64(l.Decay))
	for i := start; i < end; i++ {
		x[i] *= float32(level)
		level *= fall
	}
	fadeOut(x[:end], min(end/4, int(units.Millisecond)))
	clear(x[end:])
}

// fadeOut takes the last n samples smoothly down to exactly 0.
func fadeOut(x []float32, n int) {
	for i := range min(n, len(x)) {
		x[len(x)-1-i] *= smoothstep(float32(i) / float32(n))
	}
}

func smoothstep(t float32) float32 { return t * t * (3 - 2*t) }

// Tremolo makes a layer's level waver.
type Tremolo struct {
	Rate   Hertz   `key:"rate,required" range:"0.05..2000" help:"Wavers a second. In a loop it is rounded to fit."`
	Depth  float32 `key:"depth" default:"0.5" range:"0..1" help:"The share of the level that the deepest dip takes away."`
	Random bool    `key:"random" default:"false" help:"Whether the level wanders, like gusts or a scrape, rather than pulses."`
}

// apply glides the level from one target to the next, twice a waver. A period above 0 makes it repeat exactly.
func (t *Tremolo) apply(x []float32, period int, s seed.Seed) {
	step, targets := 2*t.Rate.cycles(), math.MaxInt
	if period > 0 {
		targets = 2 * max(1, int(math.Round(t.Rate.cycles()*float64(period))))
		step = float64(targets) / float64(period)
	}
	level := func(n int) float32 {
		if t.Random {
			height := s.With(n % targets).Unit()
			return 1 - t.Depth*(1-height*height)
		}
		return 1 - t.Depth*float32(n%2)
	}
	for n, i := 0, 0; i < len(x); n++ {
		from, to := level(n), level(n+1)
		for end := min(int(float64(n+1)/step), len(x)); i < end; i++ {
			x[i] *= from + (to-from)*smoothstep(float32(float64(i)*step-float64(n)))
		}
	}
}
