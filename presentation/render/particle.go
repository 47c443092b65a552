package render

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// addParticles draws the field's. Those that are one sprite each go a run at a time, as a swarm.
func (r *Renderer) addParticles() {
	var around probe
	var litAt geom.Vec
	s, probed := &r.swarm, false
	for run := range r.runs() {
		r.calmRun(run)
		if r.gatherSwarm(run); s.shown == (lanes.Mask{}) {
			continue
		}
		if run.Emitter.Glow < 1 && (!probed || run.Occasion != litAt) {
			around, litAt, probed = r.probe(run.Occasion, 0.3), run.Occasion, true
		}
		switch run.Emitter.Shape {
		case particle.Chunk, particle.Blob, particle.Flare:
			r.addSingly(run, &around)
			continue
		case particle.Soft:
			s.shapePuffs(run, &r.lens)
		case particle.Smoke:
			s.shapeSmoke(run, &r.lens)
		case particle.Flame:
			s.shapeFlames(run, &r.lens)
		case particle.Shard:
			s.shapeShards(run)
		default:
			s.shapeStreaks(run, &r.lens)
		}
		r.tintSwarm(run, around.total())
		r.addSwarm()
	}
}

// gatherSwarm starts the swarm afresh, with those of a run that may be in the picture.
func (r *Renderer) gatherSwarm(run *particle.Run) {
	s, l := &r.swarm, &r.lens
	s.reset(len(run.Size))
	s.shown = run.Alive
	s.at.Local(run.Pos, &l.Frame)
	reach, spare := s.pool.Row().Line(run.Size, 2, 0), s.pool.Row()
	if run.Emitter.Shape == particle.Streak {
		trail := s.pool.Vec().Along(run.Tail, run.Pos, -1)
		reach.Add(reach, spare.Sqrt(spare.Dot(trail, trail)))
	}
	s.shown.Drop(run.Alpha.Under(1e-4))
	for i, slope := range [...]float32{l.across, l.upward} { // as lens.frames has it
		s.shown.Keep(spare.Plane(&lanes.Vec{spare.Abs(s.at[i+1]), s.at[0], reach}, geom.V(1, -slope, -l.slant[i]), 0).Under(0))
	}
	if !run.Emitter.Outdoors && !r.walled {
		return
	}
	for i := range s.shown.All() {
		if run.Emitter.Outdoors && r.terrain.Covered(run.Pos.At(i)) || r.walled && !r.shows(s.at.At(i), reach[i]) {
			s.shown.Remove(i)
		}
	}
}

// tintSwarm colours it, in the light that there is around a run and through the fog.
func (r *Renderer) tintSwarm(run *particle.Run, light geom.Vec) {
	s, glow := &r.swarm, run.Emitter.Glow
	alpha, spare := s.pool.Row(), s.pool.Row()
	alpha.AtLeast(alpha.Line(alpha.Sqrt(alpha.Dot(s.at, s.at)), 1, -r.fogStart), 0)
	alpha.Mul(alpha.Mul(alpha.Exp(alpha, -r.air.density), run.Alpha), s.share)
	s.cover.Line(alpha, max(1-glow, 0), 0)
	s.color.Mul(run.Color, spare.Line(alpha, min(glow, 1+glow/4), 0))
	if glow >= 1 {
		return
	}
	for i, light := range [...]float32{light.X, light.Y, light.Z} {
		// art.Linear, to within a level of what is displayed, and then terrain.Tone.
		own, x, light := run.Color[i], alpha, light*r.graded.Exposure
		x.Mul(x.Mul(x.Between(x.Sqrt(x.Sqrt(own)), 0.2*light, light), own), own)
		x.Mul(x, spare.Cubic(x, [4]float32{1, 0.47, 0.17, 0.075}))
		s.color[i].AddProduct(s.color[i], s.cover, x.Sqrt(x.Div(x, spare.Line(x, 1, 1))))
	}
}

// widen sets the radii to a share of the sizes of a run, but no less than a pixel, and makes those that it widens fainter. One that
// was finer than the pixels would twinkle as it moved among them.
func (s *swarm) widen(run *particle.Run, l *lens, share float32) lanes.Row {
	half := s.radius.Line(s.at[0], 1/l.focal, 0)
	half.Max(half, s.share.Line(run.Size, share, 0))
	s.share.Mul(s.share.Div(s.share, half), s.share)
	return half
}

// vary makes a run soft against what is behind it, and gives each its variant: a whole number from 0 to 63, and the share of
// its life that is spent as the fraction. That keeps clear of the whole numbers, which interpolation might carry it across.
func (s *swarm) vary(run *particle.Run) {
	s.soft.Line(run.Size, 0.3, 0.01)
	s.variant.Floor(s.variant.Line(run.Lots(), 64, 0))
	s.variant.Add(s.variant, s.pool.Row().Between(run.Spent, 0.001, 0.999))
}

// square makes v a quarter turn from u.
func (s *swarm) square() {
	s.v[1].Line(s.u[2], -1, 0)
	copy(s.v[2], s.u[1])
}

