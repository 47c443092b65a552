package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// miniature is the light on a model that stands still, at each corner of each face of its welded solids. A small lean feed
// only looks that up. It is the same from every side, so it has no rim to speak of, and it is painted a solid at a time
// when first seen.
type miniature struct {
	tones   []tone
	painted []bool   // by solid
	lamp    geom.Vec // what its lamp parts gave off
}

// tone is linear light c, at the look's exposure, as 255 √(c / (c + 1)).
type tone [3]uint8

func toneOf(c geom.Vec) tone {
	level := func(c float32) uint8 { return uint8(255*geom.Sqrt(geom.Abs(c)/(geom.Abs(c)+1)) + 0.5) }
	return tone{level(c.X), level(c.Y), level(c.Z)}
}

// from returns how far it is from another, in levels of all three colours.
func (t tone) from(u tone) int {
	gap := func(a, b uint8) int { return max(int(a)-int(b), int(b)-int(a)) }
	return gap(t[0], u[0]) + gap(t[1], u[1]) + gap(t[2], u[2])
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
	if mini.tones == nil || mini.lamp != o.lamp {
		*mini = miniature{make([]tone, m.Places), make([]bool, len(solids)), o.lamp}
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
		shape := &s.Shape
		if s.Coarse != nil && s.Girth < r.detail.shaped*line {
			shape = s.Coarse
		}
		if !mini.painted[i] {
			r.paintMiniature(mini, s, litIn, o)
			mini.painted[i] = true
		}
		r.addToned(mini.tones, s, shape, &at, centre, s.Radius < r.detail.deep*line)
	}
}

func (r *Renderer) paintMiniature(mini *miniature, s *mesh.Solid, frame *geom.Frame, o *object) {
	const rim = 0.25 // about the mean of what addShape gives a face
	glow, light := s.Albedo.Mul(s.Part.Glow), &o.probe
	if s.Part.Lamp {
		glow = o.lamp
	}
	for _, shape := range s.Shapes() {
		for _, f := range shape.Faces {
			normal := frame.Vector(f.Normal).Unit()
			color := times(s.Albedo, light.on(normal, r.terrain.Light.ToSun))
			for j, c := range f.Corners {
				if o.baked != nil {
					color = o.baked[int(f.First)+j]
				}
				lit := color.Along(o.rim, rim*(0.55+0.45*normal.Z)).Mul(floorShade(carry(frame, shape.Corners[c]).Z - o.floor))
				mini.tones[int(f.First)+j] = toneOf(glow.Add(lit).Mul(r.terrain.Look.Grade.Exposure))
			}
		}
	}
}

// addToned is addShape for a solid of a miniature.
func (r *Renderer) addToned(tones []tone, s *mesh.Solid, shape *mesh.Shape, at *stance, centre geom.Vec, speck bool) {
	const slight = 32 // square pixels
	all, l, levels := &r.solid, &r.lens, &r.feeds.developer.levels
	radius, fog, to := s.Radius*at.scale, 1/(1+s.Part.Glow*0.6), &all.large
	if speck {
		to = &all.specks
	}
	if len(r.spots) < len(shape.Corners) {
		r.spots = make([]spot, len(shape.Corners))
	}
	spots, whole, from := r.spots[:len(shape.Corners)], l.holds(centre, radius), len(to.indices)
	mist, broad := all.mist(centre.Length(), carry(&at.world, s.Centre).Z)*fog, radius >= max(3, centre.X/10)
	for i, c := range shape.Corners {
		p := &spots[i]
		p.at = carry(&at.view, c)
		p.nearness = 1 / p.at.X
		k := l.focal * p.nearness
		if p.x, p.y, p.deep, p.vertex, p.mist = l.middle[0]+p.at.Y*k, l.middle[1]-p.at.Z*k, -1, -1, mist; broad {
			p.mist = all.mist(p.at.Length(), carry(&at.world, c).Z) * fog
		}
	}
	shown := func(t tone, mist float32) geom.Vec {
		return geom.V(levels[t[0]], levels[t[1]], levels[t[2]]).Mix(all.horizon, mist)
	}
	for i := range shape.Faces {
		f := &shape.Faces[i]
		if at.eye.Dot(f.Normal) <= f.Offset {
			continue
		}
		own := tones[f.First:][:len(f.Corners)]
		if !whole {
			r.polygon = r.polygon[:0]
			for j, c := range f.Corners {
				r.polygon = append(r.polygon, corner{at: spots[c].at, color: shown(own[j], spots[c].mist), alpha: fog})
			}
			if to.add(style{}, r.polygon...); !speck {
				all.deep.add(style{}, r.polygon...)
			}
			continue
		}
		area := all.covered(spots, f.Corners)
		if area == 0 {
			continue
		}
		// A face shares a corner with one before it that has about its tone: the smaller the face, the less exactly.
		slack := 0
		if area < slight {
			slack = int(1.5 * (slight - area))
		}
		var first, last uint32
		for j, c := range f.Corners {
			p, t := &spots[c], own[j]
			if p.vertex < 0 || t.from(p.tone) > slack {
				p.vertex, p.tone, to.vertices = int32(len(to.vertices)), t, append(to.vertices, ebiten.Vertex{})
				v, lit := &to.vertices[p.vertex], shown(t, p.mist)
				v.DstX, v.DstY, v.ColorR, v.ColorG, v.ColorB, v.ColorA, v.Custom0 = p.x, p.y, lit.X, lit.Y, lit.Z, fog, p.nearness
			}
			if j == 0 {
				first = uint32(p.vertex)
			} else if j >= 2 {
				to.indices = append(to.indices, first, last, uint32(p.vertex))
			}
			last = uint32(p.vertex)
		}
		if !speck && area > leastDeepArea {
			all.deepen(spots, f.Corners)
		}
	}
	if len(to.indices) > from {
		all.enter(speck, from, centre.X, radius, s.Bulk*at.scale)
	}
}
