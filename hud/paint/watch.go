package paint

import (
	"image"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/sighting"
)

// watched runs draw, and tells the View's Watch, if it has one, of anything that this draws.
func (f *frame) watched(owner finding.Owner, marks bool, draw func()) {
	if f.view.Watch == nil {
		draw()
		return
	}
	item, watch, spot, touch := sighting.Item{Owner: owner, Marks: marks, Coloured: owner.Source}, f.Watch, f.Spot, f.Touch
	if owner.Kind == "widget" {
		if item.Coloured = f.colouredAt(owner.Source); !marks {
			item.Box = f.Pixels(f.box)
		}
	}
	f.Spot = func(w ink.Writing) {
		if n := len(item.Icons) - 1; n >= 0 && w.Text != ink.Gauge && item.Icons[n].Text == w.Text && item.Icons[n].Bounds.Overlaps(w.Bounds) {
			item.Icons = item.Icons[:n] // that was its shadow
		}
		item.Icons = append(item.Icons, w)
	}
	f.Watch = func(w ink.Writing) { item.Writings = append(item.Writings, w) }
	f.Touch = func(part image.Rectangle) {
		item.Bounds, item.Parts = item.Bounds.Union(part), append(item.Parts, part)
	}
	draw()
	if f.Keeping() && !f.view.Transparent { // the HUD, which a cinematic's fade will cover
		item.Fade(1 - f.view.Overlay.Fade.A)
	}
	if f.Watch, f.Spot, f.Touch = watch, spot, touch; len(item.Parts) > 0 {
		f.view.Watch(item)
	}
}

// unwatched runs draw, whose letters and icons are not there to be read: they are a shadow, or an ornament.
func (f *frame) unwatched(draw func()) {
	watch, spot := f.Watch, f.Spot
	f.Watch, f.Spot = nil, nil
	draw()
	f.Watch, f.Spot = watch, spot
}

// Dry runs draw, during which the Painter leaves its targets alone and only tells a View's Watch.
func (p *Painter) Dry(draw func()) {
	p.canvas.Dry = true
	defer func() { p.canvas.Dry = false }()
	draw()
}
