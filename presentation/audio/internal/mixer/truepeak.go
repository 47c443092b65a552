package mixer

import "math"

// reach is how many samples on each side go into an estimate of the wave between two samples.
const reach = 24

// peakFinder estimates the peaks between samples by oversampling four times with a windowed sinc.
// The taps are folded about the midpoint: the points at a quarter and three quarters are even ± odd.
type peakFinder struct {
	middle, even, odd [reach]float32
	overshoot         float32 // no estimate exceeds the largest sample times this
}

func newPeakFinder() peakFinder {
	var p peakFinder
	for k := range reach {
		near, far := windowedSinc(float64(k)+0.25), windowedSinc(float64(k)+0.75)
		p.middle[k], p.even[k], p.odd[k] = windowedSinc(float64(k)+0.5), (near+far)/2, (near-far)/2
		p.overshoot += 2 * abs(p.middle[k])
	}
	p.overshoot *= 1.25 // the most that crest adds
	return p
}

// windowedSinc uses a Blackman window, whose ripple stays under 0.002 dB up to 21 kHz.
func windowedSinc(x float64) float32 {
	angle := math.Pi * x
	return float32(math.Sin(angle) / angle * (0.42 + 0.5*math.Cos(angle/reach) + 0.08*math.Cos(2*angle/reach)))
}

// peak returns the height of the wave between the two middle samples of x.
func (p *peakFinder) peak(x *[2 * reach]float32) float32 {
	var middle, even, odd float32
	for k := range reach {
		before, after := x[reach-1-k], x[reach+k]
		middle += p.middle[k] * (before + after)
		even += p.even[k] * (before + after)
		odd += p.odd[k] * (before - after)
	}
	first, last := x[reach-1], x[reach]
	return max(crest(first, even+odd, middle), crest(middle, even-odd, last))
}

// crest returns the greatest height of the parabola through three evenly spaced points, between the outer two.
func crest(a, b, c float32) float32 {
	slope, bend := (c-a)/2, a+c-2*b
	ends := max(abs(a), abs(c))
	if abs(slope) >= abs(bend) {
		return ends
	}
	return max(ends, abs(b-slope*slope/(2*bend)))
}
