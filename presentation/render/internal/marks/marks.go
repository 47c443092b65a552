// Package marks draws the patterns of decals, on a sheet of square cells.
//
// A texel's red is the distance to the edge of the pattern's solid part: a half on it, and a sixteenth more for each texel
// inside, so that the edge is crisp at any size. Green is how much is covered outside that. Blue is the tone of the solid
// part: black at 0, the decal's colour at a half, and white at 1.
package marks

import (
	"image"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// The layout of the sheet.
const (
	Variants = 3 // of each pattern
	Cells    = Variants * patterns
	Radius   = side/2 - 2 // of a pattern, in texels

	patterns = 7
	side     = 160
	ramp     = 16 // the texels over which red goes from 0 to 1
)

// Size returns the sheet's, in texels.
func Size() image.Point { return image.Pt(Variants*side, patterns*side) }

// Cell is one variant of one pattern, from 0 up to Cells.
type Cell int

// CellOf returns the cell of one of a decal's patterns.
func CellOf(pattern particle.Pattern, variant int) Cell {
	if pattern == particle.Plain || pattern == particle.Runes {
		variant = 0
	}
	return Cell(slices.Index(particle.Decal.Patterns(), pattern)*Variants + variant)
}

// Area returns where it is on the sheet.
func (c Cell) Area() image.Rectangle {
	return image.Rect(0, 0, side, side).Add(image.Pt(int(c)%Variants, int(c)/Variants).Mul(side))
}

// Pixels draws it, and returns its texels as RGBA.
func (c Cell) Pixels() []byte {
	v := &canvas{luck: seed.Seed(c)}
	for i := range v.texels {
		v.texels[i] = texel{depth: -1, tone: 0.5}
	}
	switch particle.Decal.Patterns()[c/Variants] {
	case particle.Scorch:
		v.scorch()
	case particle.Splat:
		v.splat()
	case particle.Crack:
		v.crack()
	case particle.Hole:
		v.hole()
	case particle.Frost:
		v.frost()
	case particle.Runes:
		v.runes()
	default:
		v.wash(func(p geom.Vec) float32 { return geom.Smooth(1, 0.35, p.Ground()) })
	}
	pixels := make([]byte, 0, 4*len(v.texels))
	level := func(share float32) byte { return byte(geom.Clamp(share)*255 + 0.5) }
	for _, t := range v.texels {
		pixels = append(pixels, level(0.5+t.depth*Radius/ramp), level(t.wash), level(t.tone), 255)
	}
	return pixels
}

type texel struct {
	depth      float32 // inside the solid part, in radii
	wash, tone float32
}

// canvas is a cell that is being drawn. Its points run from -1 to 1 in X and Y.
type canvas struct {
	texels [side * side]texel
	luck   seed.Seed
}

// between draws the next random number.
func (v *canvas) between(lo, hi float32) float32 {
	v.luck = v.luck.With(0)
	return v.luck.Between(lo, hi)
}

// each visits the texels within a margin of the box between two points.
func (v *canvas) each(a, b geom.Vec, margin float32, visit func(t *texel, p geom.Vec)) {
	index := func(x float32) int { return min(max(int(x*Radius+side/2), 0), side-1) }
	for y := index(min(a.Y, b.Y) - margin); y <= index(max(a.Y, b.Y)+margin); y++ {
		for x := index(min(a.X, b.X) - margin); x <= index(max(a.X, b.X)+margin); x++ {
			visit(&v.texels[y*side+x], geom.V(float32(x)+0.5-side/2, float32(y)+0.5-side/2, 0).Mul(1.0/Radius))
		}
	}
}

// wash sets how much is covered outside the solid part.
func (v *canvas) wash(cover func(p geom.Vec) float32) {
	v.each(geom.Vec{}, geom.Vec{}, 2, func(t *texel, p geom.Vec) { t.wash = cover(p) * geom.Smooth(1, 0.92, p.Ground()) })
}

// solid adds a shape of a tone, over what is there. depth is how far inside it a point is.
func (v *canvas) solid(a, b geom.Vec, margin, tone float32, depth func(p geom.Vec) float32) {
	v.each(a, b, margin+0.5*ramp/Radius, func(t *texel, p geom.Vec) {
		d := min(depth(p), 0.98-p.Ground())
		t.tone = geom.Mix(t.tone, tone, max(geom.Clamp(d*Radius+0.5), geom.Clamp((d-t.depth)*Radius)))
		t.depth = max(t.depth, d)
	})
}

// line adds a solid line with round ends, whose half-width goes from one figure to another.
func (v *canvas) line(a, b geom.Vec, from, to, tone float32) {
	along := b.Sub(a)
	v.solid(a, b, max(from, to), tone, func(p geom.Vec) float32 {
		t := geom.Clamp(p.Sub(a).Dot(along) / (along.Dot(along) + 1e-9))
		return geom.Mix(from, to, t) - p.Sub(a.Along(along, t)).Ground()
	})
}
