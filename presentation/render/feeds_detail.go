package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/pose"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// coarsen lowers the detail of a small feed, which has half the lines of the picture or fewer. Shadows and weather
// thin further if it has under 270.
func (r *Renderer) coarsen() {
	if d := &r.detail; r.feeds.small {
		k := min(max(270/(2*r.lens.middle[1]), 1), 1.5)
		d.drawn, d.shadowed, d.shaped, d.deep, d.weather = d.drawn*2.2, d.shadowed*3*k, d.shaped*3, d.deep*2, d.weather*0.3/k
	}
}

// negligible reports whether a small feed can do without a model in a sphere.
func (r *Renderer) negligible(centre geom.Vec, radius float32) bool {
	return r.feeds.small && radius < 2*r.detail.drawn*r.lens.lineWidth(centre.Sub(r.camera.Pos).Length())
}

// speck reports whether something of a radius, so many metres ahead, is under two pixels across in a small feed.
func (r *Renderer) speck(radius, ahead float32) bool {
	return r.feeds.small && radius*r.lens.focal < ahead
}

// unnoticed reports whether a small feed can do without a figure: only its shadow would show, or a map's mark covers it.
func (r *Renderer) unnoticed(a *engine.Actor) bool {
	radius := max(float32(a.Kind.Height.Float()), 2*float32(a.Kind.Girth.Float()), 1.8)
	return r.feeds.chart && radius < 3 || !r.lens.sees(geom.Of(a.Pos).Raised(1), radius+0.5)
}

// leastPart returns the radius, in a machine's model, below which a small feed need not place a part, and whether it need
// draw any. One of a crowd casts no shadow, so it goes as soon as it is out of sight itself.
func (r *Renderer) leastPart(m *mesh.Mesh, b *pose.Body, crowd bool) (radius float32, noticed bool) {
	if !r.feeds.small {
		return 0, true
	}
	at, reach := r.lens.local(b.Pos.Raised(m.Centre.Z*b.Scale)), (m.Radius+m.Centre.Ground())*b.Scale+0.2
	return r.detail.drawn * r.lens.lineWidth(at.Length()-reach) / b.Scale, !crowd || r.shows(at, reach)
}

// shared is what the small feeds of one picture work out once between them.
type shared struct {
	probes map[probing]probe
	posed  map[int]int // by actor, an index of poses
	poses  []posing

	strikes map[[2]geom.Vec]strike

	effects   sharedEffects
	backdrops map[backdrop]*miniature // these last from one picture to the next
	developer developer
	chosen    []chosenFacet // scratch
}

type probing struct {
	at  geom.Vec
	out float32
}

type posing struct {
	body     pose.Body
	skeleton pose.Skeleton
}

// forget begins a picture.
func (s *shared) forget() {
	if s.probes == nil {
		s.probes, s.posed, s.backdrops = map[probing]probe{}, map[int]int{}, map[backdrop]*miniature{}
		s.strikes = map[[2]geom.Vec]strike{}
	}
	clear(s.strikes)
	clear(s.probes)
	clear(s.posed)
	s.poses, s.effects.evaluated = s.poses[:0], false
}

// sharedProbe is steadyProbe.
func (r *Renderer) sharedProbe(at geom.Vec, out float32) probe {
	if !r.feeds.small {
		return r.steadyProbe(at, out)
	}
	p, known := r.feeds.probes[probing{at, out}]
	if !known {
		p = r.steadyProbe(at, out)
		r.feeds.probes[probing{at, out}] = p
	}
	return p
}

type strike struct {
	face
	touches bool
}

// sharedStruck is struck.
func (r *Renderer) sharedStruck(p, way geom.Vec) (f face, touches bool) {
	if !r.feeds.small {
		return r.struck(p, way)
	}
	s, known := r.feeds.strikes[[2]geom.Vec{p, way}]
	if !known {
		s.face, s.touches = r.struck(p, way)
		r.feeds.strikes[[2]geom.Vec{p, way}] = s
	}
	return s.face, s.touches
}

// sharedPose returns a person's body and its pose.
func (r *Renderer) sharedPose(index int) (pose.Body, pose.Skeleton) {
	s := &r.feeds
	if i, known := s.posed[index]; known && s.small {
		return s.poses[i].body, s.poses[i].skeleton
	}
	body := r.cast().Body(index)
	skeleton := pose.Pose(&body)
	if s.small {
		s.posed[index], s.poses = len(s.poses), append(s.poses, posing{body, skeleton})
	}
	return body, skeleton
}
