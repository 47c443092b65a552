package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/pcm"
)

// hair is added inside feedback loops, where a tail would otherwise decay into slow denormal numbers.
const hair = 1e-18

// flatQ is the sharpest that a filter can be without a bump.
const flatQ = math.Sqrt2 / 2

func filter(x []float32, cutoff Sweep, q float64, r pcm.Response, c course) {
	if len(cutoff) > 0 {
		var f pcm.Filter
		c.follow(cutoff, x, func(x []float32, cycles float64) { f.Run(x, cycles, q, r) })
	}
}

func (l *Layer) filter(x []float32, c course) {
	lowQ := l.Q
	if len(l.Bandpass) > 0 {
		lowQ = flatQ
	}
	filter(x, l.Highpass, flatQ, pcm.Response{High: 1}, c)
	filter(x, l.Bandpass, l.Q, pcm.Response{Band: 1}, c)
	filter(x, l.Lowpass, lowQ, pcm.Response{Low: 1}, c)
}
