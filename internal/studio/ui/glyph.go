package ui

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// Glyph is a small picture, drawn on a grid of 16 by 16.
type Glyph func(Sketch)

// Sketch is what a Glyph draws with. Points are given as x, y, x, y.
type Sketch struct {
	canvas *ink.Canvas
	pen    ink.Pen
}

const glyphStroke = 1.5

func points(xy []float32) []ink.Pt {
	path := make([]ink.Pt, len(xy)/2)
	for i := range path {
		path[i] = ink.P(xy[2*i], xy[2*i+1])
	}
	return path
}

// Line strokes a path.
func (s Sketch) Line(xy ...float32) { s.canvas.Line(glyphStroke, s.pen, points(xy)...) }

// Loop strokes an outline.
func (s Sketch) Loop(xy ...float32) { s.canvas.Loop(points(xy), glyphStroke, s.pen) }

// Fill fills an outline.
func (s Sketch) Fill(xy ...float32) { s.canvas.Fill(points(xy), s.pen) }

// Bar fills an upright rectangle, on whole pixels.
func (s Sketch) Bar(x, y, w, h float32) { s.canvas.Rect(ink.B(x, y, w, h), s.pen) }

// Dot fills a circle.
func (s Sketch) Dot(x, y, radius float32) { s.canvas.Disc(ink.P(x, y), radius, s.pen) }

// Ring strokes a circle.
func (s Sketch) Ring(x, y, radius float32) {
	s.canvas.Loop(ink.Circle(ink.P(x, y), radius), glyphStroke, s.pen)
}

// Arc strokes a part of one, between angles in radians clockwise from straight up.
func (s Sketch) Arc(x, y, radius, from, to float32) {
	s.canvas.Line(glyphStroke, s.pen, ink.Arc(ink.P(x, y), radius, from, to)...)
}

// Glyph draws one at a size about a point.
func (u *Context) Glyph(g Glyph, centre ink.Pt, size float32, color units.Color) {
	u.Within(u.Snap(centre.By(-size/2, -size/2)), size/16, 1, func() { g(Sketch{u.Canvas, ink.Flat(color)}) })
}

// Cross is the Glyph for closing.
func Cross(s Sketch) {
	s.Line(4, 4, 12, 12)
	s.Line(12, 4, 4, 12)
}

// Tick is the Glyph for what went well.
func Tick(s Sketch) { s.Line(3, 8.5, 6.5, 12, 13, 4.5) }

// Warning is the Glyph for what did not.
func Warning(s Sketch) {
	s.Loop(8, 2.2, 14.5, 13.5, 1.5, 13.5)
	s.Line(8, 6.3, 8, 9.6)
	s.Dot(8, 11.4, 0.9)
}

// Lens is the Glyph for searching.
func Lens(s Sketch) {
	s.Ring(7, 7, 4.2)
	s.Line(10.2, 10.2, 14, 14)
}

// Play is the Glyph for playing.
func Play(s Sketch) { s.Fill(4, 2.5, 13.5, 8, 4, 13.5) }

// ChevronLeft is the Glyph for going back.
func ChevronLeft(s Sketch) { s.Line(10, 3.5, 5.5, 8, 10, 12.5) }

// ChevronRight is the Glyph for going on.
func ChevronRight(s Sketch) { s.Line(6, 3.5, 10.5, 8, 6, 12.5) }

// ChevronDown is the Glyph for what is unfolded.
func ChevronDown(s Sketch) { s.Line(3.5, 6, 8, 10.5, 12.5, 6) }

// Folder is the Glyph for a folder.
func Folder(s Sketch) {
	s.Loop(1.75, 3.25, 6, 3.25, 7.6, 5.25, 14.25, 5.25, 14.25, 13.25, 1.75, 13.25)
}

// Sliders is the Glyph for settings.
func Sliders(s Sketch) {
	for i, knob := range [...]float32{11, 5, 9} {
		y := 3.5 + 4.5*float32(i)
		s.Line(2, y, 14, y)
		s.Dot(knob, y, 2)
	}
}

// Power is the Glyph for quitting.
func Power(s Sketch) {
	s.Arc(8, 8.6, 5.4, 0.7, 5.58)
	s.Line(8, 1.6, 8, 8)
}

// ToStart is the Glyph for going back to the start.
func ToStart(s Sketch) {
	s.Bar(3, 3, 2, 10)
	s.Fill(13, 3, 13, 13, 5.5, 8)
}

// Gamepad is the Glyph for a player.
func Gamepad(s Sketch) {
	s.Loop(4, 3.8, 12, 3.8, 13.8, 5.2, 15, 11.2, 14, 12.6, 12.4, 12.4, 10.6, 10.2, 5.4, 10.2, 3.6, 12.4, 2, 12.6, 1, 11.2, 2.2, 5.2)
	s.Dot(5.2, 7, 1.2)
	s.Dot(10.8, 7, 1.2)
}

// Pencil is the Glyph for editing.
func Pencil(s Sketch) { s.Loop(3, 13, 3.6, 10, 10.6, 3, 13, 5.4, 6, 12.4) }

// Picture is the Glyph for the picture.
func Picture(s Sketch) {
	s.Loop(1.75, 2.75, 14.25, 2.75, 14.25, 13.25, 1.75, 13.25)
	s.Fill(2, 13, 6, 7, 9, 10.5, 11, 8.5, 14, 13)
	s.Dot(11, 5.8, 1.1)
}

// Speaker is the Glyph for sound.
func Speaker(s Sketch) {
	s.Fill(2, 6, 5, 6, 8.5, 2.8, 8.5, 13.2, 5, 10, 2, 10)
	s.Arc(8.5, 8, 2.8, 0.8, 2.34)
	s.Arc(8.5, 8, 5.6, 0.8, 2.34)
}

// Film is the Glyph for a scene, or a clip of one.
func Film(s Sketch) {
	s.Loop(1.5, 3, 14.5, 3, 14.5, 13, 1.5, 13)
	s.Fill(6.3, 5.4, 10.8, 8, 6.3, 10.6)
}

// Spark is the Glyph for a cue.
func Spark(s Sketch) { s.Fill(8, 0.5, 10, 6, 15.5, 8, 10, 10, 8, 15.5, 6, 10, 0.5, 8, 6, 6) }

// Speech is the Glyph for a bark.
func Speech(s Sketch) { s.Loop(2, 2.5, 14, 2.5, 14, 11, 8, 11, 4.5, 14, 4.5, 11, 2, 11) }

// Music is the Glyph for music.
func Music(s Sketch) {
	s.Line(5.5, 12, 5.5, 3.5, 13, 2, 13, 10.5)
	s.Dot(3.8, 12.3, 2.4)
	s.Dot(11.3, 10.8, 2.4)
}

// Hourglass is the Glyph for slow motion.
func Hourglass(s Sketch) {
	s.Line(8, 8, 3.5, 2, 12.5, 2, 8, 8)
	s.Fill(8, 7, 13.5, 15, 2.5, 15)
}
