package render

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/scenetest"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// wildScene is a random scene with a builder at work, slow motion, and content at the ends of its ranges.
func wildScene(t *rapid.T, cell string) string {
	return scenetest.Scene(t, cell) + fmt.Sprintf(`  - {at: 0s, do: build, actor: a0, id: guard, pos: [0.5, 0.5]}
  - {at: 1s, do: slowmo, to: 0.05, in: 0.1s, hold: 0.3s}
  - {every: 1s, do: cue, id: wild, actor: a1}
  - {at: 3s, do: camera, id: wild, actor: a1, blend: 0.5s}
cameras: {wild: {%s}}
cues: {wild: {bucket: hero, light: {%s}, emitters: {e: {%s}}}}
cells: {%s: {look: wild, floor: concrete}}
looks: {wild: {like: %s, %s}}
materials: {concrete: {%s}}
models: {lamp.post: {parts: [{%s}]}}
figures: {guard: {%s}}
`, scenetest.Extremes[cinema.Rig](t), scenetest.Extremes[vfx.Flash](t), wildEmitter(t),
		cell, rapid.SampledFrom([]string{"night", "dust", "temple", "jungle"}).Draw(t, "look"), scenetest.Extremes[art.Look](t),
		scenetest.Extremes[art.Material](t), scenetest.Extremes[art.Part](t, "repeat"), scenetest.Extremes[art.Figure](t))
}

func TestAnySceneDrawsAndIsTheSameWhenSoughtAgain(t *testing.T) {
	unsound := func(v ebiten.Vertex) bool { return math.IsNaN(float64(0 * (v.DstX + v.DstY + v.ColorR + v.ColorA))) }
	for seed := range 4 * len(cells()) {
		text := rapid.Custom(func(t *rapid.T) string { return wildScene(t, cells()[seed%len(cells())]) }).Example(seed)
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Log(text)
			v := view(t, text, 96)
			const again = 7 * units.Second / 4
			var first []byte
			o := Options{Scale: 1 - 0.5*float64(seed/len(cells())%2)}
			for at := units.Time(0); !v.Ended(); at += units.Second / 4 {
				v.Seek(at)
				if p := v.picture(v.Frame(), o); at == again {
					first = p.Pix
				}
				for _, b := range []*batch{&v.sky, &v.haze, &v.faces.floors, &v.faces.walls, &v.deepFaces, &v.solid.large, &v.solid.specks, &v.decals, &v.pieces.laid, &v.pieces.stuck, &v.shade, &v.veil} {
					if slices.ContainsFunc(b.vertices, unsound) {
						t.Fatalf("at %v a corner is infinite or not a number", at)
					}
				}
			}
			if v.Seek(again); !bytes.Equal(v.picture(v.Frame(), o).Pix, first) {
				t.Errorf("the picture at %v is not what it was", again)
			}
		})
	}
}
