package content

import "github.com/v4preview/v4preview/internal/catalog"

// Catalog lists every section's entries, with what the files alone tell of them.
func (s *Source) Catalog() (c catalog.Catalog) {
	for _, key := range sectionKeys() {
		listed := catalog.Section{Key: key}
		for _, id := range s.sections[key].ids {
			n := s.sections[key].entries[id]
			e := catalog.Entry{ID: id, Source: n.Pos.Source(), BuiltIn: n.Pos.File.BuiltIn()}
			if like := n.Get("like"); like != nil {
				e.Like = like.Text
			}
			listed.Entries = append(listed.Entries, e)
		}
		c.Sections = append(c.Sections, listed)
	}
	return c
}
