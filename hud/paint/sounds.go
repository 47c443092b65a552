package paint

import (
	"slices"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/captions"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

const soundsWidth, soundPitch, soundSize = 440, 56, 30

// sounds draws the captions of sounds, in a room of their own that is clear of the widgets and of the subtitles' room.
func (f *frame) sounds(layout *hud.Layout, safe ink.Box, bar float32) {
	if len(f.view.Sounds) == 0 {
		return
	}
	subtitles := f.subtitleSeat(layout, safe, bar)
	seat := f.seating.Beside(subtitles, soundsWidth, captions.Rows*soundPitch)
	seat.Key = "captions"
	edge := float32(1)
	if room := f.room(safe); room.Enlarged() && seat.Mid().X < safe.W/2 {
		edge = 0
	}
	f.sit(&seat, layout, func(f *frame) {
		for _, s := range slices.Backward(f.view.Sounds) {
			f.sound(&s, edge)
		}
	})
}

// sound hangs a caption from the left or the right of the box, as edge is 0 or 1: words in brackets, as is the custom for what is not speech,
// and a dial. An urgent one has a bar at its left, as well as its colour. An enlarged one that is wider than the box shrinks to fit it.
func (f *frame) sound(s *captions.Shown, edge float32) {
	const padding, height, dial = 16, soundPitch - 4, 60
	words, color, text := f.subtitleType(), f.theme.Text, "["+s.Text+"]"
	if s.Far() {
		text = "[" + s.Text + ", far]"
	}
	if s.Urgency == captions.High {
		color = lighter(f.theme.Warning, 0.3)
	}
	words.Size, words.Color = soundSize, color
	fit := f.fitting(f.Measure(text, words) + padding + dial)
	words.Room = f.box.W/fit - padding - dial
	width := f.Measure(text, words) + padding + dial
	f.Within(f.box.At(edge, 0).By((1-edge)*width*fit, s.Place*soundPitch), fit, s.Opacity, func() {
		f.subtitlePlate(ink.B(-width, 0, width, height))
		if s.Urgency == captions.High {
			f.Rect(ink.B(-width, 0, 6, height), ink.Flat(color))
		}
		f.Text(text, ink.P(padding-width, 36), words)
		f.Within(ink.P(-dial/2, height/2), 1, 1, func() { f.soundDial(s.Marks, color) })
	})
}

// soundDial has the listener at its middle. A near sound is a solid arrowhead, a far one an open one, and one from all round a ring.
func (f *frame) soundDial(marks []captions.Mark, color units.Color) {
	var middle ink.Pt
	f.Disc(middle, 3, ink.Flat(color))
	if len(marks) == 0 {
		f.Loop(ink.Circle(middle, 10), 2.5, ink.Flat(color))
		f.Loop(ink.Circle(middle, 18), 2.5, ink.Flat(color))
		return
	}
	f.Loop(ink.Circle(middle, 22), 1.5, ink.Flat(color.Fade(0.3)))
	for i, m := range marks {
		pen, tip := ink.Flat(color.Fade(m.Opacity*uncovered(marks, i))), ink.Dial(m.Bearing, 22)
		if m.Far {
			f.Line(3.5, pen, ink.Dial(m.Bearing-0.65, 15), ink.Dial(m.Bearing, 20), ink.Dial(m.Bearing+0.65, 15))
		} else {
			f.Fill([]ink.Pt{tip, ink.Dial(m.Bearing+1, 12), ink.Dial(m.Bearing, 8), ink.Dial(m.Bearing-1, 12)}, pen)
		}
	}
}

// uncovered returns how much of a mark shows. Arrowheads that overlap point nowhere, so a far one gives way to a near one beside it,
// and of two alike the later does.
func uncovered(marks []captions.Mark, i int) float32 {
	shows, m := float32(1), marks[i]
	for j, other := range marks {
		if m.Far && !other.Far || m.Far == other.Far && j < i {
			shows *= 1 - other.Opacity*geom.Smooth(1.45, 1.3, geom.Abs(geom.Turn(m.Bearing, other.Bearing)))
		}
	}
	return shows
}
