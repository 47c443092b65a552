package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
)

// corner is a corner of a polygon, in the lens's frame. The shader that draws it gives the rest a meaning.
type corner struct {
	at    geom.Vec
	color geom.Vec
	alpha float32
	u, v  float32 // interpolated in perspective
}

func (c corner) mix(d corner, t float32) corner {
	return corner{c.at.Mix(d.at, t), c.color.Mix(d.color, t), geom.Mix(c.alpha, d.alpha, t), geom.Mix(c.u, d.u, t), geom.Mix(c.v, d.v, t)}
}

// style is what a whole polygon tells its shader.
type style struct{ kind, x, y float32 }

// batch is triangles for one draw call.
type batch struct {
	lens     *lens
	vertices []ebiten.Vertex
	indices  []uint32
	spare    [2][]corner
	billows  bool // it has smoke or flame
}

func (b *batch) reset(l *lens) {
	b.lens, b.vertices, b.indices, b.billows = l, b.vertices[:0], b.indices[:0], false
}

// take moves all of another batch into it. Each keeps its own room, so that only one need grow large.
func (b *batch) take(from *batch) {
	b.vertices, b.indices = append(b.vertices[:0], from.vertices...), append(b.indices[:0], from.indices...)
	from.reset(from.lens)
}

// guardBand is how many times the picture's size a polygon may reach before it is cut, which keeps
// its depth precise.
const guardBand = 2

// add appends a convex polygon, clipped to the picture.
func (b *batch) add(s style, polygon ...corner) {
	first := len(b.vertices)
	b.project(s, polygon...)
	b.fan(first)
}

// project is add, but that it leaves the indices to the caller.
func (b *batch) project(s style, polygon ...corner) {
	polygon = b.visible(polygon)
	l := b.lens
	for i := range polygon {
		c := &polygon[i]
		nearness := 1 / c.at.X
		b.vertices = append(b.vertices, ebiten.Vertex{})
		v := &b.vertices[len(b.vertices)-1]
		v.DstX, v.DstY, v.SrcX, v.SrcY = l.middle[0]+c.at.Y*nearness*l.focal, l.middle[1]-c.at.Z*nearness*l.focal, s.x, s.y
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.color.X, c.color.Y, c.color.Z, c.alpha
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = nearness, s.kind, c.u*nearness, c.v*nearness
	}
}

// fan makes a polygon of the vertices from one on.
func (b *batch) fan(first int) {
	for i := uint32(first) + 2; i < uint32(len(b.vertices)); i++ {
		b.indices = append(b.indices, uint32(first), i-1, i)
	}
}

// visible returns as much of a polygon as need be drawn. It is valid until the next call.
func (b *batch) visible(polygon []corner) []corner {
	l := b.lens
	outside, unsafe := 0b11111, false
	for i := range polygon {
		p := &polygon[i].at
		across, upward := p.X*l.across, p.X*l.upward
		if p.X >= near && p.Y <= across && -p.Y <= across && p.Z <= upward && -p.Z <= upward {
			outside = 0
			continue
		}
		outside &= flag(p.X < near) | flag(p.Y > across)<<1 | flag(-p.Y > across)<<2 | flag(p.Z > upward)<<3 | flag(-p.Z > upward)<<4
		unsafe = unsafe || p.X < near || geom.Abs(p.Y) > across*guardBand || geom.Abs(p.Z) > upward*guardBand
	}
	switch {
	case outside != 0:
		return nil
	case unsafe:
		return b.clip(polygon)
	}
	return polygon
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (b *batch) clip(polygon []corner) []corner {
	across, upward := b.lens.across*guardBand, b.lens.upward*guardBand
	from, to := append(b.spare[0][:0], polygon...), b.spare[1]
	for i, normal := range [...]geom.Vec{{X: 1}, {X: across, Y: 1}, {X: across, Y: -1}, {X: upward, Z: 1}, {X: upward, Z: -1}} {
		from, to = appendCut(to[:0], from, normal, float32(flag(i == 0))*near), from
	}
	b.spare = [2][]corner{from, to}
	return from
}

// appendCut appends the part of a polygon that is at least an offset along a normal.
func appendCut(dst, polygon []corner, normal geom.Vec, offset float32) []corner {
	for i, c := range polygon {
		next := polygon[(i+1)%len(polygon)]
		here, there := c.at.Dot(normal)-offset, next.at.Dot(normal)-offset
		// Cutting from the inner end gives two polygons that share an edge the very same new corner.
		switch {
		case here >= 0 && there >= 0:
			dst = append(dst, c)
		case here >= 0:
			dst = append(dst, c, c.mix(next, here/(here-there)))
		case there >= 0:
			dst = append(dst, next.mix(c, there/(there-here)))
		}
	}
	return dst
}
