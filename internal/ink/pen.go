package ink

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Pen is how a shape is coloured and finished.
type Pen struct {
	color, far         units.Color
	near, run          Pt
	blur, grain, lines float32
	adds               bool
}

// Flat returns a pen of one colour.
func Flat(color units.Color) Pen { return Pen{color: color} }

// Ramp returns a pen that runs from one colour at a to another at b. It is evaluated at a shape's corners.
func Ramp(a Pt, atA units.Color, b Pt, atB units.Color) Pen {
	return Pen{color: atA, far: atB, near: a, run: b.Sub(a)}
}

// Down returns a pen that runs from one colour at the top of a box to another at its bottom.
func Down(b Box, top, bottom units.Color) Pen { return Ramp(b.At(0, 0), top, b.At(0, 1), bottom) }

// Across returns a pen that runs from one colour at the left of a box to another at its right.
func Across(b Box, left, right units.Color) Pen { return Ramp(b.At(0, 0), left, b.At(1, 0), right) }

// Soft lets the shape fade out over a distance beyond its edge.
func (p Pen) Soft(distance float32) Pen {
	p.blur = distance
	return p
}

// Glow is Soft, adding light instead of covering.
func (p Pen) Glow(distance float32) Pen {
	p.blur, p.adds = distance, true
	return p
}

// Grain varies the brightness from pixel to pixel, by a share, as paper does.
func (p Pen) Grain(share float32) Pen {
	p.grain = share
	return p
}

// Lined darkens every third row of pixels by a share, as a tube does.
func (p Pen) Lined(share float32) Pen {
	p.lines = share
	return p
}

// tint is a Pen as it applies to pixels, with the canvas's opacity in its colours.
type tint struct {
	color, far   units.Color
	near, slope  Pt // far's share at a pixel is its offset from near, dotted with slope
	origin       Pt // of the grain
	blur, soft   float32
	grain, lines float32
	hides        float32 // 0 for one that adds light, else 1
}

func (t *tint) fade(alpha float32) { t.color.A, t.far.A = t.color.A*alpha, t.far.A*alpha }

// dip sets a tint from a pen, and reports whether it would leave a mark.
func (c *Canvas) dip(t *tint, pen *Pen) bool {
	*t = tint{color: pen.color, blur: pen.blur * c.Scale, soft: geom.Clamp(pen.blur), grain: pen.grain, lines: pen.lines, hides: 1}
	if pen.run != (Pt{}) {
		t.far, t.near, t.slope = pen.far, c.pixel(pen.near), pen.run.Mul(1/(pen.run.Dot(pen.run)*c.Scale))
	}
	if pen.grain != 0 {
		t.origin = c.Origin
	}
	if pen.adds {
		t.hides = 0
	}
	t.color.A, t.far.A = geom.Clamp(t.color.A)*c.opacity(), geom.Clamp(t.far.A)*c.opacity()
	const faintest = 0.5 / 255
	return t.color.A > faintest || t.far.A > faintest
}
