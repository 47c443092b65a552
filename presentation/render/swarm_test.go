package render

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation"
)

// cloud is a scene of one emitter, in the dark, 20 m before the camera.
func cloud(t *testing.T, emitter string) viewer {
	t.Helper()
	return view(t, fmt.Sprintf(`cell: stealth
duration: 2s
cells: {stealth: {look: void}}
looks: {void: {like: night, rain: 0, fog: 30}}
cameras: {level: {rig: fixed, fov: 60, distance: 20, heading: -90, pitch: 0, lift: 8, lag: 0s}}
actors: [{id: a, kind: operative, pos: [16, 8]}]
cues: {c: {life: 2s, emitters: {e: {lift: 8, life: 1, spread: 180, %s}}}}
script: [{at: 0s, do: camera, id: level, pos: [16, 8, 0]}, {at: 0s, do: cue, id: c, pos: [16, 8, 0]}]
`, emitter), 320)
}

func (v viewer) rehearse(at presentation.Time) (alive, drawn int) {
	v.Seek(at)
	return v.RehearseParticles(v.Frame(), image.Pt(1280, 720), func() {})
}

func TestASwarmsSpritesAreThoseOfItsParticlesOneByOne(t *testing.T) {
	const emitter = `count: 300, from: box, box: [9, 7, 4], speed: 2.5, trail: 0.05, size: 0.3, colors: ["#ff8020", "#1040c080"], `
	for _, look := range []string{"shape: soft, glow: 2", "shape: soft, glow: 0.3", "shape: streak"} {
		v := cloud(t, emitter+look)
		if alive, drawn := v.rehearse(presentation.Second); alive != 300 || drawn != 300 {
			t.Fatalf("%s: %d of %d are drawn", look, drawn, alive)
		}
		if n := testing.AllocsPerRun(1, func() { v.empty(); v.addParticles(); v.sortSprites() }); n > 0 {
			t.Errorf("%s: it allocates %v times", look, n)
		}
		got := slices.Clone(v.veil.vertices)
		v.empty()
		for i := range 300 {
			p := v.field.At(i)
			light := v.probe(p.Occasion, 0.3)
			if s := v.tinted(&p, light.total()); look == "shape: streak" {
				v.addStreak(s, p.Tail, p.Pos, p.Size)
			} else {
				s.soft = p.Size*0.3 + 0.01
				v.addDisc(s, p.Pos, p.Size*0.7)
			}
		}
		v.sortSprites()
		near := func(a, b ebiten.Vertex) bool {
			color := geom.V(a.ColorR-b.ColorR, a.ColorG-b.ColorG, a.ColorB-b.ColorB).Length() + geom.Abs(a.ColorA-b.ColorA)
			customs := geom.V(a.Custom0-b.Custom0, a.Custom2-b.Custom2, a.Custom3-b.Custom3).Length() + geom.Abs(a.Custom1-b.Custom1) + geom.Abs(a.SrcX-b.SrcX)
			return geom.V(a.DstX-b.DstX, a.DstY-b.DstY, 0).Length() < 0.5 && color < 1.0/255 && customs < 1e-4
		}
		if want := v.veil.vertices; !slices.EqualFunc(got, want, near) {
			t.Errorf("%s: there are %d vertices from %+v, want %d from %+v", look, len(got), got[0], len(want), want[0])
		}
	}
}

func TestSpritesOfEverySizeAreDrawnFromFarToNear(t *testing.T) {
	v := cloud(t, "count: 600, from: box, box: [6, 20, 6], size: 0.8, vary: 1")
	v.rehearse(presentation.Second)
	if len(v.sprites) == 0 || len(v.veil.vertices) == 4*600 {
		t.Fatal("it needs triangles, squares and large sprites")
	}
	var nearest float32
	for _, i := range v.veil.indices {
		nearness := v.veil.vertices[i].Custom0
		if nearest = max(nearest, nearness); nearness < nearest*0.9995 {
			t.Fatalf("one at %v m is drawn over one at %v m", 1/nearness, 1/nearest)
		}
	}
}

func TestAParticleFinerThanAPixelIsWiderAndFainter(t *testing.T) {
	light := func(size float32) (sum, across float32) {
		v := cloud(t, fmt.Sprintf(`count: 1, speed: 0, vary: 0, glow: 1, colors: ["#ffffff"], size: %v`, size))
		v.rehearse(presentation.Second)
		corners := v.veil.vertices
		across = (corners[2].DstX - corners[1].DstX) / 1.732 // the circle in the triangle
		return corners[0].ColorR * across * across / (size * size), across
	}
	large, _ := light(0.1)
	if fine, across := light(0.004); geom.Abs(across-2) > 0.01 || geom.Abs(fine/large-1) > 0.01 {
		t.Errorf("it is %v pixels across, and gives %v of the light that its size should", across, fine/large)
	}
}
