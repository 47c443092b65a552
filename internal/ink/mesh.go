package ink

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
)

// longestMitre is how far a sharp corner juts, as a multiple of the distance that its edges are moved by.
const longestMitre = 2.83

// mesh is the triangles of one draw call, in pixels.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	sides    []Pt // scratch
}

func (m *mesh) reset() { m.vertices, m.indices = m.vertices[:0], m.indices[:0] }

// vertex adds a corner.
func (m *mesh) vertex(p Pt, t *tint, cover float32) {
	color := t.color
	if t.slope != (Pt{}) {
		color = color.Mix(t.far, geom.Clamp(p.Sub(t.near).Dot(t.slope)))
	}
	m.vertices = append(m.vertices, ebiten.Vertex{})
	v := &m.vertices[len(m.vertices)-1]
	v.DstX, v.DstY, v.SrcX, v.SrcY = p.X, p.Y, p.X-t.origin.X, p.Y-t.origin.Y
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = color.R*color.A, color.G*color.A, color.B*color.A, color.A*t.hides
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = cover, t.soft, t.grain, t.lines
}

func (m *mesh) quad(a, b, d, e uint32) { m.indices = append(m.indices, a, b, d, a, d, e) }

// rect adds an upright rectangle, and returns its corners.
func (m *mesh) rect(from, to Pt, t *tint) []ebiten.Vertex {
	first := uint32(len(m.vertices))
	for _, p := range [...]Pt{from, {to.X, from.Y}, to, {from.X, to.Y}} {
		m.vertex(p, t, 1)
	}
	m.quad(first, first+1, first+2, first+3)
	return m.vertices[first:]
}

// extent returns the area within an outline, which is negative if that runs anticlockwise, and its length.
func extent(points []Pt) (area, perimeter float32) {
	for i, before := 0, points[len(points)-1]; i < len(points); i, before = i+1, points[i] {
		area += before.Sub(points[0]).cross(points[i].Sub(points[0])) / 2
		perimeter += points[i].Sub(before).Length()
	}
	return area, perimeter
}

// fill fills an outline, which it may reverse. ears are its triangles, or nil if they are not known.
func (m *mesh) fill(points []Pt, ears []uint32, t tint) {
	area, perimeter := extent(points)
	if area < 0 {
		slices.Reverse(points)
		area = -area
	}
	inset := min(0.5, area/perimeter) // a sliver has less than half a pixel to give
	t.fade(inset * 2)
	first, n := uint32(len(m.vertices)), uint32(len(points))
	for i, side := range m.mitres(points, true) {
		m.vertex(points[i].Sub(side.Mul(inset)), &t, 1)
		m.vertex(points[i].Add(side.Mul(0.5+t.blur)), &t, 0)
		here, next := first+2*uint32(i), first+2*((uint32(i)+1)%n)
		m.quad(here, next, next+1, here+1)
	}
	const fewPoints = 8 // for which clipping ears is quick, and makes fewer triangles
	inner := len(m.indices)
	switch {
	case ears != nil:
		m.indices = append(m.indices, ears...)
	case n > fewPoints && m.fan(points, first, &t):
		return
	default:
		m.indices = appendEars(m.indices, points)
	}
	for i := inner; i < len(m.indices); i++ {
		m.indices[i] = first + 2*m.indices[i]
	}
}

func (m *mesh) stroke(points []Pt, closed bool, width float32, t tint) {
	if width < 1 {
		t.fade(width)
		width = 1
	}
	core, edge := width/2-0.5, width/2+0.5+t.blur
	first, last := uint32(len(m.vertices)), len(points)-1
	for i, side := range m.mitres(points, closed) {
		var tip Pt // an end is feathered along the path too
		if !closed && i == 0 {
			tip = Pt{side.Y, -side.X}.Mul(edge - core)
		} else if !closed && i == last {
			tip = Pt{-side.Y, side.X}.Mul(edge - core)
		}
		p := points[i]
		m.vertex(p.Add(side.Mul(edge)).Add(tip), &t, 0)
		m.vertex(p.Add(side.Mul(core)), &t, 1)
		m.vertex(p.Sub(side.Mul(core)), &t, 1)
		m.vertex(p.Sub(side.Mul(edge)).Add(tip), &t, 0)
		here, next := first+4*uint32(i), first+4*uint32((i+1)%len(points))
		if tip != (Pt{}) {
			m.quad(here, here+1, here+2, here+3)
		}
		for lane := uint32(0); lane < 3 && (closed || i < last); lane++ {
			if lane != 1 || core > 0 {
				m.quad(here+lane, next+lane, next+lane+1, here+lane+1)
			}
		}
	}
}

