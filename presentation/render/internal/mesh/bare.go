package mesh

import "slices"

// Bare returns the least of a figure that still reads as it: the bulkiest solid on each bone but the hands and feet,
// in its coarse shape, and the one that stands out most on the head, which is the hat.
func (m *Mesh) Bare() []Solid {
	if m.bare != nil {
		return m.bare
	}
	var hat *Solid
	for i := range m.Solids {
		s := &m.Solids[i]
		switch kept := slices.IndexFunc(m.bare, func(b Solid) bool { return b.Part.Bone == s.Part.Bone }); {
		case s.Part.Bone == "hand" || s.Part.Bone == "foot":
		case kept < 0:
			m.bare = append(m.bare, *s)
		case s.Bulk > m.bare[kept].Bulk:
			m.bare[kept] = *s
		}
		if s.Part.Bone == "head" && (hat == nil || s.Bulk*s.Centre.Z > hat.Bulk*hat.Centre.Z) {
			hat = s
		}
	}
	if hat != nil && !slices.ContainsFunc(m.bare, func(b Solid) bool { return b.Part == hat.Part }) {
		m.bare = append(m.bare, *hat)
	}
	for i := range m.bare {
		if s := &m.bare[i]; s.Coarse != nil {
			s.Shape, s.Coarse = *s.Coarse, nil
		}
	}
	return m.bare
}
