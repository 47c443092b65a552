package quickvorbis

import (
	"math"
	"math/bits"

	"github.com/v4preview/v4preview/internal/pcm"
)

// transform turns spectra of one size into sound. It is a cosine transform of the fourth kind, by a Fourier transform of half
// the size. What that gives is a block folded in on itself at both ends, which overlap unfolds.
type transform struct {
	before, after pcm.Complex
	passes        []pcm.Complex
	places        []int     // where the passes leave each number
	slope         []float32 // the rising half of the window
}

func newTransform(size int) *transform {
	n := size / 2
	turns := func(count int, halfTurns func(i int) float64) pcm.Complex {
		c := newComplex(count)
		for i := range count {
			sin, cos := math.Sincos(-math.Pi * halfTurns(i))
			c.Re[i], c.Im[i] = float32(cos), float32(sin)
		}
		return c
	}
	t := &transform{
		before: turns(n, func(i int) float64 { return (float64(i) + 0.25) / float64(size) }),
		after:  turns(n, func(i int) float64 { return float64(i) / float64(size) }),
	}
	for pass := range widthOf(n) {
		t.passes = append(t.passes, turns(n/2, func(i int) float64 { return 2 * float64(i>>pass<<pass) / float64(n) }))
	}
	for i := range n {
		t.places = append(t.places, int(bits.Reverse32(uint32(i))>>(32-widthOf(n))))
	}
	for i := range size {
		sin := math.Sin((float64(i) + 0.5) / float64(size) * math.Pi / 2)
		t.slope = append(t.slope, float32(math.Sin(math.Pi/2*sin*sin)))
	}
	return t
}

func newComplex(n int) pcm.Complex {
	return pcm.Complex{Re: make([]float32, n), Im: make([]float32, n)}
}

// apply works in place, with a and b as scratch.
func (t *transform) apply(x []float32, a, b pcm.Complex) {
	n := len(t.places)
	re, im, cos, sin := a.Re[:n], a.Im[:n], t.before.Re[:n], t.before.Im[:n]
	for i := range n {
		even, odd := x[2*i], x[len(x)-1-2*i]
		re[i], im[i] = even*cos[i]-odd*sin[i], even*sin[i]+odd*cos[i]
	}
	for _, turns := range t.passes {
		pcm.Butterflies(b, a, turns)
		a, b = b, a
	}
	re, im, cos, sin = a.Re[:n], a.Im[:n], t.after.Re[:n], t.after.Im[:n]
	for i, at := range t.places {
		u, v := re[at], im[at]
		x[2*i], x[len(x)-1-2*i] = u*cos[i]-v*sin[i], -u*sin[i]-v*cos[i]
	}
}

// overlap writes, to every stride-th sample, the sound from the middle of one block to the middle of the next.
// It takes their folded halves, and the slope of the shorter.
func overlap(out []float32, stride int, ending, beginning, slope []float32) {
	half, join := len(slope)/2, len(ending)*stride
	for i := range half {
		was, now, low, high := -ending[i], beginning[len(beginning)-1-i], slope[half-1-i], slope[half+i]
		out[join-(i+1)*stride], out[join+i*stride] = was*high+now*low, was*low-now*high
	}
	for i := half; i < len(ending); i++ {
		out[join-(i+1)*stride] = -ending[i]
	}
	for i := half; i < len(beginning); i++ {
		out[join+i*stride] = -beginning[len(beginning)-1-i]
	}
}
