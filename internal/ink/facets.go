package ink

import "github.com/v4preview/v4preview/internal/units"

// Facets is any number of convex polygons with a colour at each corner. Their edges are not feathered, so neighbours meet
// without a seam, and thousands cost little. The zero Facets is empty.
type Facets struct {
	corners []Pt
	colors  []units.Color
	ends    []uint32 // of each polygon's corners
}

// Reset empties it.
func (f *Facets) Reset() { f.corners, f.colors, f.ends = f.corners[:0], f.colors[:0], f.ends[:0] }

// Corner adds one to the polygon that is being made.
func (f *Facets) Corner(p Pt, color units.Color) {
	f.corners, f.colors = append(f.corners, p), append(f.colors, color)
}

// Close ends that polygon.
func (f *Facets) Close() { f.ends = append(f.ends, uint32(len(f.corners))) }

// Facets draws some, as one mark. They must not be changed until they have been flushed or laid.
func (c *Canvas) Facets(f *Facets) {
	if len(f.corners) == 0 {
		return
	}
	m := c.draft(facetMark)
	m.facets, m.at, m.size, m.tint.color.A = f, c.Origin, c.Scale, c.Opacity
	from, to := span(f.corners)
	c.settle(c.bound(m, c.pixel(from), c.pixel(to), 1))
}

func (f *Facets) digest(d digest) digest {
	for i, p := range f.corners {
		c := &f.colors[i]
		d = d.pair(p.X, p.Y).pair(c.R, c.G).pair(c.B, c.A)
	}
	return d
}

func (m *mesh) facets(of *mark) {
	f, first, t := of.facets, uint32(len(m.vertices)), tint{hides: 1}
	for i, p := range f.corners {
		t.color = f.colors[i].Fade(of.tint.color.A)
		m.vertex(of.at.Add(p.Mul(of.size)), &t, 1)
	}
	start := first
	for _, end := range f.ends {
		for i := start + 2; i < first+end; i++ {
			m.indices = append(m.indices, start, i-1, i)
		}
		start = first + end
	}
}
