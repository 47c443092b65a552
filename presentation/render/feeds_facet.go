package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// facet is a face of a miniature, or a part of one. A triangle repeats its last corner, so that all can be treated alike
// with no branch to mispredict.
type facet struct {
	normal  geom.Vec
	offset  float32
	corners [4]uint16
	tones   [4]tone
	sides   uint8
}

// tone is linear light c, at the look's exposure, as 255 √(c / (c + 1)).
type tone [3]uint8

func toneOf(c geom.Vec) tone {
	level := func(c float32) uint8 { return uint8(255*geom.Sqrt(geom.Abs(c)/(geom.Abs(c)+1)) + 0.5) }
	return tone{level(c.X), level(c.Y), level(c.Z)}
}

// developer turns a tone's levels into what is displayed.
type developer struct {
	exposed float32 // relative to the look's
	levels  [256]float32
}

func (d *developer) expose(exposed float32) {
	if d.exposed == exposed {
		return
	}
	d.exposed = exposed
	for i := range d.levels {
		share := float32(i*i) / (255 * 255)
		d.levels[i] = terrain.Tone(share / max(1-share, 0.004) * exposed)
	}
}

func (d *developer) show(t tone) geom.Vec {
	return geom.Vec{X: d.levels[t[0]], Y: d.levels[t[1]], Z: d.levels[t[2]]}
}

// lightFacets lights a shape of a solid as addShape would in a frame.
func (r *Renderer) lightFacets(s *mesh.Solid, shape *mesh.Shape, frame *geom.Frame, o *object) []facet {
	const rim = 0.25 // about the mean of what addShape gives a face
	facets, glow := make([]facet, 0, len(shape.Faces)), s.Albedo.Mul(s.Part.Glow)
	if s.Part.Lamp {
		glow = o.lamp
	}
	for _, f := range shape.Faces {
		normal, last := frame.Vector(f.Normal).Unit(), len(f.Corners)-1
		color := times(s.Albedo, o.on(normal, r.terrain.Light.ToSun))
		for from := 1; from < last; from += 2 {
			part := facet{normal: f.Normal, offset: f.Offset, sides: uint8(3 + flag(from+2 <= last))}
			for i, j := range [...]int{0, from, from + 1, min(from+2, last)} {
				if o.baked != nil {
					color = o.baked[int(f.First)+j]
				}
				lit := color.Along(o.rim, rim*(0.55+0.45*normal.Z)).Mul(floorShade(carry(frame, shape.Corners[f.Corners[j]]).Z - o.floor))
				part.corners[i], part.tones[i] = f.Corners[j], toneOf(glow.Add(lit).Mul(r.terrain.Look.Grade.Exposure))
			}
			facets = append(facets, part)
		}
	}
	return facets
}

// addFacets is addShape for a solid of a miniature.
func (r *Renderer) addFacets(facets []facet, s *mesh.Solid, shape *mesh.Shape, at *stance, centre geom.Vec, speck bool) {
	all, l := &r.solid, &r.lens
	radius, fog, to := s.Radius*at.scale, 1/(1+s.Part.Glow*0.6), &all.large
	if speck {
		to = &all.specks
	}
	if len(r.spots) < len(shape.Corners) {
		r.spots = make([]spot, len(shape.Corners))
	}
	spots, from := r.spots[:len(shape.Corners)], len(to.indices)
	mist, broad := all.mist(centre.Length(), carry(&at.world, s.Centre).Z)*fog, radius >= max(3, centre.X/10)
	for i, c := range shape.Corners {
		p := &spots[i]
		p.at = carry(&at.view, c)
		p.nearness = 1 / p.at.X
		k := l.focal * p.nearness
		if p.x, p.y, p.deep, p.mist = l.middle[0]+p.at.Y*k, l.middle[1]-p.at.Z*k, -1, mist; broad {
			p.mist = all.mist(p.at.Length(), carry(&at.world, c).Z) * fog
		}
	}
	r.feeds.chosen = slices.Grow(r.feeds.chosen[:0], len(facets))
	chosen, n := r.feeds.chosen[:len(facets)], 0
	for i := range facets {
		chosen[n].index = int32(i)
		n += flag(at.eye.Dot(facets[i].normal) > facets[i].offset)
	}
	if chosen = chosen[:n]; l.holds(centre, radius) {
		r.addWholeFacets(to, facets, covering(chosen, facets, spots), fog, speck)
	} else {
		r.addClippedFacets(to, facets, chosen, fog, speck)
	}
	if len(to.indices) > from {
		all.enter(speck, from, centre.X, radius, s.Bulk*at.scale)
	}
}

