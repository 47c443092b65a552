package seating

import (
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// gap is kept between widgets that had as much between them at 100%.
const gap = 12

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
			if eye := p.eye(); !meet(eye, u.usual[i].Box) {
				taken = append(taken, eye)
			}
			for _, j := range seated {
				if apart := distance(u.usual[i].Box, u.usual[j].Box); apart > -slack { // else the layout means them to overlap
					taken = append(taken, p.Widgets[j].Inset(-min(apart, gap)))
				}
			}
			size, area := u.size(i, wishes).Mul(s.Scale), u.area(s.Placed)
			want := anchored(&s.Placement, area, size.X, size.Y)
			if strings.HasSuffix(s.Anchor, "left") || strings.HasSuffix(s.Anchor, "right") { // it keeps to its side
				area = area.Meet(ink.B(want.X, area.Y, want.W, area.H))
			}
			var ok bool
			if s.Box, ok = nearest(want, u.reach(s, area), taken); !ok {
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
func (u *usher) reach(s *Seat, area ink.Box) ink.Box {
	const share = 0.62
	usual := u.usual[slices.IndexFunc(u.usual, func(o Seat) bool { return o.Placed == s.Placed })]
	switch {
	case strings.HasPrefix(s.Anchor, "top"):
		return area.TakeTop(max(area.H*share, usual.Y+usual.H-area.Y))
	case strings.HasPrefix(s.Anchor, "bottom"):
		return area.TakeBottom(max(area.H*share, area.Y+area.H-usual.Y))
	}
	return area
}

// size returns the box that a widget draws in. It gives up height rather than take more of the picture,
// and width as far as it and those beside it must to share a row.
func (u *usher) size(i int, wishes []wish) ink.Pt {
	w := &u.usual[i]
	over, spare := -u.area(w.Placed).W-gap, float32(0)
	for j, o := range u.usual {
		if middle := w.Mid().Y; j == i || o.Anchor != "center" && o.Y <= middle && middle < o.Y+o.H {
			over += o.W*wishes[j].growth + gap
			spare += (o.Width - o.Least.Width) * o.Scale * wishes[j].growth
		}
	}
	squeeze := geom.Clamp(over / max(spare, 1))
	if wishes[i].tight {
		squeeze = 1
	} else if wishes[i].growth == 1 {
		squeeze = 0
	}
	return ink.P(geom.Floor(geom.Mix(w.Width, w.Least.Width, squeeze)), max(geom.Floor(w.Height/wishes[i].growth), w.Least.Height))
}
