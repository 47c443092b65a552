package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// What less_flash does to particles and pieces.
const (
	swells  = 0.25 // the seconds over which each comes up
	settled = 0.9  // the age by which it is no longer held to a share of the picture

	// glareShare is the most of the picture that one emitter's young may cover, counted by their brightness. A flash needs a tenth
	// of full luminance over 2.8% of the picture.
	glareShare = 0.002
)

// flashing returns an amount of flash as the scene's settings leave it.
func (r *Renderer) flashing(amount float32) float32 {
	if r.scene.Settings.LessFlash {
		return amount / 4
	}
	return amount
}

// glare returns how much of the picture something of a width covers, counted by its brightness.
func (r *Renderer) glare(e *particle.Emitter, at geom.Vec, width, length, alpha float32) float32 {
	ahead := max(r.lens.Local(at).X, near)
	return min(width*length/(4*ahead*ahead*r.lens.across*r.lens.upward), 1) * alpha * max(e.Glow, 1)
}

// calmed returns what is left of a particle's alpha at an age and a share of its life, if those like it have a glare between them.
// One that lives too long to strobe keeps enough to be seen.
func calmed(age, spent, glare float32) float32 {
	swollen := geom.Smooth(0, swells, age)
	held := geom.Mix(0.2, 1, swollen)
	if glare > glareShare {
		held *= geom.Mix(glareShare/glare, 1, geom.Smooth(swells, settled, age))
	}
	return max(held, 0.4*swollen*geom.Smooth(0.15, 0.4, age/max(spent, 1e-3)))
}

// calmRun dims a run's young particles, under less_flash. What is too small to flash is left alone, but for flares.
func (r *Renderer) calmRun(run *particle.Run) {
	if !r.scene.Settings.LessFlash || run.Emitter.Shape == particle.Chunk {
		return
	}
	var glare float32
	for i := range run.Alive.All() {
		if run.Age[i] < settled {
			glare += r.glare(run.Emitter, run.Pos.At(i), run.Size[i], run.Size[i], run.Alpha[i])
		}
	}
	if glare <= glareShare && run.Emitter.Shape != particle.Flare {
		return
	}
	for i := range run.Alive.All() {
		run.Alpha[i] *= calmed(run.Age[i], run.Spent[i], glare)
	}
}

// calmPieces does the same for each piece that is in the air.
func (r *Renderer) calmPieces() {
	if !r.scene.Settings.LessFlash {
		return
	}
	for i := range r.field.Pieces {
		p := &r.field.Pieces[i]
		length := p.Size
		switch p.Emitter.Shape {
		case particle.Tracer, particle.Ribbon:
			continue
		case particle.Beam:
			length = p.Tail.Sub(p.Pos).Length()
		case particle.Ring, particle.Glyph:
			length *= p.Emitter.Thickness
		}
		if glare := r.glare(p.Emitter, p.Pos, p.Size, length, p.Color.A); glare > glareShare {
			p.Color.A *= calmed(p.Age, p.Spent, glare)
		}
	}
}
