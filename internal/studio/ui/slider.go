package ui

import (
	"math"

	"github.com/v4preview/v4preview/internal/ink"
)

// Range is what a Slider can be set to.
type Range struct {
	Least, Most float64
	Step        float64 // that it keeps to, and that a key moves it by
	Usual       float64 // where it is filled from, and where a double click or Confirm puts it
}

func (r Range) share(value float64) float32 {
	return float32(min(max((value-r.Least)/(r.Most-r.Least), 0), 1))
}

// nearest returns a value on a Step, as it would be written: 0.3 and not 0.30000000000000004, and never -0.
func (r Range) nearest(value float64) float64 {
	if r.Step > 0 {
		value = math.Round(math.Round(value/r.Step)*r.Step*1e9) / 1e9
	}
	if value = min(max(value, r.Least), r.Most); value == 0 {
		return 0
	}
	return value
}

// Slider draws a bare track, and reports whether its value was changed.
func (u *Context) Slider(b ink.Box, label string, r Range, value *float64) bool {
	s := u.Control(label, b)
	u.Ring(b, s)
	return u.slide(b.Pad(7, 0), s, r, value)
}

// Dial draws a row with a label, a Slider, and its value in words.
func (u *Context) Dial(b ink.Box, label, words string, r Range, value *float64) bool {
	s := u.Control(label, b)
	u.Highlight(b, s)
	b = b.Pad(Gap, 0)
	name := b.TakeLeft(b.W * 0.36)
	u.Label(name, label, u.Body)
	u.Label(b.TakeRight(58), words, u.Code.In(u.Dim).Right())
	s.Held = s.Held && b.Holds(u.pressedOn)
	return u.slide(b.Pad(7, 0), s, r, value)
}

func (u *Context) slide(b ink.Box, s State, r Range, value *float64) bool {
	was := *value
	set := func(to float64) { *value = r.nearest(to) }
	switch {
	case s.Twice, s.Keyed:
		*value = r.Usual
	case s.Held && !u.twice:
		set(r.Least + float64((u.Pointer.X-b.X)/max(b.W, 1))*(r.Most-r.Least))
	case s.Focused && u.Moved(Left):
		set(was - r.Step)
	case s.Focused && u.Moved(Right):
		set(was + r.Step)
	}
	track, from, to := b.Centre(b.W, 3), r.share(r.Usual), r.share(*value)
	u.Rect(track, ink.Flat(u.Hover.Mix(u.Bright, 0.06)))
	u.Rect(ink.B(track.X+track.W*min(from, to), track.Y, track.W*max(from-to, to-from), track.H), ink.Flat(u.Accent))
	knob := u.Dim
	if s.Hovered || s.Held || s.Ringed {
		knob = u.Bright
	}
	u.Disc(track.At(to, 0.5), 5.5, ink.Flat(knob))
	return *value != was
}
