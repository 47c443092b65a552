package render

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// still is a model that never moves. Its light and its shadows are worked out once, and again only if a lamp or a door
// changes what its probe reads.
type still struct {
	*mesh.Mesh
	frame  geom.Frame
	centre geom.Vec // of a sphere in the world that holds it
	radius float32

	probed   geom.Vec // where its light is read
	out      float32  // and from how far out its sources are looked for
	afield   bool     // it stands off the stage, in the open air
	broad    bool     // lamplight changes across it, so each corner is lit apart
	castsSun bool
	castsAll bool // from lamps too
	sunBaked bool // the stage's own light has the shadow of its box
	object   object
	mini     miniature

	epoch    int // the terrain's, when it was probed
	outlined bool
	outlines []outline // the largest first
	reach    float32   // of those, from its centre
}

// outline is the shadow of one solid.
type outline struct {
	corners []geom.Vec
	centre  geom.Vec // the solid's
	radius  float32
	cast    int
}

func newStill(m *mesh.Mesh, frame geom.Frame) still {
	centre := frame.Point(m.Centre)
	return still{Mesh: m, frame: frame, centre: centre, radius: m.Radius * frame.X.Length(), probed: centre}
}

// relight reads the light again if it may have changed.
func (r *Renderer) relight(s *still) {
	if s.epoch == r.terrain.Epoch {
		return
	}
	o, p := &s.object, r.openAir()
	if !s.afield {
		p = r.steadyProbe(s.probed, s.out)
	}
	if p.rim = o.rim; s.epoch == 0 || p != o.probe {
		o.probe, o.baked, s.outlined, s.mini = p, nil, false, miniature{}
		if s.castsSun {
			o.castShadows(s.castsAll)
		}
		if s.broad && o.count > 0 {
			r.bakeCorners(s)
		}
	}
	s.epoch = r.terrain.Epoch
}

func (r *Renderer) bakeCorners(s *still) {
	o := &s.object
	solids := s.Welded()
	o.baked = make([]geom.Vec, s.Places)
	var probes []probe
	for i := range solids {
		solid := &solids[i]
		for _, shape := range solid.Shapes() {
			probes = probes[:0]
			for _, c := range shape.Corners {
				probes = append(probes, o.moved(carry(&s.frame, c)))
			}
			for _, f := range shape.Faces {
				normal := s.frame.Vector(f.Normal).Unit()
				for j, c := range f.Corners {
					o.baked[int(f.First)+j] = times(solid.Albedo, probes[c].on(normal, r.terrain.Light.ToSun))
				}
			}
		}
	}
}

// outline traces a still's shadows, leaving out those that lie within others.
func (r *Renderer) outline(s *still) {
	if s.outlined {
		return
	}
	s.outlines, s.outlined, s.reach = nil, true, 0
	o, scale := &s.object, s.frame.X.Length()
	var solids []*mesh.Solid
	for i := 0; i < len(s.Solids) && o.casts > 0; i++ {
		if shades(&s.Solids[i]) {
			solids = append(solids, &s.Solids[i])
		}
	}
	slices.SortStableFunc(solids, func(a, b *mesh.Solid) int { return cmp.Compare(b.Radius, a.Radius) })
	for _, solid := range solids {
		for cast := range o.casts {
			r.hull = r.appendOutline(r.hull[:0], &solid.Shape, &s.frame, o.floor, &o.shadows[cast])
			const tried = 32 // of the largest
			within := func(l outline) bool { return l.cast == cast && encloses(l.corners, r.hull) }
			if len(r.hull) < 3 || slices.ContainsFunc(s.outlines[:min(len(s.outlines), tried)], within) {
				continue
			}
			s.outlines = append(s.outlines, outline{slices.Clone(r.hull), carry(&s.frame, solid.Centre), solid.Radius * scale, cast})
			for _, p := range r.hull {
				s.reach = max(s.reach, p.Sub(s.centre).Length())
			}
		}
	}
}

// addStill adds a still that has been lit, in a frame that differs from its own by no more than a scale.
func (r *Renderer) addStill(s *still, frame *geom.Frame) {
	if r.negligible(s.centre, s.radius) || !r.shows(r.lens.local(s.centre), s.radius) {
		return
	}
	if usual := r.detail; r.feeds.small { // where the eye is on the figures
		r.detail.drawn, r.detail.shaped = 1.5*usual.drawn, 2*usual.shaped
		defer func() { r.detail = usual }()
	}
	if r.miniaturises() && !r.dazzled(s.probed, 0) {
		r.addMiniature(&s.mini, s.Mesh, frame, &s.frame, &s.object)
		return
	}
	o := s.object
	if o.casts = 0; o.baked != nil {
		o.probe = probe{rim: o.rim}
	}
	r.addFlashes(&o.probe, s.probed)
	r.addMesh(s.Mesh, *frame, &o)
}

// addStillShadows adds the shadows of a still that has been lit.
func (r *Renderer) addStillShadows(s *still) {
	o, darkest := &s.object, s.object.darkest()
	if o.casts == 0 || (r.lean && (darkest < 0 || darkest == 0 && s.sunBaked || r.revealed(s.centre) < unexploredLight+0.07)) {
		return
	}
	if r.outline(s); !r.shows(r.lens.local(s.centre), s.reach) {
		return
	}
	for i := range s.outlines {
		l := &s.outlines[i]
		if (!r.lean || l.cast == darkest) && l.radius > r.detail.shadowed*r.lens.lineWidth(l.centre.Sub(r.camera.Pos).Length()) {
			r.addOutline(l.corners, &o.shadows[l.cast])
		}
	}
}
