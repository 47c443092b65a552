package mesh

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
)

// overlap is how far, in metres, a trimmed face still reaches into what hides the rest, so that no crack opens.
const overlap = 0.002

// Welded returns the solids as they are when all stand in one frame: without what is buried in a bulkier one, such
// as all but the ends of a window that runs through a tower.
func (m *Mesh) Welded() []Solid {
	if m.welded != nil {
		return m.welded
	}
	bulkiest := make([]*Solid, len(m.Solids))
	for i := range m.Solids {
		bulkiest[i] = &m.Solids[i]
	}
	slices.SortStableFunc(bulkiest, func(a, b *Solid) int { return int(min(max((b.Bulk-a.Bulk)*1e6, -1), 1)) })
	const tried = 48
	bulkiest, m.welded = bulkiest[:min(len(bulkiest), tried)], make([]Solid, 0, len(m.Solids))
	var around []*Shape
	for _, s := range m.Solids {
		around = around[:0]
		for _, other := range bulkiest {
			if other.Bulk > s.Bulk*1.05 && other.Centre.Sub(s.Centre).Length() < other.Radius+s.Radius {
				around = append(around, &other.Shape)
			}
		}
		if s.Shape = s.trimmed(around); s.Coarse != nil {
			s.Coarse = new(s.Coarse.trimmed(around))
		}
		for _, shape := range s.Shapes() {
			for j := range shape.Faces {
				shape.Faces[j].First = int32(m.Places)
				m.Places += len(shape.Faces[j].Corners)
			}
		}
		if len(s.Faces) > 0 {
			m.welded = append(m.welded, s)
		}
	}
	return m.welded
}

// Shapes returns its shape, and its coarse one if it has that.
func (s *Solid) Shapes() []*Shape {
	if s.Coarse == nil {
		return []*Shape{&s.Shape}
	}
	return []*Shape{&s.Shape, s.Coarse}
}

// trimmed returns a copy of a shape, less what lies within others.
func (s *Shape) trimmed(others []*Shape) (rest Shape) {
	if len(others) == 0 {
		return Shape{s.Corners, slices.Clone(s.Faces)}
	}
	for _, f := range s.Faces {
		pieces := [][]geom.Vec{make([]geom.Vec, len(f.Corners))}
		for i, c := range f.Corners {
			pieces[0][i] = s.Corners[c]
		}
		for _, other := range others {
			var kept [][]geom.Vec
			for _, piece := range pieces {
				kept = append(kept, other.outside(piece, 3-len(pieces))...)
			}
			pieces = kept
		}
		for _, piece := range pieces {
			f.Corners = make([]uint16, len(piece))
			for i, p := range piece {
				n := slices.IndexFunc(rest.Corners, func(c geom.Vec) bool { return c.Sub(p).Dot(c.Sub(p)) < 1e-10 })
				if n < 0 {
					n, rest.Corners = len(rest.Corners), append(rest.Corners, p)
				}
				f.Corners[i] = uint16(n)
			}
			rest.Faces = append(rest.Faces, f)
		}
	}
	return rest
}

// outside returns the parts of a convex polygon that are not within the shape. It returns the polygon whole if
// they would be more than so many, or if too little is saved for the corners that it costs.
func (s *Shape) outside(polygon []geom.Vec, most int) (parts [][]geom.Vec) {
	inside := polygon
	for _, f := range s.Faces {
		offset := f.Offset - overlap
		if !slices.ContainsFunc(inside, func(p geom.Vec) bool { return p.Dot(f.Normal) > offset }) {
			continue
		}
		parts = append(parts, beyond(inside, f.Normal, offset))
		if inside = beyond(inside, f.Normal.Mul(-1), -offset); len(inside) < 3 || len(parts) > max(most, 1) {
			return [][]geom.Vec{polygon}
		}
	}
	if area(inside).Length() < area(polygon).Length()*0.3*float32(len(parts)) {
		return [][]geom.Vec{polygon}
	}
	return parts
}

// beyond returns the part of a polygon that is past an offset along a normal.
func beyond(polygon []geom.Vec, normal geom.Vec, offset float32) (part []geom.Vec) {
	for i, p := range polygon {
		next := polygon[(i+1)%len(polygon)]
		here, there := p.Dot(normal)-offset, next.Dot(normal)-offset
		switch {
		case here > 0 && there > 0:
			part = append(part, p)
		case here > 0:
			part = append(part, p, p.Mix(next, here/(here-there)))
		case there > 0:
			part = append(part, next.Mix(p, there/(there-here)))
		}
	}
	return part
}

// area returns twice a polygon's area, along its normal.
func area(polygon []geom.Vec) (sum geom.Vec) {
	for i := 2; i < len(polygon); i++ {
		sum = sum.Add(polygon[i-1].Sub(polygon[0]).Cross(polygon[i].Sub(polygon[0])))
	}
	return sum
}
