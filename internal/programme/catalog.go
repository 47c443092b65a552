package programme

import "github.com/v4preview/v4preview/internal/catalog"

// Describe fills in the catalog's entries for both sections.
func (p Programme) Describe(c *catalog.Catalog) {
	for i, curricula := 0, c.Entries("curricula"); i < len(curricula); i++ {
		e, course := &curricula[i], p.Curricula.Get(curricula[i].ID)
		e.Title, e.Curriculum = course.Title, &catalog.Curriculum{Cells: course.Cells}
		for _, l := range course.Lessons {
			e.Minutes, e.Lessons = e.Minutes+l.Minutes, append(e.Lessons, catalog.Lesson{Title: l.Title, Minutes: l.Minutes, Venue: l.listed()})
		}
	}
	for i, modes := 0, c.Entries("modes"); i < len(modes); i++ {
		m := p.Modes.Get(modes[i].ID)
		modes[i].Title, modes[i].Mode = m.Title, &catalog.Mode{Venue: m.listed(), Match: m.Match, Players: m.Players, Summary: m.Summary, Rules: m.Rules, Crowd: m.Crowd()}
	}
}

func (v Venue) listed() catalog.Venue {
	return catalog.Venue{Cell: v.Cell, Scene: v.Scene, HasScene: v.File != nil}
}
