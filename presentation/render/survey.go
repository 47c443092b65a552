package render

import (
	"image"

	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/presentation"
)

// Survey returns what Draw would tell Watch of, on a target of a size, and draws nothing.
func (r *Renderer) Survey(size image.Point, f presentation.Frame, o Options) (items sighting.Items) {
	o.dry, o.Watch = true, func(item sighting.Item) { items = append(items, item) }
	r.hud.Dry(func() { r.Draw(r.cabinet.flat.fit(size), f, o) })
	return items
}

// showing returns the Options for one of some clips that dissolve, whose Watch is told how much of it is left in the end.
func (o Options) showing(layers []presentation.ClipFrame, i int) Options {
	watch, share := o.Watch, layers[i].Opacity
	if watch == nil {
		return o
	}
	for _, above := range layers[i+1:] {
		share *= 1 - above.Opacity
	}
	o.Watch = func(item sighting.Item) {
		item.Fade(share)
		watch(item)
	}
	return o
}
