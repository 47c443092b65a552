package mixer

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// lowPass is a stereo one-pole filter, which can be blended with its own input without a notch.
type lowPass struct{ last [2]float32 }

func (f *lowPass) ringing() bool { return f.last != [2]float32{} }

// run filters the first frames of a block in place. An infinite cutoff leaves them bit for bit as they are.
func (f *lowPass) run(block *Stereo, frames int, cutoff float64) {
	left, right := block[0][:frames], block[1][:frames]
	l, r := left[frames-1], right[frames-1]
	if !math.IsInf(cutoff, 1) {
		pull := float32(-math.Expm1(-2 * math.Pi * cutoff / units.SampleRate))
		l, r = f.last[0], f.last[1]
		for i := range left {
			l += (left[i] - l) * pull
			r += (right[i] - r) * pull
			left[i], right[i] = l, r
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
