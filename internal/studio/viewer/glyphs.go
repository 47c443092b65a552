package viewer

import "github.com/v4preview/v4preview/internal/studio/ui"

func menuGlyph(s ui.Sketch) {
	for _, y := range [...]float32{3, 7, 11} {
		s.Bar(2, y, 12, 2)
	}
}

func boltGlyph(s ui.Sketch) { s.Fill(9.8, 1, 3, 9.2, 7.2, 9.2, 6.2, 15, 13, 6.8, 8.8, 6.8) }

func compareGlyph(s ui.Sketch) {
	s.Loop(1.75, 3.75, 14.25, 3.75, 14.25, 12.25, 1.75, 12.25)
	s.Bar(8, 4, 6, 8)
	s.Line(8, 1.5, 8, 14.5)
}

func cameraGlyph(s ui.Sketch) {
	s.Loop(1.75, 4.75, 4.8, 4.75, 6, 2.75, 10, 2.75, 11.2, 4.75, 14.25, 4.75, 14.25, 13.25, 1.75, 13.25)
	s.Ring(8, 8.7, 2.2)
}

func inspectorGlyph(s ui.Sketch) {
	s.Loop(1.75, 2.75, 14.25, 2.75, 14.25, 13.25, 1.75, 13.25)
	s.Bar(10, 3, 4, 10)
}

func cornersGlyph(s ui.Sketch) {
	s.Line(2.25, 6, 2.25, 2.25, 6, 2.25)
	s.Line(10, 2.25, 13.75, 2.25, 13.75, 6)
	s.Line(13.75, 10, 13.75, 13.75, 10, 13.75)
	s.Line(6, 13.75, 2.25, 13.75, 2.25, 10)
}

func keysGlyph(s ui.Sketch) {
	s.Loop(0.75, 3.75, 15.25, 3.75, 15.25, 13.25, 0.75, 13.25)
	for _, x := range [...]float32{3, 7, 11} {
		s.Bar(x, 6, 2, 2)
	}
	s.Bar(5, 10, 6, 1)
}

func tierGlyph(s ui.Sketch) {
	s.Bar(2, 10, 3, 4)
	s.Bar(6, 6, 3, 8)
	s.Bar(10, 2, 3, 12)
}

func homeGlyph(s ui.Sketch) {
	s.Loop(8, 2, 13.75, 7, 13.75, 13.75, 2.25, 13.75, 2.25, 7)
	s.Bar(7, 9, 2, 5)
}
