package settings

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	pagesLabel = "Pages"
	pageHeight = 44
)

// runPages lists them beside the box of the rows. To the keys they are one control, which stands at the open page.
func (s *screen) runPages(u *ui.Context, b, rows ink.Box) {
	lines := s.placePages(u, b)
	turn := func(by int) func() {
		return func() {
			s.page = (s.page + by + len(s.pages)) % len(s.pages)
			u.Focus(pagesLabel)
		}
	}
	shell.Obey(u, []shell.Command{
		{Keys: []string{"PageDown", "Ctrl+Tab", "PadRB"}, Do: turn(1)}, {Keys: []string{"PageUp", "Ctrl+Shift+Tab", "PadLB"}, Do: turn(-1)},
	})
	hovered := -1
	for i, p := range s.pages {
		if state := u.Area(p.name, lines[i]); state.Pressed {
			turn(i - s.page)()
		} else if state.Hovered {
			hovered = i
		}
	}
	state := u.Control(pagesLabel, lines[s.page])
	switch {
	case !state.Focused:
	case u.Moved(ui.Up):
		turn(-1)()
	case u.Moved(ui.Down):
		turn(1)()
	case state.Keyed, u.Moved(ui.Right):
		u.Enter(rows)
	}
	tint := u.Faint
	if state.Focused {
		tint = u.Accent
	}
	for i, p := range s.pages {
		u.Highlight(lines[i], ui.State{Hovered: i == hovered && i != s.page})
		u.MenuItem(lines[i], ui.MenuItem{Label: p.name, Glyph: p.glyph, Size: u.Heading.Size, Tint: tint, Lit: i == s.page})
		if slices.ContainsFunc(p.rows, s.changed) {
			u.Disc(lines[i].At(1, 0.5).By(-ui.Margin, 0), 2.5, ink.Flat(u.Accent))
		}
	}
}

// placePages draws the groups' headings, and returns the box of each page.
func (s *screen) placePages(u *ui.Context, b ink.Box) (lines []ink.Box) {
	b.TakeTop(captionHeight - ui.Margin)
	group := ""
	for _, p := range s.pages {
		if p.group != group {
			group = p.group
			b.TakeTop(2 * ui.Margin)
			u.Label(b.TakeTop(captionHeight-ui.Margin).By(ui.Margin, -4), group, u.Caption)
		}
		lines = append(lines, b.TakeTop(pageHeight))
	}
	return lines
}

func subtitlesGlyph(s ui.Sketch) {
	s.Loop(1.5, 3, 14.5, 3, 14.5, 13, 1.5, 13)
	s.Line(4.2, 7.6, 6, 7.6)
	s.Line(8.4, 7.6, 11.8, 7.6)
	s.Line(4.2, 10.2, 11.8, 10.2)
}

func earGlyph(s ui.Sketch) {
	s.Arc(8, 6.2, 4.3, -1.57, 2.2)
	s.Line(11.48, 8.73, 9.6, 10.8, 9.2, 12.4)
	s.Arc(7, 12.2, 2.2, 1.66, 4.3)
	s.Arc(8, 6.4, 1.6, -1.57, 1.57)
}

func eyeGlyph(s ui.Sketch) {
	s.Arc(8, 11.2, 7.6, -1.136, 1.136)
	s.Arc(8, 4.8, 7.6, 2.006, 4.278)
	s.Dot(8, 8, 2.2)
}

func windowGlyph(s ui.Sketch) {
	s.Loop(1.75, 2.75, 14.25, 2.75, 14.25, 13.25, 1.75, 13.25)
	s.Bar(2, 3, 12, 3)
}

func personGlyph(s ui.Sketch) {
	s.Dot(8, 2.8, 1.8)
	s.Line(2.5, 5.8, 8, 6.6, 13.5, 5.8)
	s.Line(8, 6.6, 8, 9.5)
	s.Line(5, 14.5, 8, 9.5, 11, 14.5)
}

func resetGlyph(s ui.Sketch) {
	s.Arc(8, 8.4, 5, -0.9, 4.2)
	s.Fill(2, 2.4, 6.6, 6.4, 2, 7.2)
}
