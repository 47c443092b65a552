package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// waver is a slow wave between 0 and 1, which glides from one target to the next twice a cycle.
type waver struct {
	step    float64 // targets a sample
	targets int     // after so many they come round again
	random  bool
	seed    seed.Seed
}

// newWaver makes one that repeats exactly after period samples, if that is above 0.
func newWaver(rate Hertz, random bool, period int, s seed.Seed) waver {
	w := waver{2 * rate.cycles(), math.MaxInt, random, s}
	if period > 0 {
		w.targets = 2 * max(1, int(math.Round(rate.cycles()*float64(period))))
		w.step = float64(w.targets) / float64(period)
	}
	return w
}

func (w waver) target(n int) float32 {
	if w.random {
		return w.seed.With(n % w.targets).Unit()
	}
	return float32(1 - n%2)
}

func (w waver) at(sample int) float32 {
	n, part := math.Modf(float64(sample) * w.step)
	from := w.target(int(n))
	return from + (w.target(int(n)+1)-from)*smoothstep(float32(part))
}

// glide multiplies x by a level that moves smoothly to the next of its values every 1/step samples.
func glide(x []float32, step float64, level func(n int) float32) {
	for n, i := 0, 0; i < len(x); n++ {
		from, to := level(n), level(n+1)
		for end := min(int(float64(n+1)/step), len(x)); i < end; i++ {
			x[i] *= from + (to-from)*smoothstep(float32(float64(i)*step-float64(n)))
		}
	}
}

// Tremolo makes a layer's level waver.
type Tremolo struct {
	Rate   Hertz   `key:"rate,required" range:"0.05..2000" help:"Wavers a second. In a loop it is rounded to fit."`
	Depth  float32 `key:"depth" default:"0.5" range:"0..1" help:"The share of the level that the deepest dip takes away."`
	Random bool    `key:"random" default:"false" help:"Whether the level wanders, like gusts or a scrape, rather than pulses."`
}

func (t *Tremolo) apply(x []float32, period int, s seed.Seed) {
	w := newWaver(t.Rate, t.Random, period, s)
	glide(x, w.step, func(n int) float32 {
		height := w.target(n)
		return 1 - t.Depth*(1-height*height)
	})
}

// Vibrato makes a layer's frequencies waver.
type Vibrato struct {
	Rate   Hertz   `key:"rate,required" range:"0.05..200" help:"Wavers a second. In a loop it is rounded to fit."`
	Depth  float64 `key:"depth" default:"0.5" range:"0..24" help:"The semitones either way by which a tone's pitch moves, or the filters of any other wave."`
	Random bool    `key:"random" default:"false" help:"Whether it wanders, like wind or a growl, rather than trills."`
}

// swell takes the level of x through the values, at even steps over the course's glide.
func swell(x []float32, levels []float32, c course) {
	if len(levels) < 2 {
		return
	}
	last := len(levels) - 1
	turn := len(x)
	if c.period > 0 {
		turn = c.period
	}
	for _, part := range [...][]float32{x[:turn], x[turn:]} {
		glide(part, float64(last)/float64(c.glide), func(n int) float32 { return levels[min(n, last)] })
	}
}

// FM bends a tone's phase by a second, unheard sine.
type FM struct {
	Ratio float64    `key:"ratio" default:"1" range:"0.01..32" help:"The second tone's frequency, as a multiple of the pitch. Whole numbers sound like reeds, and others like bells or machines."`
	Index float64    `key:"index" default:"2" range:"0..20" help:"How far it bends the phase, in radians: more is brighter."`
	Decay units.Time `key:"decay" default:"0s" range:"0s..30s" help:"How long the index takes to fall by 60 dB; with 0s it stays."`
}

// fill writes a modulated sine. In a loop the ratio is rounded so that both tones fit.
func (f *FM) fill(x []float32, pitch Sweep, c course) {
	ratio, reach, fall := f.Ratio, f.Index/(2*math.Pi), 1.0
	if c.period > 0 {
		turns := c.cycles(pitch, x[:c.period])
		ratio = math.Round(ratio*turns) / turns
	} else if f.Decay > 0 {
		fall = fallPerSample(float64(f.Decay))
	}
	var carrier, modulator float64
	c.follow(pitch, x, func(x []float32, step float64) {
		modulatorStep := min(step*ratio, 0.5)
		for i := range x {
			bent := carrier + reach*sine(modulator)
			x[i] = float32(sine(bent - math.Floor(bent)))
			carrier, modulator, reach = wrap(carrier+step), wrap(modulator+modulatorStep), reach*fall+hair
		}
	})
}
