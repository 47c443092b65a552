package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

func (r *Renderer) addParticles() {
	var around probe
	var light, litAt geom.Vec
	probed := false
	for i := range r.field.Particles {
		p := &r.field.Particles[i]
		if !r.shows(r.lens.local(p.Pos), p.Size*2+p.Tail.Sub(p.Pos).Length()*float32(flag(p.Emitter.Shape == particle.Streak))) {
			continue
		}
		if p.Emitter.Outdoors && r.terrain.Covered(p.Pos) {
			continue
		}
		if p.Emitter.Glow < 1 && (!probed || p.Occasion != litAt) {
			around = r.probe(p.Occasion, 0.3)
			light, litAt, probed = around.total(), p.Occasion, true
		}
		if p.Emitter.Shape == particle.Chunk {
			r.addChunk(p, &around)
			continue
		}
		alpha := p.Color.A * r.clarity(p.Pos)
		s := sprite{color: display(p.Color).Mul(alpha * min(p.Emitter.Glow, 1+p.Emitter.Glow/4))}
		if p.Emitter.Glow < 1 {
			lit := r.toned(times(art.Linear(p.Color), light))
			s.color, s.cover = s.color.Along(lit, alpha*(1-p.Emitter.Glow)), alpha*(1-p.Emitter.Glow)
		}
		switch p.Emitter.Shape {
		case particle.Smoke:
			half := p.Size * 0.7
			s.shape, s.soft, s.variant, s.at = smoke, p.Size*0.3+0.01, variantOf(p.Luck, p.Spent), r.lens.local(p.Pos)
			s.u = geom.V(0, geom.Cos(p.Spin), geom.Sin(p.Spin)).Mul(half)
			s.v = geom.V(0, -s.u.Z, s.u.Y)
			r.addBillboard(s, half)
		case particle.Flame:
			at, way := r.lens.local(p.Pos), r.lens.turned(p.Pos.Sub(p.Tail).Mul(1/p.Emitter.Trail).Raised(1))
			way = geom.V(0, way.Y, way.Z+0.3).Unit()
			s.shape, s.soft, s.variant, s.at = flame, p.Size*0.3+0.01, variantOf(p.Luck, p.Spent), at.Along(way, p.Size*0.45)
			s.u, s.v = geom.V(0, way.Z, -way.Y).Mul(p.Size*0.5), way.Mul(p.Size*0.9)
			r.addBillboard(s, p.Size*0.7)
		case particle.Soft:
			s.soft = p.Size*0.3 + 0.01
			r.addDisc(s, p.Pos, p.Size*0.7)
		case particle.Flare:
			r.addFlare(p, s)
		case particle.Blob:
			r.addBlob(p)
		case particle.Shard:
			s.shape, s.at, s.soft = chip, r.lens.Local(p.Pos), 0.01
			s.u = geom.V(0, geom.Cos(p.Spin), geom.Sin(p.Spin)).Mul(p.Size / 2)
			s.v = geom.V(0, geom.Cos(p.Spin+1), geom.Sin(p.Spin+1)).Mul(p.Size / 2 * geom.Sin(p.Spin*1.7))
			r.sprites = append(r.sprites, s)
		default:
			r.addStreak(s, p.Tail, p.Pos, p.Size)
		}
	}
}
