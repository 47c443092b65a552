package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// addPieces draws the pieces of effects that do not lie on the stage.
func (r *Renderer) addPieces() {
	for i := range r.field.Pieces {
		p := &r.field.Pieces[i]
		e := p.Emitter
		alpha := p.Color.A * r.clarity(p.Pos)
		s := sprite{color: display(p.Color).Mul(alpha * max(1, min(e.Glow, 1+e.Glow/4))), cover: alpha * max(1-e.Glow, 0), soft: 0.05}
		switch e.Shape {
		case particle.Tracer, particle.Beam:
			r.addStreak(s, p.Tail, p.Pos, p.Size)
		case particle.Ribbon:
			for points, j := r.field.Points[p.From:p.To], 1; j < len(points); j++ {
				r.addStreak(s, points[j], points[j-1], p.Size*(1-float32(j)/float32(len(points))))
			}
		default:
			if s.shape = ring; e.Shape == particle.Decal {
				s.shape = puff
			}
			if !e.Flat && e.Shape != particle.Decal {
				r.addDisc(s, p.Pos, p.Size/2)
				continue
			}
			f := r.lens.inside(geom.Facing(p.Pos.Along(p.Axis, decalLift), p.Axis, geom.V(0, 0, 1)).Scaled(p.Size / 2))
			s.at, s.u, s.v, s.soft = f.Origin, f.Y, f.Z, 0.01
			r.sprites = append(r.sprites, s)
		}
	}
}
