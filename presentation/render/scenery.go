package render

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// scatter spreads copies evenly, give or take, along a rounded ring about the stage.
func (s *set) scatter(t *terrain.Terrain, kind art.Scenery, luck seed.Seed) {
	if t.Stage.Side && len(t.Look.Parallax) > 0 {
		return
	}
	m, size := s.mesh(t.Art.Models.Get(kind.Model), 0), geom.V(float32(t.Stage.Width), float32(t.Stage.Depth), 0)
	around := math.Pi * (kind.Distance[0] + kind.Distance[1])
	count := int(float32(kind.Count) * (around + 2*(size.X+size.Y)) / (around + 4*32))
	for i := range count {
		own := luck.With(i)
		distance, scale, turn := own.Between(kind.Distance[0], kind.Distance[1]), own.With(0).Between(kind.Scale[0], kind.Scale[1]), own.With(1).Between(0, 4)
		if kind.Square {
			turn = geom.Floor(turn)
		}
		out := geom.Direction((float32(i)+own.With(2).Unit())*2*math.Pi/float32(count), 0)
		ring := size.Mul(0.5).Add(geom.V(distance, distance, 0))
		out = times(out, ring).Mul(1 / max(geom.Abs(out.X), geom.Abs(out.Y)))
		at := size.Mul(0.5).Add(out)
		edge := geom.V(min(max(at.X, 0), size.X), min(max(at.Y, 0), size.Y), 0)
		gap := at.Sub(edge).Unit().Mul(distance + m.Radius*scale*0.45)
		s.place(t, m, geom.Identity().Moved(edge.Add(gap).Raised(t.Look.Level)).Yawed(turn*math.Pi/2).Scaled(scale), gap)
	}
}

func (r *Renderer) addScenery() {
	if r.scene.Stage.Side {
		r.addParallax()
	}
	toCamera := r.camera.Pos.Sub(r.camera.Focus)
	for i := range r.set.scenery {
		s := &r.set.scenery[i]
		centre, radius := s.centre, s.radius
		// A camera that stands back from the stage would have what is on its own side in the way.
		inTheWay := r.camera.Detached && s.gap.Unit().Dot(geom.V(toCamera.X, toCamera.Y, 0).Unit()) > 0.4 &&
			centre.Z+radius*0.8 > (s.gap.Ground()-radius*0.5)*geom.Sin(r.camera.Pitch)
		if inTheWay || !r.lens.sees(centre, radius*2) {
			continue
		}
		if r.relight(&s.still); centre.Sub(r.camera.Focus).Length() < sceneryShadows {
			r.addStillShadows(&s.still)
		}
		r.addStill(&s.still, &s.frame)
	}
}
