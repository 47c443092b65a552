package render

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
)

// marked has a blue figure with a green weapon, between a wall, a step and a pit. Its auras are magenta.
const marked = `
cell: tactics
duration: 4s
stage:
  map: |
    .........
    .........
    ..#####..
    ...s._...
    ...s._...
    .........
    .........
  legend: {s: {height: 0.35}, _: {height: -1.5}, ".": {surface: concrete}, "#": {surface: concrete}}
looks: {diorama: {rim: "#00000000", grade: {bloom: 0}}}
cameras: {isometric: {distance: 8, fov: 50, heading: -100, pitch: 40, lift: -0.5, cutaway: false}}
figures: {marker: {like: operative, palette: {suit: &b "#0000ff", gear: *b, plate: *b, skin: *b, lens: *b, hair: *b}}}
models: {club: {parts: [{at: [0.4, 0, 0], size: [0.8, 0.2, 0.2], color: "#00ff00"}]}}
weapons: {club: {like: carbine, model: club}}
kinds: {marker: {figure: marker, weapon: club}}
auras:
  disc: {decal: {radius: 2, rings: [0.5], thickness: 0.5, color: &m "#ff00ff", pool: *m}}
  coat: {overlay: {color: *m, glow: 2, bands: 3, surface: *m}}
actors: [{id: a, kind: marker, pos: [4.5, 3.6], facing: 60}]
script: [%s]
`

// around reports whether a test holds for a pixel and the four beside it.
func around(x, y int, holds func(x, y int) bool) bool {
	return holds(x, y) && holds(x-1, y) && holds(x+1, y) && holds(x, y-1) && holds(x, y+1)
}

func TestAuraLayersKeepToTheirPlaces(t *testing.T) {
	bare := view(t, fmt.Sprintf(marked, ""), 480)
	worn := view(t, fmt.Sprintf(marked, "{at: 0s, do: buff, actor: a, id: disc, for: 2s}, {at: 2s, do: buff, actor: a, id: coat}"), 480)
	is := func(p *image.RGBA, hue func(color.RGBA) int) func(x, y int) bool {
		return func(x, y int) bool { return hue(p.RGBAAt(x, y)) > 45 }
	}
	magenta := func(c color.RGBA) int { return int(min(c.R, c.B)) - int(c.G) }
	blue := func(c color.RGBA) int { return int(c.B) - int(max(c.R, c.G)) }
	green := func(c color.RGBA) int { return int(c.G) - int(max(c.R, c.B)) - 40 }
	// tally counts the pixels well within a region, and those of them that are magenta.
	tally := func(p *image.RGBA, region func(x, y int) bool) (all, painted int) {
		for i := range len(p.Pix) / 4 {
			if x, y := i%p.Rect.Dx(), i/p.Rect.Dx(); around(x, y, region) {
				all, painted = all+1, painted+flag(is(p, magenta)(x, y))
			}
		}
		return all, painted
	}
	bothPictures(t, func(t *testing.T, lean bool) {
		check := func(what string, p *image.RGBA, region func(x, y int) bool, painted bool) {
			if all, got := tally(p, region); all < 40 || (painted && got < all*9/10) || (!painted && got > 0) {
				t.Errorf("%s: %d of %d pixels are painted", what, got, all)
			}
		}
		plain, decal := bare.world(1, lean), worn.world(1, lean)
		// The engine's line of sight says what of the stage each pixel shows, within the decal's reach.
		l, heights := &worn.lens, map[image.Point]float32{}
		for i := range len(plain.Pix) / 4 {
			x, y := i%plain.Rect.Dx(), i/plain.Rect.Dx()
			ray := l.Vector(geom.V(1, (float32(x)+0.5-l.middle[0])/l.focal, (l.middle[1]-float32(y)-0.5)/l.focal))
			hit, found := worn.scene.Stage.Trace(l.Origin.World(), l.Origin.Along(ray, 14).World(), nil)
			if at := geom.Of(hit.Pos); found && at.Sub(geom.V(4.5, 3.6, 0)).Ground() < 1.5 && !is(plain, blue)(x, y) && !is(plain, green)(x, y) {
				heights[image.Pt(x, y)] = at.Z
			}
		}
		between := func(low, high float32) func(x, y int) bool {
			return func(x, y int) bool { z, ok := heights[image.Pt(x, y)]; return ok && z > low && z < high }
		}
		check("the decal on the floor", decal, between(-0.01, 0.01), true)
		check("the decal on the step", decal, between(0.345, 0.355), true)
		check("the decal on the wall", decal, between(0.38, 9), false)
		check("the decal over the pit", decal, between(-9, -0.02), false)
		check("the decal on its owner", decal, is(plain, blue), false)

		plain, overlay := bare.world(3, lean), worn.world(3, lean)
		check("the overlay on the body", overlay, is(plain, blue), true)
		check("the overlay on the weapon", overlay, is(plain, green), false)
		check("the floor once the decal's buff is over", overlay, between(0.345, 0.355), false)
	})
}
