package front

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

const rowHeight = 32

// columns are the parts of a row of the browser's list.
type columns struct{ glyph, title, name, cell, length ink.Box }

func columnsOf(row ink.Box) (c columns) {
	row = row.Pad(ui.Margin, 0)
	c.glyph, c.length, c.cell = row.TakeLeft(28), row.TakeRight(56), row.TakeRight(150)
	c.name, c.title = row.TakeRight(row.W*0.42), row
	c.title.W, c.name.W = c.title.W-ui.Margin, c.name.W-ui.Margin
	return c
}

// runList reports whether the entry at the cursor is to be opened. A single click only shows its details.
func (b *browser) runList(u *ui.Context, box ink.Box) (opened bool) {
	head := box.TakeTop(30)
	if b.listing.Cut {
		u.Label(box.TakeBottom(26).Pad(ui.Margin, 0), fmt.Sprintf("This folder holds more than the %d that are listed. Type the path of any other.", library.MostListed), u.Note.In(u.Accent))
	}
	if len(b.found) == 0 {
		b.drawEmpty(u, box)
		return false
	}
	if float32(len(b.found))*rowHeight > box.H {
		head.TakeRight(10) // as the scroll bar takes from the rows
	}
	c := columnsOf(head)
	u.Label(c.title, "TITLE", u.Caption)
	u.Label(c.name, "NAME", u.Caption)
	u.Label(c.cell, "CELL", u.Caption)
	u.Label(c.length, "LENGTH", u.Caption.Right())
	if i := slices.IndexFunc(b.found, func(e library.Entry) bool { return e.Name == b.cameFrom }); i >= 0 {
		b.list.Cursor = i
		b.list.Show(float32(i)*rowHeight, rowHeight, box.H)
	}
	b.cameFrom = ""
	stock := stockOf(b.shell)
	pick := u.List(box, &b.list, ui.Rows{
		Label: listLabel, Count: len(b.found), Height: rowHeight, Steered: b.searching, Selects: true,
		Draw: func(i int, row ink.Box, s ui.State) { drawRow(u, row, s, b.found[i], stock) },
	})
	return pick.Twice || (pick.Chosen && len(u.In.Keys) > 0)
}

func drawRow(u *ui.Context, row ink.Box, s ui.State, e library.Entry, stock library.Stock) {
	c, title, mark := columnsOf(row), u.Body, u.Faint
	if s.Focused {
		title, mark = u.Strong, u.Accent
	}
	kind := u.Note
	switch e.Kind {
	case library.Broken, library.Missing:
		mark, kind, title = u.Bad, kind.In(u.Bad), title.In(u.Dim)
	case library.Foreign:
		kind, title = kind.In(u.Faint), title.In(u.Faint)
	}
	u.Glyph(glyphOf(e.Kind), c.glyph.At(0.28, 0.5), 16, mark)
	if e.Kind == library.Replay {
		c.title.TakeRight(u.Label(c.title, "Replay", u.Note.In(u.Info).Right()) + ui.Gap)
	}
	if e.Title == "" {
		c.title.W += c.name.W
	} else {
		u.Label(c.name, e.Base(), u.Code.In(u.Faint))
	}
	u.Label(c.title, e.Label(), title)
	u.Label(c.length, clock(e.Length), u.Code.In(u.Dim).Right())
	if e.Clips {
		u.Label(c.cell, "Cut from clips", kind)
		return
	}
	if e.Cell == "" {
		u.Label(c.cell, string(e.Kind), kind)
		return
	}
	if cell := stock.Cell(e.Cell); cell != nil {
		u.Disc(c.cell.TakeLeft(14).At(0.25, 0.5), 3.5, ink.Flat(cell.Accent))
	}
	u.Label(c.cell, titleOfCell(stock, e.Cell), u.Note)
}

func (b *browser) drawEmpty(u *ui.Context, box ink.Box) {
	glyph, what, advice := ui.Glyph(ui.Folder), "No scenes or folders here", "Go up, type another path, or start a new scene here."
	switch {
	case b.reading:
		what, advice = "Reading…", ""
	case b.listing.Err != nil:
		glyph, what, advice = ui.Warning, "This folder cannot be read: "+b.listing.Err.Error(), "Go up, or type another path."
	case len(b.listing.Entries) > 0:
		glyph, what, advice = ui.Lens, "Nothing here matches", "Try fewer words, or another tab."
	case b.tab == recentTab:
		glyph, what, advice = ui.Film, "Nothing has been opened yet", "The scenes that you open will be listed here."
	}
	u.Vacant(box, glyph, what, advice)
}
