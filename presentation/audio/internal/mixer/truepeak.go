package mixer

// How many samples on each side go into the long and the short estimate of the wave between two samples.
const reach, shortReach = 24, 16

// mostCrest is the most that crest can be, over the largest of its points.
const mostCrest = 1.25

// peakFinder estimates the peaks between samples by oversampling four times with a windowed sinc.
type peakFinder struct {
	kernel    kernel
	overshoot float32 // no estimate exceeds the largest sample times this
	between   [3][Block]float32
}

// newPeakFinder looks at so many samples on each side, up to reach.
func newPeakFinder(side int) peakFinder {
	const beta = 9
	p := peakFinder{kernel: newKernel(2*side, 4, 1, beta)}
	for _, w := range p.kernel.row(2) {
		p.overshoot += mostCrest * abs(w)
	}
	return p
}

// raise lifts each of peaks to the height of the wave between x[i+reach-1] and the next sample, unless the whole
// block is plainly under the ceiling. largest is the largest of those samples.
func (p *peakFinder) raise(peaks []float32, x *[Block + 2*reach - 1]float32, largest float32) {
	for i := range p.between {
		largest = max(largest, convolve(&p.between[i], x[reach-p.kernel.taps/2:], p.kernel.row(i+1)))
	}
	if largest*mostCrest <= ceiling {
		return
	}
	for i := range peaks {
		middle := p.between[1][i]
		peaks[i] = max(peaks[i], crest(x[i+reach-1], p.between[0][i], middle), crest(middle, p.between[2][i], x[i+reach]))
	}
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
