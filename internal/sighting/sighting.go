// Package sighting is an account of what a picture shows and where, so that a check can name what is at fault.
// Lengths are in the picture's pixels.
package sighting

import (
	"image"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Item is one thing that was drawn over the world: a widget, the subtitles, a title or a label.
type Item struct {
	finding.Owner
	Coloured yamldoc.Pos       // where its colours are given, which may be in its theme
	Marks    bool              // it marks places in the world, and so has no place of its own
	Bounds   image.Rectangle   // of every pixel that it may have touched
	Parts    []image.Rectangle // likewise, for each shape and line of text in it
	Box      image.Rectangle   // that its layout gives it, which a glow may pass; empty unless it is a placed widget
	Writings []ink.Writing
	Icons    []ink.Writing // each under its name, and gauges under ink.Gauge
}

// Fade lessens the opacity of its words and icons to a share, for something that is done to the picture afterwards.
func (item *Item) Fade(share float32) {
	for _, some := range [...][]ink.Writing{item.Writings, item.Icons} {
		for i := range some {
			some[i].Opacity *= share
		}
	}
}

// Items is a picture's, from back to front.
type Items []Item

// At returns the frontmost with a part at a pixel, or nil.
func (all Items) At(p image.Point) *Item {
	for i := len(all) - 1; i >= 0; i-- {
		for _, part := range all[i].Parts {
			if p.In(part) {
				return &all[i]
			}
		}
	}
	return nil
}