// appendTrace adds a path as it lies in pixels, less the points that repeat their neighbour.
func appendTrace(points, path []Pt, origin Pt, scale float32, closed bool) []Pt {
	apart := func(a, b Pt) bool { return a.Sub(b).Dot(a.Sub(b)) > 0.01 }
	first := len(points)
	for _, p := range path {
		if p = origin.Add(p.Mul(scale)); len(points) == first || apart(p, points[len(points)-1]) {
			points = append(points, p)
		}
	}
	if closed && len(points) > first+1 && !apart(points[first], points[len(points)-1]) {
		points = points[:len(points)-1]
	}
	return points
}

// mitres returns, for each point, the offset that moves both its edges one pixel to the left of the path:
// outward, for a clockwise outline.
func (m *mesh) mitres(points []Pt, closed bool) []Pt {
	n := len(points)
	normal := func(edge int) Pt {
		if !closed {
			edge = min(max(edge, 0), n-2)
		}
		d := points[(edge+1)%n].Sub(points[(edge+n)%n])
		return Pt{d.Y, -d.X}.Mul(1 / d.Length())
	}
	m.sides = m.sides[:0]
	before := normal(-1)
	for i := range points {
		const sharpest = 0.25 // keeps a spike's mitre within longestMitre
		after := normal(i)
		m.sides = append(m.sides, before.Add(after).Mul(1/max(1+before.Dot(after), sharpest)))
		before = after
	}
	return m.sides
}

// fan fills an outline that can all be seen from its middle, and reports whether it was one.
func (m *mesh) fan(points []Pt, first uint32, t *tint) bool {
	n := uint32(len(points))
	var middle Pt
	for _, p := range points {
		middle = middle.Add(p.Mul(1 / float32(n)))
	}
	for i, before := 0, points[n-1]; i < len(points); i, before = i+1, points[i] {
		if before.Sub(middle).cross(points[i].Sub(middle)) <= 0 {
			return false
		}
	}
	m.vertex(middle, t, 1)
	for i := range n {
		m.indices = append(m.indices, first+2*n, first+2*i, first+2*((i+1)%n))
	}
	return true
}

// appendEars triangulates a clockwise outline, as indices of its points.
func appendEars(triangles []uint32, points []Pt) []uint32 {
	left := make([]uint32, 0, 96)
	for i := range points {
		left = append(left, uint32(i))
	}
	for i, misses := 0, 0; len(left) > 2; {
		n := len(left)
		i %= n
		a, b, d := left[(i+n-1)%n], left[i], left[(i+1)%n]
		if misses < n && !isEar(points, left, points[a], points[b], points[d]) {
			i, misses = i+1, misses+1
			continue
		}
		triangles = append(triangles, a, b, d)
		left, i, misses = slices.Delete(left, i, i+1), i+1, 0
	}
	return triangles
}

func isEar(points []Pt, left []uint32, a, b, d Pt) bool {
	ab, bd, da := b.Sub(a), d.Sub(b), a.Sub(d)
	if ab.cross(bd) <= 0 {
		return false
	}
	for _, i := range left {
		if p := points[i]; da.cross(p.Sub(d)) >= 0 && ab.cross(p.Sub(a)) >= 0 && bd.cross(p.Sub(b)) >= 0 && p != a && p != b && p != d {
			return false
		}
	}
	return true
}
