// Package seating works out where a layout's widgets and subtitles go, at the sizes that the accessibility options ask for.
//
// Subtitles take their size first. The widgets then grow together, a step at a time. They narrow, move aside and stack
// as they must, and one that finds no room for the next step keeps the size that it has. If their compact forms fare
// better, all take those.
package seating

import (
	"cmp"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
)

// Room is what there is to share out, in units of the canvas from the title-safe area's top left corner.
type Room struct {
	Safe      ink.Pt  // the size of the title-safe area
	Margin    ink.Pt  // from its edges to the picture's
	Column    float32 // the width at its right that the upper widgets leave free
	Rim       float32 // how far widgets reach beyond their boxes
	HUD       float32 // the growth that is asked of widgets, from 1
	Subtitles float32 // and of subtitles
}

// altered reports whether the options ask for anything but the layout as it is written.
func (r *Room) altered() bool { return r.Enlarged() || r.Rim > 0 }

// Enlarged reports whether they ask for anything to be larger.
func (r *Room) Enlarged() bool { return r.HUD > 1 || r.Subtitles > 1 }

// area returns the box that a placement is kept in.
func (r *Room) area(p *hud.Placement) ink.Box {
	const action = 0.3 // of the margin: 93% of the picture against 90%
	b := ink.B(0, 0, r.Safe.X, r.Safe.Y)
	switch p.Area {
	case "action":
		return b.Pad(-action*r.Margin.X, -action*r.Margin.Y)
	case "screen":
		return b.Pad(-r.Margin.X, -r.Margin.Y)
	}
	return b
}

// Seat is a widget's place. It draws in a box of Size, magnified by Scale to fill Box.
type Seat struct {
	*hud.Placed
	ink.Box
	Scale  float32
	Growth float32 // how much of Scale is owed to the options
	Spare  bool    // it is to draw its compact form
}

// Size returns the box that the widget draws in.
func (s *Seat) Size() ink.Pt {
	const grain = 16 // so that a size which was whole still is
	return ink.P(geom.Floor(s.W/s.Scale*grain+0.5)/grain, geom.Floor(s.H/s.Scale*grain+0.5)/grain)
}

// Plan is a seat for everything. It is not changed once made.
type Plan struct {
	Widgets   []Seat // those that have a box, in the order that they are drawn
	Subtitles Seat   // room for two rows

	room Room
	lift float32 // how far the widgets stand above the lower edge, to leave that to the subtitles
}

// usher seats one layout in one room, again and again.
type usher struct {
	layout *hud.Layout
	room   Room
	usual  []Seat    // at 100%
	meant  []ink.Box // likewise at 16:9, where the layout shows which are to overlap and how far apart the rest stand
	order  []int     // in which they choose
	wishes []wish    // that best grants
	best   *Plan
	floor  *Seat // the subtitles along the lower edge, for the widgets to stand above; nil if they may not go there
}

func newUsher(l *hud.Layout, r Room, compact bool) *usher {
	u, designed := &usher{layout: l, room: r}, Room{Safe: ink.P(1728, 972), Margin: ink.P(96, 54)}
	for i := range l.Widgets {
		if w := &l.Widgets[i]; w.Width > 0 {
			area, size, spare := u.area(w), hud.Extent{Width: w.Width, Height: w.Height}, compact && w.Compact.Width > 0
			if spare {
				size = w.Compact
			}
			scale := min(w.Scale, area.W/size.Width, area.H/size.Height)
			u.order, u.wishes = append(u.order, len(u.usual)), append(u.wishes, wish{growth: 1})
			u.meant = append(u.meant, anchored(&w.Placement, designed.area(&w.Placement), w.Width*w.Scale, w.Height*w.Scale))
			u.usual = append(u.usual, Seat{w, anchored(&w.Placement, area, size.Width*scale, size.Height*scale), scale, 1, spare})
		}
	}
	// Those at an edge choose before those that are offset from it, and corners before middles; then the showy, and the centre.
	rank := func(i int) []float32 {
		w := u.usual[i].Placed
		return []float32{count(w.Anchor == "center"), count(w.Showy), geom.Abs(w.Offset[1]), count(!strings.Contains(w.Anchor, "-"))}
	}
	slices.SortStableFunc(u.order, func(a, b int) int { return slices.CompareFunc(rank(a), rank(b), cmp.Compare) })
	u.best = &Plan{Widgets: u.usual, room: r}
	if r.Enlarged() && l.Subtitles.Anchor == "bottom" && !l.Subtitles.Hidden {
		bare := *l
		bare.Subtitles.Offset[1] = 0
		u.floor = new((&Plan{room: r}).subtitles(&bare))
	}
	return u
}

func count(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

func (u *usher) area(w *hud.Placed) ink.Box {
	b := u.room.area(&w.Placement)
	if strings.HasPrefix(w.Anchor, "top") || w.Anchor == "right" {
		b.W -= u.room.Column
	}
	return b
}

func anchored(p *hud.Placement, area ink.Box, width, height float32) ink.Box {
	x, y := p.Corner(width, height, area.W, area.H)
	return ink.B(area.X+x, area.Y+y, width, height)
}
