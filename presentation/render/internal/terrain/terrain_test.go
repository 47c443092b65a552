package terrain

import (
	"image"
	"math"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation"
)

func TestToneIsWithinALevelOfTheShaders(t *testing.T) {
	for x := 1e-4; x < 100; x *= 1.1 {
		if got, want := float64(Tone(float32(x))), math.Sqrt(1-math.Exp(-x)); math.Abs(got-want) > 1.0/255 {
			t.Errorf("Tone(%g) is %g, want %g", x, got, want)
		}
	}
}

func TestPatchesHoldEachFaceOnceAndLieApartOnTheSheet(t *testing.T) {
	scene, err := presentation.Load("stealth", presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	terrain, faces := New(scene.Stage, scene.Art, scene.Art.Looks.Get(scene.Cell.Look)), 0
	world, _ := presentation.NewShow(scene).Frame().Worlds()
	terrain.Switch(func(int) bool { return true }, world.Doors)
	var areas []image.Rectangle
	sheet := Sheet{Write: func(area image.Rectangle, _ []byte) { areas = append(areas, area) }}
	sheet.PlaceOutside(terrain)
	columns, rows := terrain.Size()
	for i := range columns * rows {
		chunk, held := terrain.Chunk(i%columns, i/columns), map[*Face]int{}
		for j := range chunk.Patches {
			p, covered := &chunk.Patches[j], float32(0)
			for _, f := range p.Faces {
				if held[f]++; f.Point(0.5, 0.5).Sub(p.Centre).Length() > p.Radius || f.Material != p.Material {
					t.Fatalf("the face at %v is no part of the patch at %v", f.Origin, p.Origin)
				}
				covered += f.U.Length() * f.V.Length()
			}
			if whole := p.U.Length() * p.V.Length(); geom.Abs(covered-whole) > 1e-3 {
				t.Fatalf("the patch at %v is %g square metres, and its faces %g", p.Origin, whole, covered)
			}
			sheet.Place(terrain, p)
			sheet.Place(terrain, p)
		}
		for j := range chunk.Faces {
			if faces++; held[&chunk.Faces[j]] != 1 {
				t.Fatalf("the face at %v is in %d patches", chunk.Faces[j].Origin, held[&chunk.Faces[j]])
			}
		}
	}
	for i, a := range areas {
		for _, b := range areas[:i] {
			if a.Overlaps(b) {
				t.Fatalf("%v was painted over %v", a, b)
			}
		}
	}
	if len(areas)*3 > faces {
		t.Errorf("%d faces made %d patches", faces, len(areas))
	}
}