// point sets one of the sides, to lengths at angles across the picture in turns.
func point(side *lanes.Vec, length, turns lanes.Row) {
	side[1].Mul(side[1].Cos(turns), length)
	side[2].Mul(side[2].Sin(turns), length)
}

func (s *swarm) shapePuffs(run *particle.Run, l *lens) {
	s.shape = puff
	s.soft.Line(run.Size, 0.3, 0.01)
	copy(s.u[1], s.widen(run, l, 0.7))
	s.u[2].Fill(0)
	s.square()
}

// shapeSmoke draws each out along its motion across the picture, to 1.8 times its length at most. Its area stays the same.
func (s *swarm) shapeSmoke(run *particle.Run, l *lens) {
	s.shape = smoke
	s.vary(run)
	point(s.u, s.widen(run, l, 0.7), s.pool.Row().Line(run.Spin, 1/(2*math.Pi), 0))
	s.square()
	way, long, thin, along := s.pool.Vec().Along(run.Pos, run.Tail, -1), s.pool.Row(), s.pool.Row(), s.pool.Row()
	way.Unit(s.pool.Vec().Local(way, &geom.Frame{Y: l.Y, Z: l.Z}), long)
	long.Line(long.Exp(long.Div(long, s.radius), -4), -0.8, 1.8)
	s.radius.Mul(s.radius, long)
	long.Sub(long, thin.Div(thin.Fill(1), long))
	for _, side := range [...]*lanes.Vec{s.u, s.v} {
		side[0].Fill(0)
		along.Mul(along.Dot(side, way), long)
		side.AddProduct(side.Mul(side, thin), way, along)
	}
}

// shapeFlames points each along its motion across the picture, as if it also rose by a metre a second.
func (s *swarm) shapeFlames(run *particle.Run, l *lens) {
	s.shape = flame
	s.vary(run)
	half, way, motion := s.widen(run, l, 0.5), s.pool.Vec(), s.pool.Vec().Along(run.Pos, run.Tail, -1)
	motion.Scale(motion, 1/run.Emitter.Trail)
	motion[2].Line(motion[2], 1, 1)
	way.Local(motion, &geom.Frame{Y: l.Y, Z: l.Z})
	way[2].Line(way[2], 1, 0.3)
	way.Mul(way.Unit(way, motion[0]), half)
	s.at.Along(s.at, way, 0.9)
	s.v.Scale(way, 1.8)
	copy(s.u[1], way[2])
	s.u[2].Line(way[1], -1, 0)
	s.radius.Line(half, 1.8, 0)
}

func (s *swarm) shapeShards(run *particle.Run) {
	s.shape = chip
	s.soft.Fill(0.01)
	s.share.Fill(1)
	half, turns, tilt := s.radius.Line(run.Size, 0.5, 0), s.pool.Row().Line(run.Spin, 1/(2*math.Pi), 0), s.pool.Row()
	point(s.u, half, turns)
	tilt.Mul(half, tilt.Sin(tilt.Line(turns, 1.7, 0)))
	point(s.v, tilt, turns.Line(turns, 1, 1/(2*math.Pi)))
}

// shapeStreaks is addStreak.
func (s *swarm) shapeStreaks(run *particle.Run, l *lens) {
	s.shape = streak
	s.soft.Fill(0.02)
	along, half, spare := s.pool.Vec().Along(run.Pos, run.Tail, -1), s.pool.Row(), s.pool.Row()
	s.v.Local(along, &geom.Frame{X: l.X.Mul(0.5), Y: l.Y.Mul(0.5), Z: l.Z.Mul(0.5)})
	s.at.Along(s.at, s.v, -1)
	s.shown.Drop(s.at[0].Under(0.2))
	half.Max(half.Line(s.at[0], 0.9/l.focal, 0), s.share.Line(run.Size, 0.5, 0))
	s.share.Div(s.share, half)
	s.u.Mul(s.u.Unit(s.u.Cross(s.v, s.at, spare), spare), half)
	s.v.AddProduct(s.v, along.Unit(s.v, s.radius), half)
	s.radius.Add(s.radius, half)
}

// addSingly draws those of the swarm whose shapes are more than a sprite.
func (r *Renderer) addSingly(run *particle.Run, around *probe) {
	for i := range r.swarm.shown.All() {
		switch p := run.At(i); p.Emitter.Shape {
		case particle.Chunk:
			r.addChunk(&p, around)
		case particle.Blob:
			r.addBlob(&p)
		default:
			r.addFlare(&p, r.tinted(&p, around.total()))
		}
	}
}

// tinted is tintSwarm, for one particle.
func (r *Renderer) tinted(p *particle.Particle, light geom.Vec) sprite {
	alpha, glow := p.Color.A*r.clarity(p.Pos), p.Emitter.Glow
	s := sprite{color: display(p.Color).Mul(alpha * min(glow, 1+glow/4))}
	if glow < 1 {
		s.cover = alpha * (1 - glow)
		s.color = s.color.Along(r.toned(times(art.Linear(p.Color), light)), s.cover)
	}
	return s
}
