package player

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation"
)

// Game is the window, as something that measures it sees it.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	// Showing returns the show time of the last picture drawn, and its world's resolution relative to the window's.
	Showing() (at presentation.Time, scale float64)
}

func (w *window) Showing() (presentation.Time, float64) {
	return w.drawn.view.Frame.Time(), w.drawn.scale
}
