package seating

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// gap is kept between widgets that had as much between them at 100%.
const gap = 12

// tall is the height from which a widget in the middle of an edge would hide too much if it were stacked on others.
const tall = 200

// seat gives each widget the size that it wishes for, or returns nil if there is not the room.
func (u *usher) seat(wishes []wish) *Plan {
	p := &Plan{Widgets: slices.Clone(u.usual), room: u.room}
	var seated []int
	place := func(central bool, others ...ink.Box) bool {
		for _, i := range u.order {
			s := &p.Widgets[i]
			if (s.Anchor == "center") != central {
				continue
			}
			s.Growth, s.Scale = wishes[i].growth, s.Scale*wishes[i].growth
			if s.Hollow { // its strokes grow, and its ring stays where it is
				continue
			}
			taken := slices.Clone(others)
			if eye, _ := p.eye(); !meet(eye, u.usual[i].Box) {
				taken = append(taken, eye)
			}
			for _, j := range seated {
				if apart := distance(u.meant[i], u.meant[j]); apart > -slack { // else the layout means them to overlap
					taken = append(taken, p.Widgets[j].Inset(-min(apart, gap)-u.room.Rim*(s.Growth+p.Widgets[j].Growth)))
				}
			}
			size, area := u.size(i, wishes).Mul(s.Scale), u.area(s.Placed)
			want := anchored(&s.Placement, area, size.X, size.Y)
			area = reach(&u.usual[i], area)
			if strings.HasSuffix(s.Anchor, "left") || strings.HasSuffix(s.Anchor, "right") { // it keeps to its side
				area = area.Meet(ink.B(want.X, area.Y, want.W, area.H))
			}
			if strings.Contains(s.Anchor, "-") && s.Offset[1] == 0 && !slices.ContainsFunc(seated, func(j int) bool { return u.usual[j].Anchor == s.Anchor }) {
				area = area.Meet(want) // and the first in a corner keeps to that
			}
			if s.Height >= tall && s.Offset[1] == 0 && !s.Showy && (s.Anchor == "top" || s.Anchor == "bottom") {
				area = area.Meet(ink.B(area.X, want.Y, area.W, want.H))
			}
			var ok bool
			if s.Box, ok = nearest(want, area, taken); !ok {
				return false
			}
			seated = append(seated, i)
		}
		return true
	}
	if !place(false) {
		return nil
	}
	if p.Subtitles = p.subtitles(u.layout); u.layout.Subtitles.Hidden {
		p.Subtitles.Box = ink.Box{}
	} else if !free(p.Subtitles.Box, p.barred()) {
		return nil
	}
	if !place(true, p.Subtitles.Box) {
		return nil
	}
	return p
}

// reach returns the part of its area that a widget may be moved within: one of the top or the bottom stays mostly there.
func reach(usual *Seat, area ink.Box) ink.Box {
	const share = 0.62
	switch {
	case strings.HasPrefix(usual.Anchor, "top"):
		return area.TakeTop(max(area.H*share, usual.Y+usual.H-area.Y))
	case strings.HasPrefix(usual.Anchor, "bottom"):
		return area.TakeBottom(max(area.H*share, area.Y+area.H-usual.Y))
	}
	return area
}

// size returns the box that a widget draws in. It gives up height rather than take more of the picture,
// and width as far as it and those beside it must to share a row.
func (u *usher) size(i int, wishes []wish) ink.Pt {
	w := &u.usual[i]
	if wishes[i].tight {
		return ink.P(w.Least.Width, w.Least.Height)
	}
	over, spare := -u.area(w.Placed).W-gap-2*u.room.Rim*wishes[i].growth, float32(0)
	for j, o := range u.usual {
		if middle := w.Mid().Y; j == i || o.Anchor != "center" && o.Y <= middle && middle < o.Y+o.H {
			over += (o.W+2*u.room.Rim)*wishes[j].growth + gap
			spare += (o.Width - o.Least.Width) * o.Scale * wishes[j].growth
		}
	}
	squeeze := geom.Clamp(over / max(spare, 1))
	return ink.P(geom.Floor(geom.Mix(w.Width, w.Least.Width, squeeze)), max(geom.Floor(w.Height/wishes[i].growth), w.Least.Height))
}
