package front

import (
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/prose"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// cells is the page with a card for each.
type cells struct {
	shell  *shell.Shell
	scroll ui.Scroll
}

func openCells(sh *shell.Shell) { sh.Push("cells", shell.Page, &cells{shell: sh}) }

func (s *cells) Run(u *ui.Context) {
	const gap, wordsHeight, rim = 20, 96, 6 // the rim leaves the focus room for its ring
	u.Rect(u.Screen, ink.Flat(u.Ground))
	room, all := page(u), stockOf(s.shell).Cells
	u.Label(runHead(u, &room, "Cells", s.shell.Pop).By(0, 4), "Each is one of V4's games, with its own camera, look, HUD, controls and music.", u.Body.In(u.Faint))
	columns := max(int(room.W/400), 3)
	if len(all) > 2*columns {
		columns++
	}
	rows, width := (len(all)+columns-1)/columns, (room.W+gap)/float32(columns)-gap
	height := width*9/16 + wordsHeight
	if rows <= 2 {
		height = min(height, (room.H-2*gap-rim)/2)
	}
	u.Scroll(room.Pad(-rim, 0), "Cards", &s.scroll, float32(rows)*(height+gap)+rim, func(content ink.Box) {
		for i, c := range all {
			card := ink.B(content.X+rim, content.Y+rim+float32(i/columns)*(height+gap), content.W-2*rim, height).Cell(i%columns, columns, gap)
			u.Scope(c.ID, func() { s.runCard(u, card, wordsHeight, c) })
		}
	})
	runFoot(u, choose(), back(s.shell.Pop))
}

func (s *cells) runCard(u *ui.Context, b ink.Box, wordsHeight float32, c library.Cell) {
	const corner = 2 * ui.Corner
	state, face, light := u.Control(library.Name(c.Cell), b), u.Panel, float32(0.82)
	if state.Clicked {
		openCell(s.shell, c)
	}
	if b.Meet(u.Screen).H == 0 { // so that its picture is not decoded until it is seen
		return
	}
	if state.Focused {
		face, light = u.Raised, 1
		u.Loop(b.Inset(-3).Round(corner+3), 2, ink.Flat(u.Accent))
	}
	art := b
	words := art.TakeBottom(wordsHeight)
	u.Fill(b.Round(corner), ink.Flat(face))
	outline := art.Round(corner) // of which the lower corners are made square
	drawArt(u, s.shell, c.Cell, append(append(outline[:5:5], art.At(1, 1), art.At(0, 1)), outline[15:]...), art, light)
	u.Rect(ink.B(words.X, words.Y-1, words.W, 2), ink.Flat(c.Accent))

	words = words.Pad(16, 10)
	head := words.TakeTop(28)
	head.TakeLeft(u.Label(head, library.Name(c.Cell), sized(u.Title, 18)) + ui.Gap)
	u.Label(head, c.ID, u.Code.In(u.Faint).Right())
	u.Label(words.TakeTop(20), c.Blurb, u.Body.In(u.Dim))
	foot := words.TakeBottom(22)
	if len(c.Scenes) == 0 {
		u.Label(foot, "No scenes yet. Start one from here.", u.Note.In(u.Faint))
		return
	}
	foot.TakeRight(u.Label(foot, prose.Count(len(c.Scenes), "scene"), u.Note.In(u.Faint).Right()) + ui.Gap)
	u.Glyph(ui.Play, foot.TakeLeft(17).At(0.25, 0.5), 11, c.Accent)
	u.Label(foot, c.Scenes[0].Label(), u.Note.In(c.Accent))
}

// cell is the page of one, with its scenes.
type cell struct {
	shell *shell.Shell
	library.Cell
	scroll ui.Scroll
}

func openCell(sh *shell.Shell, c library.Cell) {
	sh.Push("cell "+c.ID, shell.Page, &cell{shell: sh, Cell: c})
}

func (s *cell) Run(u *ui.Context) {
	const width, itemHeight = 400, 40
	drawBackdrop(u, func(b ink.Box) { drawArt(u, s.shell, s.Cell.Cell, b.Cut(0), b, 1) })
	room := page(u)
	column := room.TakeLeft(width)
	runHead(u, &column, "", s.shell.Pop)
	u.Label(ink.B(column.X, ui.Margin, width, headHeight-ui.Margin), "CELL", u.Caption.In(s.Accent).Spaced(1.4))
	u.Label(column.TakeTop(56), library.Name(s.Cell.Cell), sized(u.Display, 42).Spaced(-0.6))
	blurb := column.TakeTop(72)
	u.Paragraph(&blurb, s.Blurb, sized(u.Body, 16).In(u.Dim))
	start := func() { openStarter(s.shell, s.ID, workingFolder()) }
	column.TakeBottom(ui.Margin)
	u.Scroll(column, "Its scenes", &s.scroll, float32(len(s.Scenes)+1)*itemHeight+2*ui.Gap, func(b ink.Box) {
		for i, e := range s.Scenes {
			it := item{e.Label(), clock(e.Length), ui.Film, func() { s.shell.Open(e.Name) }}
			if i == 0 && s.HasShowcase {
				it.glyph, it.detail = ui.Play, strings.TrimSuffix("Showcase · "+it.detail, " · ")
			}
			u.Scope(e.Name, func() { it.run(u, b.TakeTop(itemHeight), 15, s.Accent) })
		}
		if len(s.Scenes) > 0 {
			u.Rect(b.TakeTop(2*ui.Gap).Centre(b.W, 1), ink.Across(b, u.Rule, u.Rule.Fade(0)))
		}
		item{"New scene of this cell", "", newGlyph, start}.run(u, b.TakeTop(itemHeight), 15, s.Accent)
	})
	runFoot(u, choose(), back(s.shell.Pop), prompt{"N", "PadY", "New scene", start})
}

func titleOfCell(stock library.Stock, id string) string {
	if c := stock.Cell(id); c != nil {
		return library.Name(c)
	}
	return id
}
