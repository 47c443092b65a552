// Package theatre is the viewer's panel for watching a scene or a replay in other ways than it was played.
package theatre

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// section is one tab of the panel.
type section interface{ run(p *ui.Page) }

// A section may be any of these too.
type (
	// dresser changes the picture before it is hung, whether or not the panel is open.
	dresser interface{ dress(p *easel.Picture) }
	// handler works on the picture, in its frame, while its tab is in front.
	handler interface {
		handle(u *ui.Context, frame ink.Box)
	}
	// commander has keys, which work whether or not the panel is open.
	commander interface{ commands() []shell.Command }
)

type tab struct {
	name string
	section
	scroll ui.Scroll
	height float32 // as last drawn
}

// Theatre is the panel, and all that has been set up in it for the open scene.
type Theatre struct {
	Open bool

	tabs  []tab
	front int
}

// New returns that of the open scene.
func New(sh *shell.Shell) *Theatre {
	return &Theatre{tabs: []tab{
		{name: "Cameras", section: newCameras(sh)},
		{name: "Ghost", section: &ghosts{shell: sh}},
		{name: "Coach", section: newCoaching(sh)},
		{name: "Spectate", section: &spectating{sh.Session}},
	}}
}

// Run implements shell.Panel.
func (t *Theatre) Run(u *ui.Context, b ink.Box) {
	u.Rect(b, ink.Flat(u.Panel))
	u.Rect(b.TakeLeft(1), ink.Flat(u.Rule))
	var names []string
	for _, tab := range t.tabs {
		names = append(names, tab.name)
	}
	u.Tabs(b.TakeTop(34), names, &t.front)
	tab := &t.tabs[t.front]
	u.Scope(tab.name, func() {
		u.Scroll(b, tab.name, &tab.scroll, tab.height, func(content ink.Box) {
			p := &ui.Page{Context: u, Rest: content.Pad(ui.Gap, 0)}
			p.Rest.H = 1e4
			if tab.run(p); tab.height != p.Rest.Y-content.Y+ui.Gap {
				tab.height = p.Rest.Y - content.Y + ui.Gap
				u.WakeIn(0)
			}
		})
	})
}

// Dress lays what has been set up over a picture of the show.
func (t *Theatre) Dress(p *easel.Picture) {
	for _, tab := range t.tabs {
		if d, ok := tab.section.(dresser); ok {
			d.dress(p)
		}
	}
}

// Handle gives the picture, in its frame, to the tab in front.
func (t *Theatre) Handle(u *ui.Context, frame ink.Box) {
	if h, ok := t.tabs[t.front].section.(handler); ok && t.Open {
		h.handle(u, frame)
	}
}

// Commands lists its keys.
func (t *Theatre) Commands() (commands []shell.Command) {
	for _, tab := range t.tabs {
		if c, ok := tab.section.(commander); ok {
			commands = append(commands, c.commands()...)
		}
	}
	return commands
}

// Glyph is the theatre's: a picture with an inset.
func Glyph(s ui.Sketch) {
	s.Loop(1.25, 2.75, 14.75, 2.75, 14.75, 13.25, 1.25, 13.25)
	s.Bar(8, 8, 5, 3.5)
}
