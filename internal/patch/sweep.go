package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// Hertz is a frequency.
type Hertz float64

// cycles returns the cycles in one sample, kept under half so that nothing aliases or turns unstable.
func (h Hertz) cycles() float64 { return min(float64(h)/units.SampleRate, 0.45) }

// Sweep is a frequency that passes through its values at even steps, evenly in pitch between them.
type Sweep []Hertz

// at returns the frequency at a progress from 0 to 1.
func (s Sweep) at(progress float64) Hertz {
	position := progress * float64(len(s)-1)
	i := int(position)
	if i >= len(s)-1 {
		return s[len(s)-1]
	}
	return s[i] * Hertz(math.Exp(math.Log(float64(s[i+1]/s[i]))*(position-float64(i))))
}

// controlBlock is how many samples pass between two readings of a sweep.
const controlBlock = 24

// course is how one strike moves through its sweeps.
type course struct {
	glide  int   // samples from the first value to the last
	period int   // samples after which the sweeps start again, or 0
	shift  Hertz // multiplies every frequency

	vibrato waver
	depth   float64 // of the vibrato, in octaves either way
}

// follow calls run on each stretch of x over which the sweep is taken as constant, with its cycles a sample.
func (c course) follow(s Sweep, x []float32, run func(x []float32, cycles float64)) {
	for start := 0; start < len(x); {
		at, end := start, min(start+controlBlock, len(x))
		if c.period > 0 {
			at %= c.period
		}
		shift := c.shift
		if c.depth > 0 {
			shift *= Hertz(math.Exp2(c.depth * float64(2*c.vibrato.at(at)-1)))
		} else if len(s) == 1 || (c.period == 0 && at >= c.glide) {
			end = len(x)
		}
		run(x[start:end], (s.at(float64(at)/float64(c.glide)) * shift).cycles())
		start = end
	}
}

// cycles returns how many of the sweep's cycles there are in x.
func (c course) cycles(s Sweep, x []float32) (total float64) {
	c.follow(s, x, func(x []float32, cycles float64) { total += cycles * float64(len(x)) })
	return total
}

// locked returns the course retuned so that a whole number of the sweep's cycles fits in x.
func (c course) locked(s Sweep, x []float32) course {
	total := c.cycles(s, x)
	c.shift *= Hertz(max(1, math.Round(total)) / total)
	return c
}
