package viewer

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/internal/studio/reload"
	"github.com/v4preview/v4preview/internal/studio/settings"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/theatre"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// pause stops the show, and opens the menu.
func (v *Viewer) pause() {
	v.shell.Push("pause", shell.Dialog, &menu{Viewer: v, wasPlaying: !v.session.Deck.View().Paused})
	v.session.Deck.Pause()
}

// menu is a sheet at the left of the window.
type menu struct {
	*Viewer
	wasPlaying bool
	begun      bool
	scroll     ui.Scroll
}

type item struct {
	ui.Prompt // its keys are those that do the same in the viewer
	glyph     ui.Glyph
	do        func()
}

// resume closes the menu, and leaves the show as the menu found it.
func (m *menu) resume() {
	if m.shell.Pop(); m.wasPlaying {
		m.session.Deck.Play()
	}
}

func (m *menu) items() [][]item {
	then := func(do func()) func() {
		return func() {
			m.resume()
			do()
		}
	}
	of := func(does, key, pad string, glyph ui.Glyph, do func()) item {
		return item{ui.Prompt{Key: key, Pad: pad, Does: does}, glyph, do}
	}
	compare, fullscreen := "Compare", "Fullscreen"
	if m.compare.Active() {
		compare = "Stop comparing"
	}
	if m.shell.Fullscreen {
		fullscreen = "Leave fullscreen"
	}
	return [][]item{{
		of("Resume", "Escape", "PadB", ui.Play, m.resume),
		of("Restart", "R", "", ui.ToStart, then(m.session.Deck.Restart)),
		of("Take control", "", "PadStart", ui.Gamepad, then(m.Cockpit.Toggle)),
	}, {
		of("Audition", "A", "", boltGlyph, then(m.audition)),
		of(compare, "C", "", compareGlyph, then(m.compare.Toggle)),
		of("Photo mode", "K", "", cameraGlyph, then(m.photo)),
		of("Theatre", "V", "", theatre.Glyph, then(m.toggleTheatre)),
	}, {
		of("Edit the scene", "Ctrl+E", "", ui.Pencil, then(func() { reload.Edit(m.shell) })),
		of("Open a scene", "", "", ui.Folder, func() { front.Browse(m.shell) }),
		of("Settings", "", "", ui.Sliders, func() { settings.OpenOver(m.shell, m.Cockpit.Rebind) }),
		of("Keys", "H", "", keysGlyph, m.help),
		of(fullscreen, "F", "", cornersGlyph, m.toggleFullscreen),
	}, {
		of("Home", "", "", homeGlyph, m.shell.Home),
		of("Quit", "Q", "", ui.Power, m.quit),
	}}
}

func (m *menu) Run(u *ui.Context) {
	const width, margin, row, apart = 360, 28, 35, 17
	rest := u.Screen
	sheet := rest.TakeLeft(width)
	u.Rect(rest, ink.Across(rest, u.Ground.Fade(0.8), u.Ground.Fade(0.35)))
	outside := u.Area("Outside", rest)
	u.Rect(sheet, ink.Flat(u.Panel))
	u.Rect(sheet.TakeRight(1), ink.Flat(u.Hover))
	m.drawHeading(u, sheet.TakeTop(150).Pad(margin, 0))
	u.Prompts(sheet.TakeBottom(52).Pad(margin, 0),
		ui.Prompt{Key: "Enter", Pad: "PadA", Does: "Choose"}, ui.Prompt{Key: "Escape", Pad: "PadB", Does: "Back"})

	if !m.begun && u.Live() {
		m.begun = true
		u.Focus("Resume")
	}
	var chosen func()
	groups := m.items()
	height := float32(row*len(slices.Concat(groups...)) + apart*(len(groups)-1))
	u.Scroll(sheet, "Menu", &m.scroll, height, func(b ink.Box) {
		b = b.Pad(margin-ui.Margin, 0)
		for i, group := range groups {
			if i > 0 {
				u.Rect(b.TakeTop(apart).Centre(b.W-2*ui.Margin, 1), ink.Flat(u.Rule))
			}
			for _, it := range group {
				if it.run(u, b.TakeTop(row)) {
					chosen = it.do
				}
			}
		}
	})
	if chosen != nil {
		chosen()
	} else if outside.Pressed {
		m.resume()
	}
}

// run draws a row, and reports whether it was chosen or its key was struck.
func (it *item) run(u *ui.Context, b ink.Box) bool {
	s := u.Control(it.Does, b)
	u.MenuItem(b, ui.MenuItem{Label: it.Does, Detail: u.KeyOf(it.Prompt), Glyph: it.glyph, Size: u.Heading.Size, Tint: u.Accent, Lit: s.Focused})
	return s.Clicked || (it.Key != "" && u.Took(it.Key)) || (it.Pad != "" && u.Took(it.Pad))
}

// drawHeading says what is paused, and where.
func (m *menu) drawHeading(u *ui.Context, b ink.Box) {
	view := &m.session.View
	b.TakeTop(26)
	u.Label(b.TakeTop(18), "PAUSED", u.Caption.In(u.Accent))
	u.Label(b.TakeTop(32), m.session.Title(), u.Title)
	u.Label(b.TakeTop(18), cmp.Or(view.Scene.Cell.Title, view.Scene.CellID)+" · "+m.session.Name, u.Note)
	track, times := b.TakeTop(22).Centre(b.W, 3).By(0, 3), b.TakeTop(18)
	u.Rect(track, ink.Flat(u.Hover))
	u.Label(times, ui.Timecode(view.Frame.Time()), u.Code.In(u.Dim))
	if s := m.session.Survey; s != nil && s.Length > 0 {
		u.Rect(track.Part(float32(view.Frame.Time())/float32(s.Length)), ink.Flat(u.Accent))
		u.Label(times, ui.Timecode(s.Length), u.Code.In(u.Faint).Right())
	}
}
