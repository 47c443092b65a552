package ui

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// longestField is in characters, and more than any path.
const longestField = 1024

// Field is a line of text that the user types. The zero Field is empty.
type Field struct {
	Text  string
	after int // characters after the caret
}

// Edit is what was done to a Field in a pass.
type Edit struct{ Changed, Entered, Focused bool }

// Field draws one, with its label as a prompt while it is empty. g may be nil.
func (u *Context) Field(b ink.Box, label string, g Glyph, f *Field) (e Edit) {
	s := u.control(Control{Label: label, Box: b, focusable: true, types: true})
	if e.Focused = s.Focused; s.Focused {
		was := f.Text
		f.edit(u)
		e.Changed, e.Entered = f.Text != was, u.Moved(Confirm)
	}
	edge := u.Rule
	if s.Focused {
		edge = u.Accent
	}
	u.Fill(b.Round(Corner), ink.Flat(u.Ground))
	u.Loop(b.Inset(0.5).Round(Corner), 1, ink.Flat(edge))
	b = b.Pad(Gap, 0)
	if g != nil {
		u.Glyph(g, b.TakeLeft(22).At(0.32, 0.5), 14, u.Faint)
	}
	if f.Text == "" {
		u.Label(b.Pad(2, 0), label, u.Body.In(u.Faint))
	}
	runes := []rune(f.Text)
	before := func(at int) float32 { return u.Measure(string(runes[:max(at, 0)]), u.Body) }
	if s.Pressed {
		x := u.Pointer.X - b.X - min(b.W-2-before(len(runes)-f.after), 0)
		f.after = len(runes) - sort.Search(len(runes), func(at int) bool { return (before(at)+before(at+1))/2 > x })
	}
	caret := before(len(runes) - f.after)
	shift := min(b.W-2-caret, 0)
	u.Clip(b, func() { u.Text(f.Text, b.At(0, 0.5).By(shift, u.Body.Size*0.35), u.Body) })
	if s.Focused { // it does not blink, so that an idle window stays idle
		u.Rect(ink.B(b.X+shift+caret, b.Mid().Y-8, 1.5, 16), ink.Flat(u.Accent))
	}
	return e
}

// edit leaves Left and Right at the ends of the text to move the focus.
func (f *Field) edit(u *Context) {
	runes := []rune(f.Text)
	at := max(len(runes)-f.after, 0)
	switch {
	case unicode.IsPrint(u.key.Char):
		if len(runes) < longestField {
			runes, at = slices.Insert(runes, at, u.key.Char), at+1
		}
		u.key = input.Key{}
	case u.Took("Backspace", "Shift+Backspace"):
		runes, at = slices.Delete(runes, max(at-1, 0), at), max(at-1, 0)
	case u.Took("Delete"):
		runes = slices.Delete(runes, at, min(at+1, len(runes)))
	case u.Took("Ctrl+Backspace", "Ctrl+W"):
		breaks := func(r rune) bool { return strings.ContainsRune(` ./\`, r) }
		start := max(at-1, 0)
		for start > 0 && !breaks(runes[start-1]) {
			start--
		}
		runes, at = slices.Delete(runes, start, at), start
	case u.Took("Ctrl+U"):
		runes, at = nil, 0
	case u.Took("Home"):
		at = 0
	case u.Took("End"):
		at = len(runes)
	case at > 0 && u.Moved(Left):
		at--
	case at < len(runes) && u.Moved(Right):
		at++
	}
	f.Text, f.after = string(runes), len(runes)-at
}
