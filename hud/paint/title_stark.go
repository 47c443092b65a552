package paint

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

// harden turns a title to high contrast: letters of one bright colour, which keep their font and their entrance, on solid plates.
func (t *titler) harden() {
	t.color, t.trim = vision.Brightened(t.color, t.theme.Panel, ink.StarkText), vision.Brightened(t.trim, t.theme.Panel, ink.StarkText)
	m := &t.manner
	m.lines, m.taped, m.beneath, m.band = 0, false, nothingBeneath, (*titler).slab
	m.colors = func(t *titler) (upper, lower units.Color) { return t.color, t.color }
}

// slab is a solid plate with a widget's line about it.
func (t *titler) slab(b ink.Box) {
	t.Rect(b, ink.Flat(t.theme.Panel))
	if t.theme.Frame != "pixel" {
		t.Loop(b.Cut(0), starkKeyline, ink.Flat(t.trim))
	}
}

// solid returns a pen for what lies behind words, or in high contrast the plate's.
func (t *titler) solid(pen ink.Pen) ink.Pen {
	if t.stark() {
		return ink.Flat(t.theme.Panel)
	}
	return pen
}

// ground sets a title's words off from the picture.
func (t *titler) ground(b ink.Box) {
	if !t.stark() {
		t.dim(b)
		return
	}
	t.Within(ink.Pt{}, 1, t.present(0, 0.25), func() { t.slab(ink.B(b.X-32, b.Y-22, b.W+64, b.H+44)) })
}
