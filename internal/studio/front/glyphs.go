package front

import (
	"github.com/v4preview/v4preview/internal/studio/library"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

func cellsGlyph(s ui.Sketch) {
	for _, at := range [...][2]float32{{2, 2}, {9.5, 2}, {2, 9.5}, {9.5, 9.5}} {
		x, y := at[0], at[1]
		s.Loop(x, y, x+4.5, y, x+4.5, y+4.5, x, y+4.5)
	}
}

func replayGlyph(s ui.Sketch) {
	s.Arc(8, 8, 5.5, -0.9, 4.3)
	s.Fill(1.6, 2, 6.2, 6, 1.6, 6.8)
	s.Dot(8, 8, 1.6)
}

func packGlyph(s ui.Sketch) {
	s.Loop(8, 1.7, 14, 4.7, 14, 11.3, 8, 14.3, 2, 11.3, 2, 4.7)
	s.Line(2, 4.7, 8, 7.7, 14, 4.7)
	s.Line(8, 7.7, 8, 14.3)
}

func fileGlyph(s ui.Sketch) { s.Loop(3.5, 1.8, 9.5, 1.8, 12.8, 5, 12.8, 14.2, 3.5, 14.2) }

func newGlyph(s ui.Sketch) {
	s.Line(8, 2.5, 8, 13.5)
	s.Line(2.5, 8, 13.5, 8)
}

func upGlyph(s ui.Sketch) {
	s.Line(8, 13.5, 8, 3)
	s.Line(3.5, 7.2, 8, 2.7, 12.5, 7.2)
}

func newsGlyph(s ui.Sketch) {
	s.Loop(8, 1.8, 9.7, 6.3, 14.2, 8, 9.7, 9.7, 8, 14.2, 6.3, 9.7, 1.8, 8, 6.3, 6.3)
}

func glyphOf(kind library.Kind) ui.Glyph {
	switch kind {
	case library.Scene:
		return ui.Film
	case library.Replay, library.Bundle:
		return replayGlyph
	case library.Pack:
		return packGlyph
	case library.Folder:
		return ui.Folder
	case library.Broken, library.Missing:
		return ui.Warning
	default:
		return fileGlyph
	}
}
