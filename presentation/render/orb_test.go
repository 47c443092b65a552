package render

import (
	"fmt"
	"math"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
)

func TestTheHighContrastOrbIsSevenToOneByNightAndByDay(t *testing.T) {
	for look, ambient := range map[string]float32{"night": 0.05, "dust": 1} {
		v := view(t, fmt.Sprintf(`{cell: stealth, duration: 1s, settings: {high_contrast: true}, stage: {ambient: %g}, cells: {stealth: {look: %s, camera: near}},
cameras: {near: {rig: fixed, fov: 60, distance: 3, pitch: 10, lift: 0, lag: 0s}},
script: [{at: 0s, do: camera, pos: [16, 16]}, {at: 0s, do: cue, id: clue.orb, pos: [16, 16, 1.2]}]}`, ambient, look), 384)
		for _, lean := range []bool{false, true} {
			picture := v.world(0.5, lean)
			// luminance is WCAG's, at some metres to the side of the orb's middle.
			luminance := func(aside float32) float64 {
				x, y, _ := v.lens.project(geom.V(16, 16, 1.2).Along(v.lens.Y, aside))
				c := picture.RGBAAt(int(x), int(y))
				linear := func(level uint8) float64 {
					if level <= 10 {
						return float64(level) / 255 / 12.92
					}
					return math.Pow((float64(level)/255+0.055)/1.055, 2.4)
				}
				return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
			}
			const rim, field, edge = 0.414, 0.21, 0.468
			ratio := (luminance(rim) + 0.05) / (max(luminance(field), luminance(edge)) + 0.05)
			if t.Logf("%s, lean %v: %.1f to 1", look, lean, ratio); ratio < 7 {
				t.Errorf("in %s, with lean %v, the rim is %.1f to 1 against the black on either side", look, lean, ratio)
			}
		}
	}
}
