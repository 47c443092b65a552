package timeline

import "github.com/v4preview/v4preview/internal/studio/ui"

func pauseGlyph(s ui.Sketch) {
	s.Bar(4, 3, 3, 10)
	s.Bar(9, 3, 3, 10)
}

func endGlyph(s ui.Sketch) {
	s.Bar(11, 3, 2, 10)
	s.Fill(3, 3, 10.5, 8, 3, 13)
}

func inGlyph(s ui.Sketch) {
	s.Line(7, 3, 3.5, 3, 3.5, 13, 7, 13)
	s.Fill(8, 5, 13, 8, 8, 11)
}

func outGlyph(s ui.Sketch) {
	s.Line(9, 3, 12.5, 3, 12.5, 13, 9, 13)
	s.Fill(8, 5, 8, 11, 3, 8)
}

func loopGlyph(s ui.Sketch) {
	s.Line(2.5, 8.5, 2.5, 6, 4, 4.5, 11, 4.5)
	s.Fill(10.5, 1.5, 14.5, 4.5, 10.5, 7.5)
	s.Line(13.5, 7.5, 13.5, 10, 12, 11.5, 5, 11.5)
	s.Fill(5.5, 8.5, 5.5, 14.5, 1.5, 11.5)
}

func earlierRefusalGlyph(s ui.Sketch) {
	s.Line(4.5, 4.5, 1.5, 8, 4.5, 11.5)
	s.Fill(11, 3.5, 15.5, 8, 11, 12.5, 6.5, 8)
}

func laterRefusalGlyph(s ui.Sketch) {
	s.Line(11.5, 4.5, 14.5, 8, 11.5, 11.5)
	s.Fill(5, 3.5, 9.5, 8, 5, 12.5, 0.5, 8)
}

func zoomOutGlyph(s ui.Sketch) {
	s.Ring(7, 7, 5.2)
	s.Line(11, 11, 14.5, 14.5)
	s.Line(4.5, 7, 9.5, 7)
}

func zoomInGlyph(s ui.Sketch) {
	zoomOutGlyph(s)
	s.Line(7, 4.5, 7, 9.5)
}

func fitGlyph(s ui.Sketch) {
	s.Bar(1, 3, 1.4, 10)
	s.Bar(14, 3, 1.4, 10)
	s.Fill(7, 5, 7, 11, 3, 8)
	s.Fill(9, 5, 13, 8, 9, 11)
}

func flagGlyph(s ui.Sketch) {
	s.Bar(4, 3, 1.4, 11)
	s.Bar(4, 3, 8, 6)
}

func earlierGlyph(s ui.Sketch) { s.Line(9.5, 5, 6.5, 8, 9.5, 11) }

func laterGlyph(s ui.Sketch) { s.Line(6.5, 5, 9.5, 8, 6.5, 11) }

// notchGlyph points up from the foot of a bar.
func notchGlyph(s ui.Sketch) { s.Fill(8, 9, 13, 16, 3, 16) }

func scriptGlyph(s ui.Sketch) {
	for _, y := range [...]float32{3.5, 8, 12.5} {
		s.Dot(2.5, y, 1.2)
		s.Line(6, y, 14.5, y)
	}
}

func dipGlyph(s ui.Sketch) { s.Line(0.5, 4, 3.5, 4, 5.5, 12, 9.5, 12, 13, 4, 15.5, 4) }

func cameraGlyph(s ui.Sketch) {
	s.Loop(1.5, 4, 10, 4, 10, 12, 1.5, 12)
	s.Fill(10, 8, 15.5, 4, 15.5, 12)
}
