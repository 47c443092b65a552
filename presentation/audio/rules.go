package audio

import (
	"math"
	"unicode/utf8"

	"github.com/v4preview/v4preview/internal/units"
)

// DistanceGain returns the share of a placed sound that reaches the listener: it falls in a straight line
// to nothing at the radius, and walls take their occlusion, from 0 to 1, out of what is left.
func DistanceGain(distance, radius, occlusion float64) float64 {
	return clampUnit(1-distance/radius) * (1 - clampUnit(occlusion))
}

// PanGains returns the equal-power gains for a position from -1, hard left, to 1, hard right.
func PanGains(pan float64) (left, right float64) {
	if math.Abs(pan) >= 1 {
		return clampUnit(-pan), clampUnit(pan)
	}
	sin, cos := math.Sincos(pan * math.Pi / 4)
	return (cos - sin) * math.Sqrt2 / 2, (cos + sin) * math.Sqrt2 / 2
}

// DuckMultiplier returns the factor that a duck applies to its bus. A duck never makes a bus louder.
func DuckMultiplier(gain units.Decibels) float64 {
	if gain >= 0 {
		return 1
	}
	return gain.Linear()
}

// StackVolume returns the volume of a music stack whose active layers have the given volumes.
func StackVolume(layers ...float64) float64 { return clampUnit(sum(layers)) }

// slowCutoff returns the frequency, in hertz, above which slow motion darkens a bus: infinite at full speed.
func slowCutoff(dilation float64) float64 {
	const atHalfSpeed = 3000
	if dilation >= 1 {
		return math.Inf(1)
	}
	return atHalfSpeed * dilation / (1 - dilation)
}

// readingTime is how long a bark with no recording lasts.
func readingTime(text string) units.Time {
	const perCharacter = units.Second / 15
	return max(units.Second, units.Time(utf8.RuneCountInString(text))*perCharacter)
}

// clampUnit limits x to 0..1, and takes NaN for 0.
func clampUnit(x float64) float64 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}
