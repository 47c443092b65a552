package clip

import (
	"math"
	"math/bits"
)

// weight is how much of one channel goes to each side.
type weight struct{ left, right float32 }

// Speakers, as bits of a WAV's channel mask.
const (
	frontLeft, frontRight, lowFrequency = 0x1, 0x2, 0x8

	otherLefts  = 0x10 | 0x40 | 0x200 | 0x1000 | 0x8000
	otherRights = 0x20 | 0x80 | 0x400 | 0x4000 | 0x20000
)

// foldWeights mixes down as ITU-R BS.775 does: centre and surrounds at -3 dB, and no low-frequency channel.
// The weights are then scaled so that full-scale channels cannot add up to more than full scale.
func foldWeights(channels int, speakers uint32) []weight {
	const half = math.Sqrt2 / 2
	if bits.OnesCount32(speakers) < channels {
		speakers = usualSpeakers(channels)
	}
	weights := make([]weight, channels)
	var sum weight
	for c := range weights {
		speaker := speakers & -speakers
		speakers &^= speaker
		switch {
		case speaker == frontLeft:
			weights[c].left = 1
		case speaker == frontRight:
			weights[c].right = 1
		case speaker&otherLefts != 0:
			weights[c].left = half
		case speaker&otherRights != 0:
			weights[c].right = half
		case speaker != lowFrequency:
			weights[c] = weight{half, half}
		}
		sum = weight{sum.left + weights[c].left, sum.right + weights[c].right}
	}
	scale := 1 / max(sum.left, sum.right)
	for c, w := range weights {
		weights[c] = weight{w.left * scale, w.right * scale}
	}
	return weights
}

// usualSpeakers is the mask of a file that gives none: quad, 5.0, 6.1, or else the speakers in their order.
func usualSpeakers(channels int) uint32 {
	switch channels {
	case 4:
		return 0x33
	case 5:
		return 0x37
	case 7:
		return 0x70f
	}
	return math.MaxUint32
}
