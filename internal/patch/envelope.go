package patch

import (
	"math"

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
