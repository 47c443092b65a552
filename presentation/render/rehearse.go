package render

import (
	"image"

	"github.com/v4preview/v4preview/presentation"
)

// RehearseParticles does all that Draw does for a Frame's particles at a size in pixels, short of submitting them, and so
// needs no display. It is for timing. It calls lap four times: at the start, after evaluating them, after projecting them and
// filling their vertices, and after sorting them. It returns how many are alive, and how many sprites would be drawn.
func (r *Renderer) RehearseParticles(f presentation.Frame, size image.Point, lap func()) (alive, drawn int) {
	r.begin(f, size, false)
	r.chooseLights()
	lap()
	f.Effects().Evaluate(&r.field)
	lap()
	r.addParticles()
	lap()
	r.sortSprites()
	lap()
	return r.field.Len(), r.order.Len()
}
