package mixer

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// lowPass is a stereo one-pole filter, which can be blended with its own input without a notch.
// The zero lowPass is wide open.
type lowPass struct {
	last [2]float32
	keep float32 // the share of the last output that stays in the next
}

func (f *lowPass) ringing() bool { return f.last != [2]float32{} }

// tune sets the cutoff, in hertz, at once.
func (f *lowPass) tune(cutoff float64) {
	f.keep = float32(math.Exp(-2 * math.Pi * cutoff / units.SampleRate))
}

// run filters the first frames of a block in place, gliding to the cutoff, since a filter that snaps open clicks.
// While the cutoff stays infinite they are left bit for bit as they are.
func (f *lowPass) run(block *Stereo, frames int, cutoff float64) {
	left, right := block[0][:frames], block[1][:frames]
	l, r, keep := left[frames-1], right[frames-1], f.keep
	if f.tune(cutoff); keep != 0 || f.keep != 0 {
		l, r = f.last[0], f.last[1]
		glide := (f.keep - keep) / Block
		for i := range left {
			keep += glide
			l = left[i] + (l-left[i])*keep
			r = right[i] + (r-right[i])*keep
			left[i], right[i] = l, r
		}
		if frames < Block && glide != 0 {
			f.keep = keep
		}
	}
	f.last = [2]float32{memorable(l), memorable(r)}
}

// memorable forgets what has died away, which would turn denormal and slow, and what is not finite, which would stay.
func memorable(x float32) float32 {
	if size := abs(x); size > 1e-12 && size <= math.MaxFloat32 {
		return x
	}
	return 0
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
