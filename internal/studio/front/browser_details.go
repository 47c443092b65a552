package front

import (
	"path/filepath"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// runDetails tells of the entry at the cursor, over what can be done with it.
func (b *browser) runDetails(u *ui.Context, box ink.Box, e library.Entry) {
	box = box.Inset(ui.Gap)
	art, stock := box.TakeTop(box.W*9/16), stockOf(b.shell)
	if cell := stock.Cell(e.Cell); e.Clips {
		drawMosaic(u, b.shell, art, 2)
	} else if cell != nil {
		drawArt(u, b.shell, cell, art.Round(ui.Corner), art, 1)
	} else {
		u.Fill(art.Round(ui.Corner), ink.Flat(u.Raised))
		u.Glyph(glyphOf(e.Kind), art.Mid(), 48, u.Faint)
	}
	box = box.Inset(ui.Gap)
	b.runButtons(u, box.TakeBottom(34), e)
	box.TakeBottom(ui.Gap)
	box.TakeTop(4)
	u.Label(box.TakeTop(28), e.Label(), sized(u.Title, 18))
	box.TakeTop(4)
	fact := func(name, value string, t ink.Type) {
		if value != "" {
			row := box.TakeTop(21)
			u.Label(row.TakeLeft(62), name, u.Note.In(u.Faint))
			u.Label(row, value, t)
		}
	}
	plain := u.Note.In(u.Bright)
	fact("Kind", string(e.Kind), plain)
	if !e.Clips {
		fact("Cell", titleOfCell(stock, e.Cell), plain)
	}
	if e.Length > 0 {
		fact("Length", clock(e.Length)+" of world time", plain)
	}
	if name, builtIn := strings.CutPrefix(e.Name, library.BuiltIn); builtIn {
		fact("Built in", name, u.Code)
	} else {
		fact("Folder", source.Tail(filepath.Dir(e.Name), int((box.W-62)/u.Measure("0", u.Code))), u.Code)
	}
	if !e.Modified.IsZero() {
		fact("Saved", e.Modified.Format("2 Jan 2006, 15:04"), plain)
	}
	u.Rect(box.TakeTop(2*ui.Gap+1).Centre(box.W, 1), ink.Flat(u.Rule))
	about := strings.ReplaceAll(e.About, e.Name, e.Base())
	if e.Kind != library.Folder && !e.Opens() && (e.Kind != library.Pack || b.shell.Session == nil) {
		about = explain(e)
	}
	u.Paragraph(&box, about, u.Note)
}

func (b *browser) runButtons(u *ui.Context, box ink.Box, e library.Entry) {
	open := ui.Button{Label: "Open", Glyph: ui.Play, Primary: true}
	switch {
	case e.Kind == library.Folder:
		open.Glyph = ui.Folder
	case e.Kind == library.Pack && b.shell.Session != nil:
		open.Label, open.Glyph = "Apply to the open scene", packGlyph
	case !e.Opens():
		open.Label = ""
	}
	if b.tab == recentTab {
		forget := box
		if open.Label != "" {
			forget = box.TakeRight(96)
			box.TakeRight(ui.Gap)
		}
		if u.Button(forget, ui.Button{Label: "Forget", Tip: "Take it off this list. The file stays."}) {
			b.forget(e)
		}
	}
	if open.Label != "" && u.Button(box, open) {
		b.open(e)
	}
}