// chosenFacet is one that is to be drawn.
type chosenFacet struct {
	index int32
	area  float32 // in square pixels
}

// covering measures them, and keeps those that opaque.covered would.
func covering(chosen []chosenFacet, facets []facet, spots []spot) []chosenFacet {
	n := 0
	for _, one := range chosen {
		k := &facets[one.index].corners
		a, b, c, d := &spots[k[0]], &spots[k[1]], &spots[k[2]], &spots[k[3]]
		one.area = geom.Abs((c.x-a.x)*(d.y-b.y)-(d.x-b.x)*(c.y-a.y)) / 2
		column, row := int32(a.x+4095.5), int32(a.y+4095.5)
		columns := (int32(b.x+4095.5) ^ column) | (int32(c.x+4095.5) ^ column) | (int32(d.x+4095.5) ^ column)
		rows := (int32(b.y+4095.5) ^ row) | (int32(c.y+4095.5) ^ row) | (int32(d.y+4095.5) ^ row)
		chosen[n] = one
		n += flag(columns != 0) & flag(rows != 0) & flag(one.area >= 0.1)
	}
	return chosen[:n]
}

func (r *Renderer) addWholeFacets(to *batch, facets []facet, chosen []chosenFacet, fog float32, speck bool) {
	vertices, indices, horizon := slices.Grow(to.vertices, 4*len(chosen)), slices.Grow(to.indices, 6*len(chosen)), r.solid.horizon
	for _, one := range chosen {
		f, first := &facets[one.index], len(vertices)
		quad, fan, i := (*[4]ebiten.Vertex)(vertices[first:first+4]), indices[len(indices):len(indices)+6], uint32(first)
		for j := range quad {
			p, v := &r.spots[f.corners[j]], &quad[j]
			lit := r.feeds.developer.show(f.tones[j]).Mix(horizon, p.mist)
			v.DstX, v.DstY, v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA = p.x, p.y, 0, 0, lit.X, lit.Y, lit.Z, fog
			v.Custom0, v.Custom1, v.Custom2, v.Custom3 = p.nearness, 0, 0, 0
		}
		fan[0], fan[1], fan[2], fan[3], fan[4], fan[5] = i, i+1, i+2, i, i+2, i+3
		vertices, indices = vertices[:first+int(f.sides)], indices[:len(indices)+3*int(f.sides-2)]
		if !speck && one.area > leastDeepArea {
			r.solid.deepen(r.spots, f.corners[:f.sides])
		}
	}
	to.vertices, to.indices = vertices, indices
}

func (r *Renderer) addClippedFacets(to *batch, facets []facet, chosen []chosenFacet, fog float32, speck bool) {
	for _, one := range chosen {
		f := &facets[one.index]
		r.polygon = r.polygon[:0]
		for j, c := range f.corners[:f.sides] {
			p := &r.spots[c]
			r.polygon = append(r.polygon, corner{at: p.at, color: r.feeds.developer.show(f.tones[j]).Mix(r.solid.horizon, p.mist), alpha: fog})
		}
		if to.add(style{}, r.polygon...); !speck {
			r.solid.deep.add(style{}, r.polygon...)
		}
	}
}
