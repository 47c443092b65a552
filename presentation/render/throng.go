package render

import (
	"slices"

	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// maxPieces bounds the time and memory that pieces take to draw, since no tier counts them.
const maxPieces = 2048

// thinPieces cuts the field's pieces down to maxPieces: the nearest of those that are in the picture.
func (r *Renderer) thinPieces() {
	all := r.field.Pieces
	if len(all) <= maxPieces {
		return
	}
	all = slices.DeleteFunc(all, func(p particle.Particle) bool {
		long := p.Emitter.Shape == particle.Tracer || p.Emitter.Shape == particle.Beam || p.Emitter.Shape == particle.Ribbon
		return !long && !r.lens.sees(p.Pos, p.Size)
	})
	if len(all) > maxPieces {
		far := func(p *particle.Particle) float32 { return p.Pos.Sub(r.camera.Pos).Length() }
		distances := make([]float32, len(all))
		for i := range all {
			distances[i] = far(&all[i])
		}
		slices.Sort(distances)
		limit := distances[maxPieces]
		nearer, _ := slices.BinarySearch(distances, limit)
		all = slices.DeleteFunc(all, func(p particle.Particle) bool {
			if far(&p) != limit {
				return far(&p) > limit
			}
			nearer++ // of those just at the limit, the first fill what room is left
			return nearer > maxPieces
		})
	}
	r.field.Pieces = all
}
