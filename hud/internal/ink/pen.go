package ink

import "github.com/v4preview/v4preview/internal/units"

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

func (p Pen) faded(alpha float32) Pen {
	p.color, p.far = p.color.Fade(alpha), p.far.Fade(alpha)
	return p
}
