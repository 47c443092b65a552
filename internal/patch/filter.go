package patch

import "math"

// hair is added inside feedback loops, where a tail would otherwise decay into slow denormal numbers.
const hair = 1e-18

// flatQ is the sharpest that a filter can be without a bump.
const flatQ = math.Sqrt2 / 2

// response is how a filter's output weighs its three taps.
type response struct{ low, band, high float64 }

// filter runs x through a state-variable filter (trapezoidal form), which stays stable while it sweeps.
func filter(x []float32, cutoff Sweep, q float64, r response, c course) {
	if len(cutoff) == 0 {
		return
	}
	var state [2]float64
	c.follow(cutoff, x, func(x []float32, cycles float64) {
		g, k := math.Tan(math.Pi*cycles), 1/q
		a1 := 1 / (1 + g*(g+k))
		a2, a3 := g*a1, g*g*a1
		fromBand, fromLow := (r.band-r.high)*k, r.low-r.high
		s1, s2 := state[0], state[1]
		for i, sample := range x {
			in := float64(sample) + hair
			band, low := a1*s1+a2*in-a2*s2, a2*s1+a3*in+(1-a3)*s2
			s1, s2 = 2*band-s1, 2*low-s2
			x[i] = float32(r.high*in + fromBand*band + fromLow*low)
		}
		state = [2]float64{s1, s2}
	})
}

func (l *Layer) filter(x []float32, c course) {
	lowQ := l.Q
	if len(l.Bandpass) > 0 {
		lowQ = flatQ
	}
	filter(x, l.Highpass, flatQ, response{high: 1}, c)
	filter(x, l.Bandpass, l.Q, response{band: 1}, c)
	filter(x, l.Lowpass, lowQ, response{low: 1}, c)
}
