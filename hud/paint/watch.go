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
	item, watch, touch := sighting.Item{Owner: owner, Marks: marks}, f.Watch, f.Touch
	f.Watch = func(w ink.Writing) { item.Writings = append(item.Writings, w) }
	f.Touch = func(part image.Rectangle) {
		item.Bounds, item.Parts = item.Bounds.Union(part), append(item.Parts, part)
	}
	draw()
	if f.Watch, f.Touch = watch, touch; len(item.Parts) > 0 {
		f.view.Watch(item)
	}
}
