package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// contact is the metres within which something counts as being on a surface.
const contact = 0.15

// box is a box along the stage's axes. That of a face has no thickness.
type box struct{ lo, hi geom.Vec }

func boxOf(p *terrain.Patch) box { return box{p.Origin, p.Origin.Add(p.U).Add(p.V)} }

func boxAround(p geom.Vec, half float32) box {
	return box{p.Sub(geom.V(half, half, half)), p.Add(geom.V(half, half, half))}
}

// nearest returns its point that is nearest to another.
func (b box) nearest(p geom.Vec) geom.Vec {
	return geom.V(min(max(p.X, b.lo.X), b.hi.X), min(max(p.Y, b.lo.Y), b.hi.Y), min(max(p.Z, b.lo.Z), b.hi.Z))
}

// shared returns the area of a face that is within another box.
func (b box) shared(c box) float32 {
	d := c.nearest(b.hi).Sub(c.nearest(b.lo))
	return d.X*d.Y + d.Y*d.Z + d.Z*d.X
}

// face is a plane of the stage that something lies on.
type face struct {
	at, normal geom.Vec
	prop       *stage.Box // if it is a side of one, or of a door
}

// surface is what of a face is within reach of something that is being painted on it.
type surface struct {
	face
	chosen bool
	whole  bool  // nothing within reach is missing, so nothing need be cut
	parts  []box // otherwise, what there is
	spare  [2][]corner
}

// eachPatch visits the patches of the chunks that a box reaches.
func (r *Renderer) eachPatch(b box, visit func(*terrain.Patch)) {
	columns, rows := r.terrain.Size()
	chunk := func(metres float32, count int) int {
		return int(min(max(metres/terrain.ChunkSide, 0), float32(count-1)))
	}
	for row := chunk(b.lo.Y, rows); row <= chunk(b.hi.Y, rows); row++ {
		for column := chunk(b.lo.X, columns); column <= chunk(b.hi.X, columns); column++ {
			patches := r.terrain.Chunk(column, row).Patches
			for i := range patches {
				visit(&patches[i])
			}
		}
	}
}

// floorUnder returns the floor that a point is on or over.
func (r *Renderer) floorUnder(p geom.Vec) face {
	f := face{at: geom.V(p.X, p.Y, r.terrain.Look.Level), normal: geom.V(0, 0, 1)}
	if tile := r.scene.Stage.Tile(stage.TileOf(p.World())); tile != nil {
		for level, span := range tile.Spans {
			if top := float32(span.Top.Float()); level == 0 || top < p.Z+contact {
				f.at.Z = top
			}
		}
	}
	return f
}

// struck returns the face that a point is on, of those that look its way, or else the floor under it.
func (r *Renderer) struck(p, way geom.Vec) (f face, touches bool) {
	gap := float32(contact)
	try := func(b box, normal geom.Vec, prop *stage.Box) {
		if on := b.nearest(p); normal.Dot(way) > 0.01 && on.Sub(p).Length() < gap {
			f, gap, touches = face{on, normal, prop}, on.Sub(p).Length(), true
		}
	}
	r.eachPatch(boxAround(p, contact), func(patch *terrain.Patch) { try(boxOf(patch), patch.Normal, nil) })
	if tile := r.scene.Stage.Tile(stage.TileOf(p.Along(way.Unit(), -0.02).World())); tile != nil {
		for i := range tile.Boxes {
			prop := &tile.Boxes[i]
			b := box{geom.Of(prop.Min), geom.Of(prop.Max)}
			for _, normal := range [...]geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}} {
				try(box{b.nearest(b.lo.Along(normal, far)), b.nearest(b.hi.Along(normal, far))}, normal, prop)
			}
		}
	}
	if !touches {
		f = r.floorUnder(p)
	}
	return f, touches || p.Z-f.at.Z < contact
}

// choose makes a face the one that is painted on, as far as a radius, and reports whether any of that may be seen.
func (r *Renderer) choose(f face, radius float32) bool {
	s, reach := &r.pieces.surface, boxAround(f.at, radius)
	s.face, s.parts, s.chosen = f, s.parts[:0], false
	if r.camera.Pos.Sub(f.at).Dot(f.normal) <= 0 {
		return false
	}
	if f.prop == nil && r.speck(radius/3, r.lens.local(f.at).X) { // it could overhang by only a pixel or two
		s.whole, s.chosen = true, true
		return true
	}
	var area float32
	add := func(b box) {
		if geom.Abs(b.lo.Sub(f.at).Dot(f.normal)) < 0.005 {
			if shared := b.shared(reach); shared > 0 {
				s.parts, area = append(s.parts, b), area+shared
			}
		}
	}
	if f.prop != nil {
		if f.prop.Door < 0 || r.now.Doors[f.prop.Door].Swing == 0 {
			s.parts = append(s.parts, box{geom.Of(f.prop.Min), geom.Of(f.prop.Max)})
		}
	} else {
		r.eachPatch(reach, func(p *terrain.Patch) {
			if p.Normal == f.normal && !r.fading(p) {
				add(boxOf(p))
			}
		})
	}
	if w, d, z := float32(r.scene.Stage.Width), float32(r.scene.Stage.Depth), r.terrain.Look.Level; f.normal.Z > 0 && f.prop == nil {
		add(box{geom.V(-far, -far, z), geom.V(far, 0, z)})
		add(box{geom.V(-far, d, z), geom.V(far, far, z)})
		add(box{geom.V(-far, 0, z), geom.V(0, d, z)})
		add(box{geom.V(w, 0, z), geom.V(far, d, z)})
	}
	s.whole, s.chosen = area > 4*radius*radius*0.9999, len(s.parts) > 0
	return s.chosen
}

// lay adds what is over the chosen surface of a convex polygon in the lens's frame.
func (r *Renderer) lay(kind shape, sharpness float32, polygon []corner) {
	const bite = 0.1 // the metres by which a model may differ from its box
	s, b, fill := &r.pieces.surface, &r.pieces.laid, style{float32(kind), far, sharpness}
	if s.prop != nil {
		b, fill.x = &r.pieces.stuck, bite
	}
	if s.whole {
		b.add(fill, polygon...)
		return
	}
	for _, part := range s.parts {
		from, to := append(s.spare[0][:0], polygon...), s.spare[1]
		for _, axis := range [...]geom.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
			if axis.Dot(s.normal) == 0 && len(from) > 0 {
				along, eye := r.lens.turned(axis), r.lens.Origin.Dot(axis)
				to = appendCut(to[:0], from, along, part.lo.Dot(axis)-eye)
				from = appendCut(from[:0], to, along.Mul(-1), eye-part.hi.Dot(axis))
			}
		}
		b.add(fill, from...)
		s.spare = [2][]corner{from, to}
	}
}
