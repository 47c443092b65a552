// Package settings is the screen that changes the user's settings. Its pages and rows come from their declarations.
package settings

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation/audio"
)

// Name is that of its screen.
const Name = "settings"

// controlsPage also leads to the cell's keys.
const controlsPage = "Controls"

type page struct {
	name   string
	glyph  ui.Glyph
	rows   []*row
	scroll ui.Scroll
}

type screen struct {
	shell   *shell.Shell
	store   *prefs.Store
	rebind  func() // nil unless a scene is open
	builtIn content.Written
	pages   []*page
	page    int
	begun   bool
	focused *row // in this pass; nil if no row is
}

// Open puts it on the stack, with no scene open.
func Open(sh *shell.Shell) { OpenOver(sh, nil) }

// OpenOver puts it on the stack, with the open scene's picture in it. rebind opens the dialog of that scene's keys.
func OpenOver(sh *shell.Shell, rebind func()) {
	s := &screen{shell: sh, store: sh.Prefs, rebind: rebind, pages: []*page{
		{name: "Window", glyph: windowGlyph}, {name: "Picture", glyph: ui.Picture}, {name: "Sound", glyph: ui.Speaker},
		{name: "Accessibility", glyph: personGlyph}, {name: controlsPage, glyph: ui.Gamepad}, {name: "Files", glyph: ui.Folder},
	}}
	if sh.Session == nil {
		src := content.BuiltIn()
		audio.Load(src) // which names the sets of ducks
		s.builtIn = src.Written()
	}
	for _, setting := range prefs.Offered() {
		i := slices.IndexFunc(s.pages, func(p *page) bool { return p.name == setting.Page() })
		if i < 0 {
			i, s.pages = len(s.pages), append(s.pages, &page{name: setting.Page(), glyph: ui.Sliders})
		}
		s.pages[i].rows = append(s.pages[i].rows, &row{Setting: setting})
	}
	sh.Push(Name, shell.Page, s)
}

func (s *screen) close() {
	if s.shell.Remove(Name); s.shell.Session != nil {
		s.shell.Session.Deck.Pause() // as the menu beneath has it
	}
}

// Run implements shell.Screen.
func (s *screen) Run(u *ui.Context) {
	const side, headHeight, footHeight, pagesWidth, apart, widest = 56, 96, 44, 176, 24, 1500
	room := u.Screen
	foot := room.TakeBottom(footHeight)
	room = room.Centre(min(room.W-2*side, widest), room.H)
	head, pages := room.TakeTop(headHeight), room.TakeLeft(pagesWidth)
	room.TakeLeft(apart)
	room.TakeBottom(ui.Margin)
	rows := room.TakeLeft(min(room.W*0.5, 520))
	room.TakeLeft(apart)

	s.runPreview(u, &room)
	if !s.begun && u.Live() {
		s.begun = true
		u.Focus(s.pages[0].name)
	}
	s.turnPage(u)
	s.runPages(u, pages)
	s.runRows(u, rows)
	s.drawHelp(u, room)
	s.runHead(u, head)
	s.runFoot(u, foot, head)
}

func (s *screen) runHead(u *ui.Context, b ink.Box) {
	b = b.Pad(0, ui.Margin)
	arrow, color, title := ink.B(b.X-38, b.Mid().Y-16, 32, 32), u.Faint, u.Display
	state := u.Area("Back", arrow)
	if state.Hovered {
		color = u.Bright
		u.Fill(arrow.Round(16), ink.Flat(u.Raised))
	}
	title.Size = 28
	u.Glyph(ui.ChevronLeft, arrow.Mid(), 20, color)
	if u.Label(b, "Settings", title); state.Clicked || u.Back() {
		s.close()
	}
}

// runFoot names the keys and the file, between the sides of another box.
func (s *screen) runFoot(u *ui.Context, b, sides ink.Box) {
	u.Rect(ink.B(b.X, b.Y, b.W, 1), ink.Flat(u.Rule))
	b.X, b.W = sides.X, sides.W
	place := "Changes last until the window closes"
	if path := s.store.Path(); path != "" {
		place = "Kept in " + path
	}
	u.Label(b.TakeRight(b.W*0.48), place, u.Note.In(u.Faint).Right())
	prompts := []ui.Prompt{{Key: "Escape", Pad: "PadB", Does: "Back"}, {Key: "PageDown", Pad: "PadRB", Does: "Next page"}}
	if s.shell.Session != nil {
		prompts = append(prompts, ui.Prompt{Key: "Space", Pad: "PadX", Does: "Play or pause"})
	}
	if r := s.focused; r != nil && s.changed(r) {
		prompts = append(prompts, r.resetPrompt())
	}
	u.Prompts(b, prompts...)
}

func (s *screen) turnPage(u *ui.Context) {
	turn := func(by int) func() {
		return func() {
			s.page = (s.page + by + len(s.pages)) % len(s.pages)
			u.Focus(s.pages[s.page].name)
		}
	}
	shell.Obey(u, []shell.Command{
		{Keys: []string{"PageDown", "Ctrl+Tab", "PadRB"}, Do: turn(1)}, {Keys: []string{"PageUp", "Ctrl+Shift+Tab", "PadLB"}, Do: turn(-1)},
	})
}

// runPages lists them. Keys open the one that they move to, and the mouse the one that it clicks.
func (s *screen) runPages(u *ui.Context, b ink.Box) {
	const height = 40
	for i, p := range s.pages {
		line := b.TakeTop(height)
		if i != s.page { // so that keys which leave the rows come back to their page
			if u.Area(p.name, line).Pressed {
				s.page = i
				u.Focus(p.name)
			}
		} else if state := u.Control(p.name, line); state.Focused {
			s.steerPages(u, state)
		}
		words, mark := u.Heading.In(u.Dim), u.Faint
		if i == s.page {
			words, mark = u.Heading, u.Accent
			if u.FocusIn(line) {
				u.Rect(line, ink.Across(line, u.Accent.Fade(0.2), u.Accent.Fade(0.02)))
			} else {
				u.Rect(line, ink.Across(line, u.Raised, u.Raised.Fade(0.1)))
			}
			u.Rect(ink.B(line.X, line.Y, 3, line.H), ink.Flat(u.Accent))
		} else if u.Live() && line.Holds(u.Pointer) {
			words = u.Heading
		}
		line = line.Pad(ui.Margin, 0)
		u.Glyph(p.glyph, line.TakeLeft(34).At(0.4, 0.5), 18, mark)
		if dot := line.TakeRight(ui.Gap); slices.ContainsFunc(p.rows, s.changed) {
			u.Disc(dot.Mid(), 2.5, ink.Flat(u.Accent))
		}
		u.Label(line, p.name, words)
	}
}

func (s *screen) steerPages(u *ui.Context, state ui.State) {
	switch {
	case u.Moved(ui.Up):
		s.page = max(s.page-1, 0)
	case u.Moved(ui.Down):
		s.page = min(s.page+1, len(s.pages)-1)
	case state.Keyed, u.Moved(ui.Right):
		u.Focus(s.pages[s.page].rows[0].Label())
		return
	}
	u.Focus(s.pages[s.page].name)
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
