package pcm

import "math"

// Response is how a Filter's output weighs its three taps, which add up to its input.
type Response struct{ Low, Band, High float64 }

// Filter is the memory of a state-variable filter (trapezoidal form), which stays stable while it sweeps.
type Filter struct{ s1, s2 float64 }

// Run filters x in place, about a frequency in cycles a sample.
func (f *Filter) Run(x []float32, cycles, q float64, r Response) {
	const hair = 1e-18 // keeps a tail from decaying into slow denormal numbers
	g, k := math.Tan(math.Pi*cycles), 1/q
	a1 := 1 / (1 + g*(g+k))
	a2, a3 := g*a1, g*g*a1
	// With band = a1 s1 + a2 (in - s2) and low = s2 + a2 s1 + a3 (in - s2), s1 becomes 2 band - s1, and s2 2 low - s2.
	// That is multiplied out, since each sample waits for the last one's longest chain of sums.
	fromBand, fromLow := (r.Band-r.High)*k, r.Low-r.High
	across := fromBand*a2 + fromLow*a3
	fromIn, from1, from2 := r.High+across, fromBand*a1+fromLow*a2, fromLow-across
	keep1, keep2, turn, take := 2*a1-1, 1-2*a3, 2*a2, 2*a3
	s1, s2 := f.s1, f.s2
	for i, sample := range x {
		in := float64(sample) + hair
		x[i] = float32(fromIn*in + from1*s1 + from2*s2)
		s1, s2 = keep1*s1+turn*(in-s2), keep2*s2+take*in+turn*s1
	}
	f.s1, f.s2 = s1, s2
}
