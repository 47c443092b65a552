package ui

import (
	"slices"

	"github.com/v4preview/v4preview/internal/ink"
)

const (
	notch    = 54 // how far the wheel scrolls
	barWidth = 10
)

// Scroll is a view of something taller than its box. The zero Scroll is at the top.
type Scroll struct {
	Offset float32
	grip   float32 // where the bar's thumb was taken hold of, from its top
}

// Scroll draws content of a height through a box, and reports whether the user scrolled it. draw is given the whole of the
// content's box; the focus is kept in sight.
func (u *Context) Scroll(b ink.Box, label string, s *Scroll, height float32, draw func(content ink.Box)) (scrolled bool) {
	was, spare := s.Offset, max(height-b.H, 0)
	if spare > 0 {
		s.Offset -= u.Wheel(b).Y * notch
		u.scrollBar(b.TakeRight(barWidth), label, s, height)
	}
	scrolled = s.Offset != was
	s.Offset = min(max(s.Offset, 0), spare)
	first := len(u.controls)
	u.Clip(b, func() { draw(ink.B(b.X, b.Y-float32(int(s.Offset)), b.W, height)) })
	if i := slices.IndexFunc(u.controls[first:], func(c Control) bool { return c.Focused }); i >= 0 && u.reveal {
		focused := u.controls[first+i].Box
		s.Show(focused.Y-b.Y+s.Offset-Gap, focused.H+2*Gap, b.H)
		u.WakeIn(0)
	}
	return scrolled
}

// Show scrolls as little as brings a stretch of the content into a view of a height.
func (s *Scroll) Show(top, height, view float32) { s.Offset = min(max(s.Offset, top+height-view), top) }

func (u *Context) scrollBar(track ink.Box, label string, s *Scroll, height float32) {
	spare, length := height-track.H, min(max(track.H*track.H/height, 24), track.H/1.05)
	top := func() float32 { return track.Y + min(max(s.Offset/spare, 0), 1)*(track.H-length) }
	state, color := u.Area(label+" bar", track), u.Hover.Mix(u.Bright, 0.1)
	if state.Pressed {
		if s.grip = u.Pointer.Y - top(); s.grip < 0 || s.grip > length {
			s.grip = length / 2
		}
	}
	if state.Held {
		s.Offset = (u.Pointer.Y - s.grip - track.Y) / max(track.H-length, 1) * spare
	}
	if state.Hovered || state.Held {
		color = u.Faint
	}
	u.Fill(ink.B(track.X+3, top()+2, 4, length-4).Round(2), ink.Flat(color))
}

// List is rows of one height, any number of them, with a cursor. The zero List is at its first row.
type List struct {
	Scroll
	Cursor int
}

// Rows says what a List holds.
type Rows struct {
	Label  string
	Count  int
	Height float32
	// Steered has the keys work the cursor wherever the focus is, as under a Field that searches.
	Steered bool
	// Selects marks the row at the cursor, as Steered does, whether or not the List has the focus.
	Selects bool
	// Draw draws a row that is in sight, over its highlight.
	Draw func(i int, b ink.Box, s State)
}

// Pick is what was done to a List in a pass.
type Pick struct {
	Chosen   bool // the row at the cursor was clicked or confirmed
	Twice    bool // or was pressed for the second time of two
	Moved    bool // keys moved the cursor
	Scrolled bool
}

// List draws one. It is a single control, which Up and Down leave at its ends.
func (u *Context) List(b ink.Box, l *List, rows Rows) (p Pick) {
	whole := u.control(Control{Label: rows.Label, Box: b, focusable: !rows.Steered && rows.Count > 0})
	if whole.Focused || rows.Steered {
		p.Moved = l.steer(u, rows.Count, int(b.H/rows.Height))
		p.Chosen = rows.Count > 0 && (whole.Keyed || u.Moved(Confirm))
	}
	if l.Cursor = max(min(l.Cursor, rows.Count-1), 0); p.Moved {
		l.Show(float32(l.Cursor)*rows.Height, rows.Height, b.H)
	}
	p.Scrolled = u.Scroll(b, rows.Label, &l.Scroll, float32(rows.Count)*rows.Height, func(content ink.Box) {
		for i := int(l.Offset / rows.Height); i < rows.Count && content.Y+float32(i)*rows.Height < b.Y+b.H; i++ {
			row := ink.B(content.X, content.Y+float32(i)*rows.Height, content.W, rows.Height)
			s := State{Hovered: whole.Hovered && row.Holds(u.Pointer)}
			if s.Hovered && !whole.Keyed && (whole.Pressed || whole.Clicked) {
				l.Cursor, p.Chosen, p.Twice = i, whole.Clicked, whole.Twice
			}
			s.Focused = i == l.Cursor
			s.Ringed = s.Focused && whole.Ringed
			if u.Highlight(row, s); s.Focused && (rows.Steered || rows.Selects) {
				u.Chosen(row)
			}
			rows.Draw(i, row, s)
		}
	})
	return p
}

func (l *List) steer(u *Context, count, page int) bool {
	switch {
	case l.Cursor > 0 && u.Moved(Up):
		l.Cursor--
	case l.Cursor < count-1 && u.Moved(Down):
		l.Cursor++
	case u.Took("PageUp", "PadLT"):
		l.Cursor -= page
	case u.Took("PageDown", "PadRT"):
		l.Cursor += page
	case u.Took("Home"):
		l.Cursor = 0
	case u.Took("End"):
		l.Cursor = count - 1
	default:
		return false
	}
	return true
}
