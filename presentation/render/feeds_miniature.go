package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// miniature is a model that stands still, ready lit, so that a small lean feed need only project it. It is the same from every
// side, so its rim is even. Each shape is lit when it is first seen.
type miniature struct {
	shapes [][2][]facet // of each welded solid: its own, and its coarse one
	lamp   geom.Vec     // what its lamp parts gave off
}

// miniaturises reports whether this feed's models may be miniatures, which the fog of war cannot dim.
func (r *Renderer) miniaturises() bool { return r.feeds.small && r.lean && r.shroud.columns == 0 }

// dazzled reports whether a flash adds enough light to any of a sphere for a small feed to show it.
func (r *Renderer) dazzled(at geom.Vec, radius float32) bool {
	const light = 0.03
	for i := range r.flashes {
		f := &r.flashes[i]
		if reach := 1 - (f.Pos.Sub(at).Length()-radius)/f.Radius; reach > 0 && reach*reach*f.Lux > light {
			return true
		}
	}
	return false
}

// backdrop names the miniature of a model that has one light wherever it stands.
type backdrop struct {
	mesh     *mesh.Mesh
	sky, sun geom.Vec
	mirrored bool
}

// addBackdrop is addMesh for a model that stands square to the stage, or nearly, with no light but the sky's and the sun's.
func (r *Renderer) addBackdrop(m *mesh.Mesh, frame geom.Frame, o *object) {
	if !r.miniaturises() {
		r.addMesh(m, frame, o)
		return
	}
	key, square := backdrop{m, o.sky, o.sun, frame.X.X < 0}, geom.Identity()
	if key.mirrored {
		square.X.X = -1
	}
	mini := r.feeds.backdrops[key]
	if mini == nil {
		mini = new(miniature)
		r.feeds.backdrops[key] = mini
	}
	r.addMiniature(mini, m, &frame, &square, o)
}

// addMiniature is addMesh without shadows, a coat or flashes. The model is lit as if it were in a frame of its own.
func (r *Renderer) addMiniature(mini *miniature, m *mesh.Mesh, frame, litIn *geom.Frame, o *object) {
	var at stance
	r.stand(&at, frame)
	solids, middle, reach := m.Welded(), carry(&at.view, m.Centre), m.Radius*at.scale
	if mini.shapes == nil || mini.lamp != o.lamp {
		*mini = miniature{make([][2][]facet, len(solids)), o.lamp}
	}
	r.feeds.developer.expose(r.exposed())
	perMetre := r.lens.lineWidth(1) / at.scale // of the model, to a line
	least := r.detail.drawn * perMetre * (middle.Length() - reach)
	for i := range solids {
		s := &solids[i]
		if s.Radius < least && s.Part.Glow == 0 {
			continue
		}
		centre, radius := carry(&at.view, s.Centre), s.Radius*at.scale
		distance := centre.Length()
		line := perMetre * distance
		if s.Radius < r.detail.drawn*line && s.Part.Glow == 0 || !r.shows(centre, radius) {
			continue
		}
		shape, facets := &s.Shape, &mini.shapes[i][0]
		if s.Coarse != nil && s.Girth < r.detail.shaped*line {
			shape, facets = s.Coarse, &mini.shapes[i][1]
		}
		if *facets == nil {
			*facets = r.lightFacets(s, shape, litIn, o)
		}
		r.addFacets(*facets, s, shape, &at, centre, s.Radius < r.detail.deep*line)
	}
}
