package seating

import (
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/ink"
)

// middle returns the part of the picture that is for play, a quarter of its width and of its height. Nothing grows into it.
func (r *Room) middle() ink.Box {
	return ink.B(0, 0, r.Safe.X, r.Safe.Y).Centre(r.Safe.X/4+r.Margin.X/2, r.Safe.Y/4+r.Margin.Y/2)
}

// eye returns the very centre of the picture, which no widget is moved into, and whether it holds sights. Their prompts hang below it.
func (p *Plan) eye() (b ink.Box, sights bool) {
	const above = 48
	core := hud.Extent{Width: 60, Height: 68}
	for _, s := range p.Widgets {
		if s.Hollow {
			core, sights = hud.Extent{Width: max(core.Width, s.Least.Width), Height: max(core.Height, s.Least.Height)}, true
		}
	}
	width := core.Width * p.room.HUD
	return ink.B((p.room.Safe.X-width)/2, p.room.Safe.Y/2-above, width, core.Height), sights
}

// barred returns what subtitles keep clear of. What is at the centre gives way to them, unless it is sights.
func (p *Plan) barred() (boxes []ink.Box) {
	for _, s := range p.Widgets {
		if s.Anchor != "center" {
			boxes = append(boxes, s.Box)
		}
	}
	if eye, sights := p.eye(); sights {
		boxes = append(boxes, eye)
	}
	return boxes
}

// subtitles seats them about the widgets. If there is no room, they keep the place that the layout gives them.
func (p *Plan) subtitles(l *hud.Layout) Seat {
	area, around := p.room.area(&l.Subtitles), *l
	around.Widgets = nil
	around.Subtitles.Scale *= p.room.Subtitles
	for _, s := range p.Widgets {
		if s.Anchor != "center" {
			s.Box = s.Pad(0, -2*p.room.Rim*s.Growth)
			at := hud.Placement{Anchor: "top-left", Offset: [2]float32{s.X - area.X, s.Y - area.Y}, Scale: 1}
			around.Widgets = append(around.Widgets, hud.Placed{Widget: hud.Widget{Width: s.W, Height: s.H}, Placement: at})
		}
	}
	w := around.SubtitlesIn(area.W, area.H)
	s := Seat{&w, anchored(&w.Placement, area, w.Width*w.Scale, w.Height*w.Scale), w.Scale, p.room.Subtitles, false}
	if taken := p.barred(); p.room.altered() && !free(s.Box, taken) {
		want := anchored(&around.Subtitles, area, w.Least.Width*w.Scale, s.H)
		if b, ok := nearest(want, area, taken); ok {
			s.Box = b
		}
	}
	return s
}

// Beside returns the room nearest to the middle of the right edge, for a box of some size at a seat's scale, clear of it and of
// the widgets. Where anything is enlarged it keeps to the sides of the picture, and is no wider than one. It is smaller where it must be, down to its
// usual size; if even that finds no room, it lies over the widgets.
func (p *Plan) Beside(s Seat, width, height float32) Seat {
	placed, area, taken := *s.Placed, p.room.area(&s.Placement), append(p.barred(), s.Box)
	for _, o := range p.Widgets {
		if o.Anchor == "center" && !o.Hollow {
			taken = append(taken, o.Box)
		}
	}
	widest := width * s.Scale
	if middle := p.room.middle(); p.room.Enlarged() {
		const share = 0.9 // of a side, which leaves room for sights
		taken, widest = append(taken, ink.B(middle.X, area.Y, middle.W, area.H)), max(share*middle.X, widest/s.Growth)
	}
	area.W -= p.room.Column
	wanted := func(scale float32) Seat {
		across := min(width*scale, widest)
		return Seat{&placed, ink.B(area.X+area.W-across, area.Mid().Y-height*scale/2, across, height*scale), scale, s.Growth * scale / s.Scale, false}
	}
	for growth := s.Growth; ; growth = max(growth-0.1, 1) {
		next := wanted(s.Scale * (growth / s.Growth))
		if b, ok := nearest(next.Box, area, taken); ok {
			next.Box = b
			return next
		}
		if growth <= 1 {
			break
		}
	}
	return wanted(s.Scale / s.Growth)
}
