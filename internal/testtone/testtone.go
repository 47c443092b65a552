// Package testtone makes and measures the steady tones by which tests follow sound through the product.
package testtone

import (
	"bytes"
	"math"
	"os"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/units"
)

// Level is the peak of a tone that Write makes.
const Level = 0.25

// Write saves a tone as a stereo WAV. The left channel is a cosine and the right a sine, so every sample frame
// has the same magnitude, and a gap of even one shows.
func Write(name string, hertz float64, length units.Time) error {
	samples := make([]float32, 0, 2*length)
	for t := range length {
		sin, cos := math.Sincos(2 * math.Pi * hertz * t.Seconds())
		samples = append(samples, float32(Level*cos), float32(Level*sin))
	}
	var file bytes.Buffer
	wav, err := clip.NewWriter(&file, length)
	if err != nil {
		return err
	}
	if err := wav.Write(samples); err != nil {
		return err
	}
	return os.WriteFile(name, file.Bytes(), 0o666)
}

// Gain returns the level of a tone in one frame of interleaved stereo, as a share of Level.
func Gain(samples []float32, frame int) float64 {
	return math.Hypot(float64(samples[2*frame]), float64(samples[2*frame+1])) / Level
}

// Burst is a stretch of sample frames with no silence in it. It includes Start and not End.
type Burst struct{ Start, End int }

// Length returns how long it lasts.
func (b Burst) Length() units.Time { return units.Time(b.End - b.Start) }

// Bursts splits interleaved stereo at its silences.
func Bursts(samples []float32) (bursts []Burst) {
	for i := range len(samples) / 2 {
		switch last := len(bursts) - 1; {
		case Gain(samples, i) < 1e-4:
		case last >= 0 && bursts[last].End == i:
			bursts[last].End++
		default:
			bursts = append(bursts, Burst{i, i + 1})
		}
	}
	return bursts
}

// Roughness returns the greatest departure of any frame from what a tone's previous one predicts, as a share of Level.
// It is near 0 for a steady tone, 1/n for a fade of n frames, and large for a click.
func Roughness(samples []float32, hertz float64) (worst float64) {
	sin, cos := math.Sincos(2 * math.Pi * hertz / units.SampleRate)
	for i := 2; i < len(samples); i += 2 {
		x, y := float64(samples[i-2]), float64(samples[i-1])
		worst = max(worst, math.Hypot(float64(samples[i])-(x*cos-y*sin), float64(samples[i+1])-(x*sin+y*cos)))
	}
	return worst / Level
}
