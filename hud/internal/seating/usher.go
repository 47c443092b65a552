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
// The subtitles find a place among the widgets, unless they are given one for the widgets to stand above.
func (u *usher) seat(wishes []wish, floor *Seat) *Plan {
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
			if middle := u.room.middle(); s.Growth > 1 && !s.Showy && (!meet(middle, u.usual[i].Box) || central && s.Offset[0] != 0) {
				taken = append(taken, middle)
			}
			for _, j := range seated {
				if apart := distance(u.meant[i], u.meant[j]); apart > -slack { // else the layout means them to overlap
					taken = append(taken, p.Widgets[j].Inset(-min(apart, gap)-u.room.Rim*(s.Growth+p.Widgets[j].Growth)))
				}
			}
			size, area := u.size(i, wishes).Mul(s.Scale), u.area(s.Placed)
			within := reach(&u.usual[i], area)
			if floor != nil {
				area.H = floor.Y - gap - u.room.Rim*s.Growth - area.Y
				within = within.Meet(area)
				if strings.HasPrefix(s.Anchor, "bottom") {
					within = reach(&u.usual[i], area)
				}
			}
			want := anchored(&s.Placement, area, size.X, size.Y)
			area = within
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
	if p.Subtitles = p.subtitles(u.layout); floor != nil {
		p.Subtitles, p.lift = *floor, max(u.room.Safe.Y-floor.Y, 0)
	}
	if u.layout.Subtitles.Hidden {
		p.Subtitles.Box = ink.Box{}
	} else if !free(p.Subtitles.Box, p.barred()) || floor == nil && u.floor != nil && p.Subtitles.Y < u.highest() {
		return nil
	}
	if !place(true, p.Subtitles.Box) {
		return nil
	}
	return p
}

// highest returns how far up the widgets may push subtitles from the bottom: not out of the picture's lowest third.
func (u *usher) highest() float32 {
	third := (u.room.Safe.Y+2*u.room.Margin.Y)*2/3 - u.room.Margin.Y
	return min(third, u.floor.Y+u.layout.Subtitles.Offset[1]) - slack
}

// reach returns the part of its area that a widget may be moved within: one of the top or the bottom stays mostly there.
func reach(usual *Seat, area ink.Box) ink.Box {
	share := float32(0.62)
	if usual.Showy { // it shows only for a moment
		share = 0.68
	}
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
	if w.Spare {
		return ink.P(w.Compact.Width, w.Compact.Height)
	}
	if wishes[i].tight {
		return ink.P(w.Least.Width, w.Least.Height)
	}
	over, spare := -u.area(w.Placed).W-gap-2*u.room.Rim*wishes[i].growth, float32(0)
	for j, o := range u.usual {
		if middle := w.Mid().Y; j == i || o.Anchor != "center" && o.Y <= middle && middle < o.Y+o.H {
			over += (o.W+2*u.room.Rim)*wishes[j].growth + gap
			spare += (o.Width - o.Least.Width) * o.Scale * wishes[j].growth * count(!o.Spare)
		}
	}
	squeeze := geom.Clamp(over / max(spare, 1))
	return ink.P(geom.Floor(geom.Mix(w.Width, w.Least.Width, squeeze)), max(geom.Floor(w.Height/wishes[i].growth), w.Least.Height))
}
