package paint

import (
	"cmp"
	"image"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/seating"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/ink"
)

// canvasOf returns the whole of a target in canvas units, and the pixels in one of those.
func canvasOf(size image.Point) (screen ink.Box, scale float32) {
	width, height := float32(size.X), float32(size.Y)
	scale = min(height/canvasHeight, width/narrowestCanvas)
	return ink.B(0, 0, width/scale, height/scale), scale
}

// safeArea returns the part of the canvas that widgets are kept in.
func safeArea(screen ink.Box, scale float32, o *access.Options) ink.Box {
	inset := min(1/scale, 4) // a pixel, for rounding
	if o != nil && o.HighContrast {
		inset += starkReach * o.HUDScale.Share()
	}
	return screen.Centre(screen.W*titleSafe, screen.H*titleSafe).Inset(inset)
}

func roomIn(safe ink.Box, o *access.Options) seating.Room {
	r := seating.Room{Safe: ink.P(safe.W, safe.H), Margin: safe.At(0, 0), HUD: max(o.HUDScale.Share(), 1), Subtitles: max(o.SubtitleSize.Share(), 1)}
	if o.HighContrast {
		r.Rim = starkRim + starkKeyline
	}
	return r
}

func (f *frame) room(safe ink.Box) seating.Room {
	r := roomIn(safe, f.view.Access)
	if f.view.Budget && safe.W-budgetColumn >= narrowestBeside {
		r.Column = budgetColumn
	}
	return r
}

// seatingKey is all that a seating plan depends on. Layouts are copied, but their widgets are not.
type seatingKey struct {
	first     *hud.Placed
	count     int
	id        string
	theme     *hud.Theme
	subtitles hud.Placement
	room      seating.Room
}

func keyOf(layout *hud.Layout, room seating.Room) seatingKey {
	key := seatingKey{nil, len(layout.Widgets), layout.ID, layout.Theme, layout.Subtitles, room}
	if key.count > 0 {
		key.first = &layout.Widgets[0]
	}
	return key
}

// seats returns a layout's plan, which it works out only if it has not lately.
func (p *Painter) seats(layout *hud.Layout, room seating.Room) *seating.Plan {
	const most = 16
	key := keyOf(layout, room)
	if p.seatings[key] == nil {
		if len(p.seatings) >= most {
			clear(p.seatings)
		}
		p.seatings[key] = seating.Of(layout, room)
	}
	return p.seatings[key]
}

// arrange turns the frame to a layout in the safe area, or in what a letterbox leaves of it.
func (f *frame) arrange(layout *hud.Layout, safe ink.Box) {
	f.safe = safe
	if room := f.room(f.unbarred); room.Enlarged() && safe != f.unbarred {
		f.seating = f.painter.seats(layout, room).Between(safe.Y-f.unbarred.Y, safe.H)
		return
	}
	f.seating = f.painter.seats(layout, f.room(safe))
}

// marks draws the widgets that mark the world, and the tags. The former grow by seeing a smaller canvas, magnified.
func (f *frame) marks(layout *hud.Layout, safe ink.Box) {
	scale, growth := f.scale, f.room(safe).HUD
	f.safe, f.scale = ink.B(safe.X/growth, safe.Y/growth, safe.W/growth, safe.H/growth), scale*growth
	f.box, f.growth, f.compact = f.safe, growth, false
	for i := range layout.Widgets {
		if w := &layout.Widgets[i]; w.Width == 0 {
			f.show(w, layout, ink.Pt{}, growth, f.painter.widgets[w.Name])
		}
	}
	f.scale = scale
	if f.arrange(layout, safe); f.view.Budget {
		f.safe.W -= budgetColumn
	}
	f.theme = f.worn(layout.Theme)
	f.tags(f.view.Tags, growth)
}

// panels draws the other widgets.
func (f *frame) panels(layout *hud.Layout, safe ink.Box) {
	f.arrange(layout, safe)
	for i := range f.seating.Widgets {
		seat := &f.seating.Widgets[i]
		f.sit(seat, layout, f.painter.widgets[seat.Name])
		f.Flush()
	}
}

// sit draws a widget in its seat.
func (f *frame) sit(s *seating.Seat, layout *hud.Layout, draw func(*frame)) {
	size := s.Size()
	f.box, f.growth, f.compact = ink.B(0, 0, size.X, size.Y), s.Growth, s.Spare
	f.show(s.Placed, layout, f.Snap(f.safe.At(0, 0).By(s.X, s.Y)), s.Scale, draw)
}

// show draws a widget in its own theme and opacity.
func (f *frame) show(w *hud.Placed, layout *hud.Layout, corner ink.Pt, scale float32, draw func(*frame)) {
	f.placed, f.theme, f.readout, f.reading = w, f.worn(cmp.Or(w.Theme, layout.Theme)), w.Readout, f.m.GaugeOf(w)
	f.Within(corner, scale, cmp.Or(w.Opacity, 1)*f.tween(f.reading.Shown), func() {
		f.watched(finding.Owner{Kind: "widget", ID: w.Key, Source: w.Source}, w.Width == 0, func() {
			f.contrasted(w.Width > 0 && !w.Hollow && w.Name != "subtitles" && f.theme.Frame != "pixel", func() { draw(f) })
		})
	})
}
