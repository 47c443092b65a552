package ui

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// Button is something to click.
type Button struct {
	Label   string
	Glyph   Glyph       // before the label; may be nil
	Bare    bool        // only the Glyph is drawn, and the label is its tip
	Tip     string      // what it does, and its key
	On      bool        // it is a switch, and is on
	Tint    units.Color // while it is on; the accent if left out
	Primary bool        // it is what most people want here
	Quiet   bool        // it has no face until it is pointed at
}

// ButtonWidth returns the width that a Button needs.
func (u *Context) ButtonWidth(b Button) float32 {
	switch {
	case b.Bare:
		return Row + 2
	case b.Glyph != nil:
		return u.Measure(b.Label, u.Strong) + 2*Margin + 18
	}
	return u.Measure(b.Label, u.Strong) + 2*Margin
}

// Button draws one, and reports whether it was clicked.
func (u *Context) Button(box ink.Box, b Button) bool {
	s := u.Control(b.Label, box)
	face, words := u.Raised, u.Body
	switch tint := cmp.Or(b.Tint, u.Accent); {
	case b.Primary:
		face, words = tint, u.Strong.In(u.Ground)
	case b.On:
		face, words = u.Panel.Mix(tint, 0.18), words.In(tint)
	case b.Quiet && !s.Hovered:
		face, words = units.Color{}, words.In(u.Dim)
	}
	if s.Hovered && !s.Held {
		face = face.Mix(u.Bright, 0.08)
	}
	if face.A > 0 {
		u.Fill(box.Round(Corner), ink.Flat(face))
	}
	u.Ring(box, s)
	switch inner := box.Pad(3, 0); {
	case b.Bare:
		u.Glyph(b.Glyph, box.Mid(), 16, words.Color)
		b.Tip = cmp.Or(b.Tip, b.Label)
	case b.Glyph != nil:
		inner.TakeLeft(max(inner.W-u.Measure(b.Label, words)-23, 0) / 2)
		u.Glyph(b.Glyph, inner.TakeLeft(22).At(0.36, 0.5), 16, words.Color)
		u.Label(inner, b.Label, words)
	default:
		u.Label(inner, b.Label, words.Centred())
	}
	if b.Tip != "" {
		u.Tip(box, s, b.Tip)
	}
	return s.Clicked
}

// Switch draws a row with a label and a switch at its right, and reports whether it was changed.
func (u *Context) Switch(b ink.Box, label string, on *bool) bool {
	s := u.Control(label, b)
	if s.Clicked || (s.Focused && ((*on && u.Moved(Left)) || (!*on && u.Moved(Right)))) {
		*on, s.Clicked = !*on, true
	}
	u.Highlight(b, s)
	b = b.Pad(Gap, 0)
	track, along, color, knob := b.TakeRight(30).Centre(30, 16), float32(0), u.Hover.Mix(u.Bright, 0.08), u.Dim
	if *on {
		along, color, knob = 1, u.Accent, u.Ground
	}
	u.Fill(track.Round(8), ink.Flat(color))
	u.Disc(track.Pad(8, 0).At(along, 0.5), 5.5, ink.Flat(knob))
	u.Label(b, label, u.Body)
	return s.Clicked
}

// Choice draws a row with a label and one of some options, which clicks and the keys go round. It reports a change.
func (u *Context) Choice(b ink.Box, label string, options []string, chosen *int) bool {
	if len(options) == 0 {
		return false
	}
	s, by := u.Control(label, b), 0
	inner := b.Pad(Gap, 0)
	value := inner.TakeRight(inner.W * 0.56)
	back, on := value.TakeLeft(20), value.TakeRight(20)
	switch {
	case s.Focused && u.Moved(Left), s.Clicked && !s.Keyed && back.Inset(-4).Holds(u.Pointer):
		by = len(options) - 1
	case s.Focused && u.Moved(Right), s.Clicked:
		by = 1
	}
	*chosen = (max(*chosen, 0) + by) % len(options)
	u.Highlight(b, s)
	u.Label(inner, label, u.Body)
	u.Glyph(ChevronLeft, back.Mid(), 14, u.Faint)
	u.Glyph(ChevronRight, on.Mid(), 14, u.Faint)
	u.Label(value, options[*chosen], u.Strong.Centred())
	return by != 0
}

// Tabs draws names side by side with one underlined, and reports whether another was chosen.
func (u *Context) Tabs(b ink.Box, names []string, chosen *int) (changed bool) {
	u.Rect(ink.B(b.X, b.Y+b.H-1, b.W, 1), ink.Flat(u.Rule))
	spare := b.W
	for _, name := range names {
		spare -= u.Measure(name, u.Strong)
	}
	for i, name := range names {
		tab := b.TakeLeft(u.Measure(name, u.Strong) + min(spare/float32(len(names)), 3*Margin))
		s, words := u.Control(name, tab), u.Body.In(u.Dim)
		if s.Clicked && *chosen != i {
			*chosen, changed = i, true
		}
		if *chosen == i {
			words = u.Strong
			u.Rect(ink.B(tab.X+4, tab.Y+tab.H-2, tab.W-8, 2), ink.Flat(u.Accent))
		} else if s.Hovered {
			words = u.Body
		}
		u.Ring(tab.Pad(5, 7), s)
		u.Label(tab, name, words.Centred())
	}
	return changed
}
