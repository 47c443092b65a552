package front

import (
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/release"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/settings"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const (
	menuWidth = 330
	tour      = library.BuiltIn + "tour"
)

// Home returns the first screen, which is a shell.Page.
func Home(sh *shell.Shell) shell.Screen { return &home{shell: sh} }

type home struct {
	shell  *shell.Shell
	latest library.Entry // of the recent scenes; it has only a Name until it has been looked into
}

func (h *home) Run(u *ui.Context) {
	u.Rect(u.Screen, ink.Flat(u.Ground))
	room := page(u)
	column := room.TakeLeft(menuWidth)
	h.runArt(u, ink.B(room.X+2*ui.Gap, 0, u.Screen.W-room.X-2*ui.Gap+1, room.H))

	const markHeight, itemHeight, apart = 150, 44, 18
	main, rest := h.items()
	column = column.Centre(column.W, markHeight+float32(len(main))*itemHeight+apart+float32(len(rest))*(itemHeight-6))
	drawWordmark(u, column.TakeTop(markHeight))
	for _, it := range main {
		it.run(u, column.TakeTop(itemHeight), 18, u.Accent)
	}
	u.Rect(column.TakeTop(apart).Centre(column.W, 1), ink.Across(column, u.Rule, u.Rule.Fade(0.2)))
	for _, it := range rest {
		it.run(u, column.TakeTop(itemHeight-6), 15, u.Accent)
	}
	foot := runFoot(u, choose(), prompt{"O", "PadY", "Open a scene", func() { Browse(h.shell) }})
	u.Label(foot, "Drop a scene or a folder on the window to open it · Version "+release.Version, u.Note.In(u.Faint).Right())
	if u.Live() {
		greet(h.shell, u)
	}
}

func drawWordmark(u *ui.Context, b ink.Box) {
	const radius = 44
	b = b.TakeTop(2 * radius)
	drawLogo(u, b.TakeLeft(2*radius).At(0.5, 0.5), radius)
	at := b.At(0, 0.5).By(ui.Margin, 6)
	u.Text("preview", at, sized(u.Display, 46).Spaced(-1))
	u.Text("SEE IT. HEAR IT. ASK WHY.", at.By(2, 28), u.Caption.In(u.Dim).Spaced(1.1))
}

func (h *home) items() (main, rest []item) {
	sh, stock := h.shell, stockOf(h.shell)
	if h.followLatest(); h.latest.Name != "" {
		main = append(main, item{"Continue", h.latest.Label(), ui.Play, func() { sh.Open(h.latest.Name) }})
	}
	var cells, length string
	if len(stock.Cells) > 0 {
		cells = prose.Count(len(stock.Cells), "game")
	}
	for _, e := range stock.Scenes {
		if e.Name == tour {
			length = clock(e.Length)
		}
	}
	return append(main,
			item{"Cells", cells, cellsGlyph, func() { openCells(sh) }},
			item{"Scenes", "Built-in, yours and recent", ui.Folder, func() { Browse(sh) }},
			item{programmeTitle, "", lessonGlyph, func() { openProgramme(sh) }},
			item{"Watch the tour", length, ui.Film, func() { sh.Open(tour) }},
			item{"New scene", "", newGlyph, func() { openStarter(sh, "", workingFolder()) }},
		), []item{
			{"Settings", "", ui.Sliders, func() { settings.Open(sh) }},
			{"What's new", "", newsGlyph, func() { openNews(sh, false) }},
			{"Quit", "", ui.Power, func() { sh.Quitting = true }},
		}
}

func (h *home) followLatest() {
	recent := h.shell.Prefs.Recent
	if len(recent) == 0 {
		h.latest = library.Entry{}
	} else if name := recent[0]; name != h.latest.Name {
		h.latest = library.Entry{Name: name}
		go func() {
			e := library.Peek(name)
			if e.Name = name; e.Kind == library.Missing {
				e.Title = filepath.Base(name) + " (missing)"
			}
			h.shell.Post(func() {
				if h.latest.Name == name {
					h.latest = e
				}
			})
		}()
	}
}

// runArt draws the cells as one picture. A click on one is a short cut to its page.
func (h *home) runArt(u *ui.Context, b ink.Box) {
	const most, inRow = 12, 4
	cells := posters(stockOf(h.shell), most)
	for i, p := range panes(b, len(cells), max((len(cells)+inRow-1)/inRow, 1)) {
		c, light := cells[i], float32(0.93)
		s := u.Area(c.ID+" art", p.upright)
		if s.Hovered {
			light = 1
		}
		drawArt(u, h.shell, c.Cell, p.outline, p.box, light)
		foot := p.box.At(0, 1)
		u.Fill(p.below(96), ink.Ramp(foot, u.Ground.Fade(0.9), foot.By(0, -96), u.Ground.Fade(0)))
		tick := foot.By(20, -17)
		u.Fill([]ink.Pt{tick.By(14*lean, -14), tick.By(14*lean+4, -14), tick.By(4, 0), tick}, ink.Flat(c.Accent))
		u.Text(strings.ToUpper(library.Name(c.Cell)), tick.By(15, -2.5), sized(u.Caption, 12).In(u.Bright).Spaced(1.4).Fit(p.upright.W-48))
		if s.Hovered {
			u.Loop(p.outline, 2, ink.Flat(c.Accent))
		}
		if s.Clicked {
			openCell(h.shell, c)
		}
	}
}
