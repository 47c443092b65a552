package mixer

import "math"

// Fold makes stereo mono. The mean of two channels is as loud as they were only where they are alike, and 3 dB quieter
// where they are unrelated, as in a reverb or rain. So it makes up what the mean has lately lost, by 3 dB at the most.
type Fold struct {
	mid, side band
	gains     [Block]float32 // of the last Hear
}

// band follows the power of a signal, weighted for the treble as loudness is.
type band struct{ low, power float64 }

func (b *band) hear(x float64) float64 {
	const (
		shelf, treble = 0.18, 0.58 // from about 1.5 kHz, 4 dB more
		memory        = 19200      // frames: 0.4 s
		floor         = 1e-9       // keeps silence out of the denormals
	)
	b.low += (x + floor - b.low) * shelf
	x += (x - b.low) * treble
	b.power += (x*x + floor*floor - b.power) / memory
	return b.power
}

// Hear works out the gains for the frames of a block from first up to end.
func (f *Fold) Hear(in *Stereo, first, end int) {
	for i := first; i < end; i++ {
		left, right := float64(in[0][i]), float64(in[1][i])
		if !(math.Abs(left)+math.Abs(right) < loudest) {
			left, right = 0, 0
		}
		mid, side := f.mid.hear(left+right), f.side.hear(left-right)
		f.gains[i] = float32(math.Sqrt(min(1+side/mid, 2)) / 2)
	}
}

// Apply folds the same frames of that block, or of a part of it.
func (f *Fold) Apply(s *Stereo, first, end int) {
	for i := first; i < end; i++ {
		both := (s[0][i] + s[1][i]) * f.gains[i]
		s[0][i], s[1][i] = both, both
	}
}
