// Package settings is the screen that changes the user's settings. Its pages and rows come from their declarations.
package settings

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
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

const accessibility = "ACCESSIBILITY"

type page struct {
	name   string
	glyph  ui.Glyph
	group  string // the heading that it stands under, if any
	rows   []*row
	scroll ui.Scroll
}

type screen struct {
	shell        *shell.Shell
	store        *prefs.Store
	rebind       func() // nil unless a scene is open
	builtIn      content.Written
	difficulties content.Table[engine.Difficulty] // likewise built in
	pages        []*page
	page         int
	begun        bool
	focused      *row // in this pass; nil if no row is
}

// Open puts it on the stack, with no scene open.
func Open(sh *shell.Shell) { OpenOver(sh, nil) }

// OpenOver puts it on the stack, with the open scene's picture in it. rebind opens the dialog of that scene's keys.
func OpenOver(sh *shell.Shell, rebind func()) {
	s := &screen{shell: sh, store: sh.Prefs, rebind: rebind, pages: []*page{
		{name: "Window", glyph: windowGlyph}, {name: "Picture", glyph: ui.Picture}, {name: "Sound", glyph: ui.Speaker},
		{name: controlsPage, glyph: ui.Gamepad}, {name: "Files", glyph: ui.Folder},
		{name: "Subtitles", glyph: subtitlesGlyph, group: accessibility}, {name: "Hearing", glyph: earGlyph, group: accessibility},
		{name: "Vision", glyph: eyeGlyph, group: accessibility}, {name: "Assists", glyph: personGlyph, group: accessibility},
	}}
	if sh.Session == nil {
		src := content.BuiltIn()
		audio.Load(src) // which names the sets of ducks
		s.builtIn, s.difficulties = src.Written(), content.Section[engine.Difficulty](src, "difficulties")
	}
	for _, setting := range prefs.Offered() {
		i := slices.IndexFunc(s.pages, func(p *page) bool { return p.name == setting.Page() })
		if i < 0 {
			i, s.pages = len(s.pages), append(s.pages, &page{name: setting.Page(), glyph: ui.Sliders})
		}
		s.pages[i].rows = append(s.pages[i].rows, &row{Setting: setting})
	}
	s.pages = slices.DeleteFunc(s.pages, func(p *page) bool { return len(p.rows) == 0 })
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
		u.Focus(pagesLabel)
	}
	s.runPages(u, pages, rows)
	s.runRows(u, rows)
	s.drawHelp(u, room)
	if title := head; u.PageTitle(&title, "Settings") || u.Back() {
		s.close()
	}
	s.runFoot(u, foot, head)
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
