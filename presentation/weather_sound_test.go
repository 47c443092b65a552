package presentation

import (
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestAWeathersSoundFadesWithIt(t *testing.T) {
	const tone = "{loop: true, patch: {length: 0.1s, layers: [{wave: sine, pitch: 1000}], peak: "
	mix := rest(NewShow(load(t, `cell: stealth
duration: 3.5s
sounds: {loud: `+tone+`-20dB}}, soft: `+tone+`-40dB}}}
weathers: {hail: {sound: loud}, sleet: {sound: soft}}
script:
  - {at: 0s, do: weather, id: hail, fade: 1s}
  - {at: 1.5s, do: weather, id: sleet, fade: 0s}
  - {at: 2s, do: weather, fade: 1s}
`)))
	for seconds, want := range map[float64]float64{0.25: 0.025, 0.5: 0.05, 1.25: 0.1, 1.75: 0.01, 2.5: 0.005, 3.25: 0} {
		at := 2 * int(units.FromSeconds(seconds))
		if peak := float64(slices.Max(mix[at : at+2*int(units.Millisecond)])); math.Abs(peak-want) > want/20 {
			t.Errorf("at %v s the peak is %.4f; want %v", seconds, peak, want)
		}
	}
}
