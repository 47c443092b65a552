package studio

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/presentation"
)

// Game is the window, as something that measures it sees it.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	ebiten.FinalScreenDrawer
	// Studio returns what is in the window.
	Studio() *App
	// Showing returns the show time of the last picture drawn, and the pixels of its world.
	Showing() (at presentation.Time, world image.Point)
	// Pictured reports whether the last frame had the scene's picture in it.
	Pictured() bool
	// Underruns returns the breaks in the sound so far.
	Underruns() Underruns
	// TimeControls has the drawing of all but the picture done through a function, from now on.
	TimeControls(through func(draw func()))
}

func (w *window) Studio() *App { return w.App }

func (w *window) TimeControls(through func(draw func())) { w.layThrough = through }

// Underruns counts the breaks in the sound, by their cause.
type Underruns = deck.Underruns

func (w *window) Pictured() bool { return len(w.Shell.Easel.Pictures()) > 0 }

func (w *window) Showing() (presentation.Time, image.Point) {
	if pictures := w.Shell.Easel.Pictures(); len(pictures) > 0 {
		return pictures[0].Frame.Time(), pictures[0].Renderer.WorldSize()
	}
	return 0, image.Point{}
}
