package ui

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// Highlight shows that a row is pointed at or focused.
func (u *Context) Highlight(b ink.Box, s State) {
	if s.Hovered || s.Ringed {
		u.Fill(b.Round(Corner), ink.Flat(u.Raised))
	}
	u.Ring(b.Inset(1.5), s)
}

// Chosen shows that a row is the one selected.
func (u *Context) Chosen(b ink.Box) { u.Fill(b.Round(Corner), ink.Flat(u.Accent.Fade(0.15))) }

// Option draws a row of a list to choose one from, ticked if it is the one in use.
func (u *Context) Option(b ink.Box, name string, inUse bool) {
	b, words := b.Pad(Gap, 0), u.Body
	if mark := b.TakeLeft(24); inUse {
		words = u.Strong
		u.Glyph(Tick, mark.At(0.3, 0.5), 14, u.Accent)
	}
	u.Label(b, name, words)
}

// MenuItem is a line of a menu.
type MenuItem struct {
	Label, Detail string
	Glyph         Glyph
	Size          float32     // of the label's type
	Tint          units.Color // while it is Lit
	Lit           bool
}

// MenuItem draws one. It is no control.
func (u *Context) MenuItem(b ink.Box, it MenuItem) {
	words, mark, detail := u.Strong.In(u.Dim), u.Faint, u.Note.In(u.Faint)
	if words.Size = it.Size; it.Lit {
		words.Color, mark, detail.Color = u.Bright, it.Tint, u.Dim
		u.Rect(b, ink.Across(b, it.Tint.Fade(0.2), it.Tint.Fade(0.02)))
		u.Rect(ink.B(b.X, b.Y, 3, b.H), ink.Flat(it.Tint))
	}
	b = b.Pad(Margin, 0)
	u.Glyph(it.Glyph, b.TakeLeft(36).At(0.4, 0.5), 18, mark)
	b.TakeLeft(u.Label(b, it.Label, words) + 2*Gap)
	u.Label(b, it.Detail, detail.Right())
}

// Vacant says in the middle of a box why there is nothing in it, and what to do about that.
func (u *Context) Vacant(b ink.Box, glyph Glyph, heading, advice string) {
	const glyphRoom, headingRoom = 44, 24
	b, words := b.Pad(2*Margin, 0), u.Note.Centred()
	b.TakeTop(max(b.H-glyphRoom-headingRoom-float32(len(u.wrap(advice, b.W, words)))*Leading(words), 0) * 0.4)
	u.Glyph(glyph, b.TakeTop(glyphRoom).Mid(), 28, u.Faint)
	u.Label(b.TakeTop(headingRoom), heading, u.Heading.Centred())
	u.Paragraph(&b, advice, words)
}

// PageTitle draws a page's name, taking that off the left of a box, and an arrow in the margin before it. It reports a click on the arrow.
func (u *Context) PageTitle(b *ink.Box, name string) (back bool) {
	arrow, color, title := ink.B(b.X-38, b.Mid().Y-16, 32, 32), u.Faint, u.Display
	s := u.Area("Back", arrow)
	if title.Size = 28; s.Hovered {
		color = u.Bright
		u.Fill(arrow.Round(16), ink.Flat(u.Raised))
	}
	u.Glyph(ChevronLeft, arrow.Mid(), 20, color)
	b.TakeLeft(u.Label(*b, name, title) + 20)
	return s.Clicked
}
