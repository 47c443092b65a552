package mixer

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// biquad is the shape of a two-pole filter. Its memory is apart, so that many channels can share one.
type biquad struct{ b0, b1, b2, a1, a2 float64 }

type biquadMemory [2]float64

// bilinear maps (high s² + band s/q + low) / (s² + s/q + 1), with s = 1 at hertz, to the sample rate.
func bilinear(hertz, q, low, band, high float64) biquad {
	k := math.Tan(math.Pi * hertz / units.SampleRate)
	scale := 1 + k/q + k*k
	return biquad{
		b0: (high + band*k/q + low*k*k) / scale, b1: 2 * (low*k*k - high) / scale, b2: (high - band*k/q + low*k*k) / scale,
		a1: 2 * (k*k - 1) / scale, a2: (1 - k/q + k*k) / scale,
	}
}

func lowCut(hertz float64) biquad  { return bilinear(hertz, math.Sqrt2/2, 0, 0, 1) }
func highCut(hertz float64) biquad { return bilinear(hertz, math.Sqrt2/2, 1, 0, 0) }

// bell raises or lowers a band, which a higher q narrows.
func bell(hertz float64, gain units.Decibels, q float64) biquad {
	return bilinear(hertz, q*(gain/2).Linear(), 1, gain.Linear(), 1)
}

func (f *biquad) next(m *biquadMemory, x float64) float64 {
	y := f.b0*x + m[0]
	m[0], m[1] = f.b1*x+m[1]-f.a1*y, f.b2*x-f.a2*y
	return y
}

// keepAt returns the share of its last output that a one-pole low-pass keeps.
func keepAt(hertz float64) float64 { return math.Exp(-2 * math.Pi * hertz / units.SampleRate) }
