package mixer

import "math"

// kernel is a Kaiser-windowed sinc, tabulated for evenly spaced places from one sample to the next, both included.
type kernel struct {
	taps, phases int
	weights      []float32
}

// newKernel passes frequencies up to band times the source's Nyquist. A higher beta rejects more, over a wider slope.
func newKernel(taps, phases int, band, beta float64) kernel {
	k := kernel{taps, phases, make([]float32, taps*(phases+1))}
	half, exact := float64(taps/2), make([]float64, taps)
	for phase := range phases + 1 {
		total := 0.0
		for i := range exact {
			x := float64(i+1) - half - float64(phase)/float64(phases)
			exact[i] = sinc(band*x) * bessel(beta*math.Sqrt(max(0, 1-x*x/(half*half))))
			total += exact[i]
		}
		for i, w := range exact {
			k.row(phase)[i] = float32(w / total)
		}
	}
	return k
}

// row returns the weights of the samples around a place, the first being taps/2-1 before the sample at phase 0.
func (k *kernel) row(phase int) []float32 { return k.weights[phase*k.taps:][:k.taps] }

func sinc(x float64) float64 {
	switch x {
	case 0:
		return 1
	case math.Trunc(x):
		return 0
	}
	return math.Sin(math.Pi*x) / (math.Pi * x)
}

// bessel is the modified Bessel function I0, by its series.
func bessel(x float64) float64 {
	total := 1.0
	for n, term := 1.0, 1.0; term > 1e-9*total; n++ {
		term *= x * x / (4 * n * n)
		total += term
	}
	return total
}
