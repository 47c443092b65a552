package mixer

// How many samples on each side go into the long and the short estimate of the wave between two samples.
const reach, shortReach = 24, 16

// peakFinder estimates the peaks between samples by oversampling four times with a windowed sinc.
// The taps are folded about the midpoint: the points at a quarter and three quarters are even ± odd.
type peakFinder struct {
	taps      []struct{ middle, even, odd float32 }
	overshoot float32 // no estimate exceeds the largest sample times this
}

// newPeakFinder looks at so many samples on each side, up to reach.
func newPeakFinder(side int) peakFinder {
	const beta = 9
	k := newKernel(2*side, 4, 1, beta)
	p := peakFinder{taps: make([]struct{ middle, even, odd float32 }, side)}
	for i := range p.taps {
		tap, near, far := &p.taps[i], k.row(3)[side+i], k.row(1)[side+i]
		tap.middle, tap.even, tap.odd = k.row(2)[side+i], (near+far)/2, (near-far)/2
		p.overshoot += 2 * abs(tap.middle)
	}
	p.overshoot *= 1.25 // the most that crest adds
	return p
}

// peak returns the height of the wave between the two middle samples of x.
func (p *peakFinder) peak(x *[2 * reach]float32) float32 {
	var middle, even, odd float32
	for k, tap := range p.taps {
		before, after := x[reach-1-k], x[reach+k]
		middle += tap.middle * (before + after)
		even += tap.even * (before + after)
		odd += tap.odd * (before - after)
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
