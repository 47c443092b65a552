package render

import (
	"image"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/cull"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// weave is what lean_face.kage needs to know of a material. The faces that share one are one shader and one draw call.
type weave struct {
	pattern             pattern
	cell                [2]float32
	stagger, seam, vary float32
	ribs                float32
	floor               bool // it takes shadows
	glossy              bool
	distant             bool // its samples are so near the size of a pixel that they need no filter
	outside             bool // it has one sample on the sheet
	fading              bool // it is seen through
}

// pattern numbers those of pattern.kage.
type pattern uint8

const (
	unpatterned pattern = iota
	slabs
	ribs
	facets
)

// woven is the faces of one weave.
type woven struct {
	weave
	batch
}

// weaveOf returns the weave of a patch, whose nearest part has so many pixels to a metre.
func (r *Renderer) weaveOf(p *terrain.Patch, pixels float32) weave {
	m := p.Material
	if (m.Facets && p.Normal.Z != 0) || pixels*min(m.Cell[0], m.Cell[1]) < 2.2 { // baked, or too fine to see
		return weave{floor: p.Normal.Z > 0, glossy: r.terrain.Glossy(m.Gloss, p.Normal), distant: pixels < 2*terrain.PerMetre}
	}
	return r.patterned(m, p.Normal)
}

func (r *Renderer) patterned(m *art.Material, normal geom.Vec) weave {
	w := weave{floor: normal.Z > 0, glossy: r.terrain.Glossy(m.Gloss, normal)}
	switch w.cell, w.stagger, w.seam, w.vary = m.Cell, m.Stagger, m.Seam, m.Vary; {
	case m.Facets:
		w.pattern = facets
	case m.Ribs > 0:
		w.pattern, w.ribs = ribs, m.Ribs
	default:
		w.pattern = slabs
	}
	return w
}

// batchFor keeps the weaves in the order that this picture first uses them.
func (r *Renderer) batchFor(w weave) *batch {
	for i := range r.weaves {
		if r.weaves[i].weave == w {
			return &r.weaves[i].batch
		}
	}
	if len(r.weaves) == cap(r.weaves) {
		r.weaves = append(r.weaves, woven{})
	} else {
		r.weaves = r.weaves[:len(r.weaves)+1]
	}
	last := &r.weaves[len(r.weaves)-1]
	last.weave = w
	last.reset(&r.lens)
	return &last.batch
}

// addOccluder lets a patch hide what is behind it. A floor that nothing is under hides nothing.
func (r *Renderer) addOccluder(p *terrain.Patch) {
	if (p.Normal.Z > 0 && p.Origin.Z <= r.terrain.Bottom+0.5) || r.fading(p) {
		return
	}
	var quad [4]corner
	for i, c := range p.Corners() {
		quad[i].at = r.lens.local(c)
	}
	l := &r.lens
	r.outline2D = r.outline2D[:0]
	for _, c := range r.sky.visible(quad[:]) {
		nearness := 1 / c.at.X
		r.outline2D = append(r.outline2D, cull.Point{X: 0.5 + 0.5*c.at.Y*nearness/l.across, Y: 0.5 - 0.5*c.at.Z*nearness/l.upward, Nearness: nearness})
	}
	if len(r.outline2D) >= 3 {
		r.walls.Add(r.outline2D)
	}
}

// hiddenPatch reports whether walls cover all of a patch.
func (r *Renderer) hiddenPatch(p *terrain.Patch) bool {
	l := &r.lens
	left, top, right, bottom, nearest := float32(1), float32(1), float32(0), float32(0), float32(0)
	for _, c := range p.Corners() {
		if c = l.local(c.Raised(0.4 * max(p.Normal.Z, 0) * float32(flag(p.Material.Litter != "")))); c.X < near {
			return false
		}
		nearness := 1 / c.X
		x, y := 0.5+0.5*c.Y*nearness/l.across, 0.5-0.5*c.Z*nearness/l.upward
		left, top, right, bottom, nearest = min(left, x), min(top, y), max(right, x), max(bottom, y), max(nearest, nearness)
	}
	return r.walls.Hides(left, top, right, bottom, nearest)
}

// addPatch adds a patch whole, or face by face where what its corners carry would be too coarse.
func (r *Renderer) addPatch(p *terrain.Patch, fading bool) {
	offset, ok := r.sheet.Place(r.terrain, p)
	if !ok || !fading && r.miniaturises() && r.addSmallPatch(p, offset) {
		return
	}
	b := r.batchFor(r.weaveOf(p, r.lens.focal/max(r.lens.local(p.Centre).X-p.Radius, near)))
	flashed := r.flashed(p.Centre, p.Radius)
	whole := terrain.Face{Origin: p.Origin, U: p.U, V: p.V, Normal: p.Normal}
	if !fading {
		r.addDeep(&whole)
	}
	if !fading && !flashed && r.evenlyRevealed(p) {
		r.addQuad(b, &whole, offset, false, -1)
		return
	}
	for _, f := range p.Faces {
		if fading && r.faded[f.Span] > 0 {
			continue
		}
		if r.addQuad(b, f, offset, flashed, -1); fading {
			r.addDeep(f)
		}
	}
}

// addDeep puts a rectangle in the depth image.
func (r *Renderer) addDeep(f *terrain.Face) {
	at, u, v := r.lens.local(f.Origin), r.lens.turned(f.U), r.lens.turned(f.V)
	r.deepFaces.add(style{}, corner{at: at}, corner{at: at.Add(u)}, corner{at: at.Add(u).Add(v)}, corner{at: at.Add(v)})
}

func (r *Renderer) evenlyRevealed(p *terrain.Patch) bool {
	if r.shroud.columns == 0 {
		return true
	}
	across, first := p.Faces[0].U, r.revealed(p.Origin)
	for i := range len(p.Faces)/p.Rows + 1 {
		at := p.Origin.Along(across, float32(i))
		for j := range 1 + p.Rows*flag(p.Normal.Z != 0) {
			if geom.Abs(r.revealed(at.Along(p.Faces[0].V, float32(j)))-first) > 0.002+first*0.05 {
				return false
			}
		}
	}
	return true
}

// addQuad adds a rectangle of the sheet. Its alpha is how much of it shows if it is fading, or else its share of the light.
func (r *Renderer) addQuad(b *batch, f *terrain.Face, offset image.Point, flashed bool, fading float32) {
	// Opaque faces overlap by a hair, so that no crack opens where a corner meets the middle of an edge.
	var lo, hi float32 = -0.001, 1.001
	if fading >= 0 {
		lo, hi = 0, 1
	}
	exposure := r.exposed()
	at := func(u, v float32) corner {
		p := f.Point(u, v)
		c := corner{at: r.lens.local(p), alpha: r.revealed(p) * exposure}
		if flashed {
			c.color = times(f.Albedo, r.flashOn(p, f.Normal)).Mul(c.alpha * r.terrain.Look.Grade.Exposure)
		}
		if c.u, c.v = terrain.Flat(p, f.Normal); fading >= 0 {
			c.alpha = fading
		}
		return c
	}
	b.add(style{storey(f.Origin.Z), float32(offset.X), float32(offset.Y)}, at(lo, lo), at(hi, lo), at(hi, hi), at(lo, hi))
}

// exposed returns this picture's exposure, relative to the one that the sheet is baked with.
func (r *Renderer) exposed() float32 {
	return r.graded.Exposure / max(r.terrain.Look.Grade.Exposure, 1e-6)
}
