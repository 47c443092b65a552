package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/pcm"
	"github.com/v4preview/v4preview/internal/units"
)

// silence is the peak below which a track is not worth bringing up.
const silence = 1e-12

// track is one slice of samples for each channel.
type track [][]float32

// gainTo returns the factor that brings the loudest sample to the given level, or 0 for a silent track.
func (t track) gainTo(level units.Decibels) float32 {
	var peak float32
	for _, x := range t {
		peak = max(peak, pcm.Peak(x))
	}
	if peak < silence {
		return 0
	}
	return float32(level.Linear()) / peak
}

// saturate raises the peak to drive and rounds off what nears full scale. No drive changes nothing.
func (t track) saturate(drive units.Decibels) {
	if drive == 0 {
		return
	}
	gain := t.gainTo(drive)
	for _, x := range t {
		for i, v := range x {
			v *= gain
			x[i] = v / float32(math.Sqrt(float64(1+v*v)))
		}
	}
}

func energy(x []float32) (sum float64) {
	for _, v := range x {
		sum += float64(v) * float64(v)
	}
	return sum
}

// addRound mixes in all of from, starting at an offset and coming round from the end of to to its start.
func addRound(to, from []float32, at int, gain float32) {
	for at %= len(to); len(from) > 0; at = 0 {
		pcm.Add(to[at:], from, gain)
		from = from[min(len(from), len(to)-at):]
	}
}

// centre takes away a loop's offset, which a train of like pulses builds up.
func centre(x []float32) {
	var sum float64
	for _, v := range x {
		sum += float64(v)
	}
	mean := float32(sum / float64(len(x)))
	for i := range x {
		x[i] -= mean
	}
}
