package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/seed"
)

// Wave is the source of a layer.
type Wave string

// The sources of a layer.
const (
	Sine     Wave = "sine"
	Triangle Wave = "triangle"
	Saw      Wave = "saw"
	Square   Wave = "square"
	White    Wave = "white"
	Pink     Wave = "pink"
	Brown    Wave = "brown"
	Crackle  Wave = "crackle"
	Click    Wave = "click"
)

func (w Wave) tonal() bool { return w == Sine || w == Triangle || w == Saw || w == Square }

// fill overwrites x with the layer's wave.
func (l *Layer) fill(x []float32, c course, s seed.Seed) {
	if l.FM != nil {
		l.FM.fill(x, l.Pitch, c)
		return
	}
	switch l.Wave {
	case White:
		fillWhite(x, s)
	case Pink:
		fillWhite(x, s)
		tintPink(x)
	case Brown:
		fillWhite(x, s)
		tintBrown(x)
	case Crackle:
		fillCrackle(x, l.Pitch, c, s)
	case Click:
		clear(x)
		x[0] = 1
	default:
		phase := 0.0
		c.follow(l.Pitch, x, func(x []float32, step float64) { phase = l.oscillate(x, phase, step) })
	}
}

// oscillate writes a tone that advances by step cycles a sample, and returns the phase that follows.
func (l *Layer) oscillate(x []float32, phase, step float64) float64 {
	switch l.Wave { // with a loop for each, into which its shape is inlined
	case Triangle:
		for i := range x {
			x[i], phase = float32(triangle(phase)), wrap(phase+step)
		}
	case Saw:
		for i := range x {
			x[i], phase = float32(saw(phase, step)), wrap(phase+step)
		}
	case Square:
		for i := range x {
			x[i], phase = float32(saw(wrap(phase+1-l.Width), step)-saw(phase, step)), wrap(phase+step)
		}
	default:
		for i := range x {
			x[i], phase = float32(sine(phase)), wrap(phase+step)
		}
	}
	return phase
}

func wrap(phase float64) float64 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// sine bends a triangle by a polynomial, which is true to -80 dB and much quicker than math.Sin.
func sine(phase float64) float64 {
	t := triangle(phase)
	return t * (1.5703200 + t*t*(-0.6421132+t*t*0.0718609))
}

func triangle(phase float64) float64 { return 1 - 4*math.Abs(wrap(phase+0.25)-0.5) }

// saw rounds its edge over two samples (polyBLEP), which keeps aliasing down.
func saw(phase, step float64) float64 {
	v := 2*phase - 1
	if phase < step {
		t := 1 - phase/step
		v += t * t
	} else if phase > 1-step {
		t := 1 - (1-phase)/step
		v -= t * t
	}
	return v
}

// fillWhite draws from a linear congruential generator, whose top bits are ample for noise.
func fillWhite(x []float32, s seed.Seed) {
	state := uint64(s.With(0))
	for i := range x {
		state = state*6364136223846793005 + 1442695040888963407
		x[i] = float32(int32(state>>32)) / (1 << 31)
	}
}

// tintPink tilts white noise by 3 dB an octave, with Paul Kellet's three-pole filter.
func tintPink(x []float32) {
	var a, b, c float32
	for i, v := range x {
		a, b, c = 0.99765*a+0.0990460*v, 0.963*b+0.2965164*v, 0.57*c+1.0526913*v
		x[i] = a + b + c + 0.1848*v
	}
}

// tintBrown tilts white noise by 6 dB an octave above about 40 Hz.
func tintBrown(x []float32) {
	var sum float32
	for i, v := range x {
		sum = 0.995*sum + v
		x[i] = sum
	}
}

// fillCrackle scatters clicks, most of them small, at the pitch's rate.
func fillCrackle(x []float32, rate Sweep, c course, s seed.Seed) {
	fillWhite(x, s)
	clicks := 0
	c.follow(rate, x, func(x []float32, chance float64) {
		for i, draw := range x {
			x[i] = 0
			if math.Abs(float64(draw)) < chance {
				clicks++
				size := s.With(clicks).Between(-1, 1)
				x[i] = size * size * size
			}
		}
	})
}
