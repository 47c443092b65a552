package player

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation"
)

// Game is the window, as something that measures it sees it.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	// Showing returns the show time of the last picture drawn, and the pixels of its world.
	Showing() (at presentation.Time, world image.Point)
}

func (w *window) Showing() (presentation.Time, image.Point) {
	return w.drawn.view.Frame.Time(), w.renderer.WorldSize()
}
