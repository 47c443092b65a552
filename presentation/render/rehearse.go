package render

import (
	"image"

	"github.com/v4preview/v4preview/presentation"
)

// RehearseParticles does all that Draw does for a Frame's particles at a size in pixels, short of submitting them, and so
// needs no display. It is for timing, and calls lap four times: at the start; after evaluating them, projecting them and
// filling their vertices, which go by turns; after sorting them; and after evaluating them again, with nothing else.
// It returns how many are alive, and how many sprites would be drawn.
func (r *Renderer) RehearseParticles(f presentation.Frame, size image.Point, lap func()) (alive, drawn int) {
	r.begin(f, size, false)
	r.chooseLights()
	lap()
	f.Effects().Evaluate(&r.field)
	r.addParticles()
	lap()
	r.sortSprites()
	lap()
	f.Effects().Evaluate(&r.field)
	for run := range r.field.Runs() {
		alive += run.Alive.Len()
	}
	lap()
	return alive, r.order.Len()
}
