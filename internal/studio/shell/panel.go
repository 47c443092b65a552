package shell

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Panel is a part of a Screen, which runs in the box that it is given.
type Panel interface {
	Run(u *ui.Context, b ink.Box)
}

// Fit returns the largest box of a shape, as width over height, in the middle of another.
func Fit(room ink.Box, shape float32) ink.Box {
	return room.Centre(min(room.W, room.H*shape), min(room.H, room.W/shape))
}

// Surround fills what a picture's frame leaves of its room.
func Surround(u *ui.Context, room, frame ink.Box) {
	for _, strip := range [...]ink.Box{
		room.TakeTop(frame.Y - room.Y), room.TakeBottom(room.H - frame.H), room.TakeLeft(frame.X - room.X), room.TakeRight(room.W - frame.W),
	} {
		if !u.Pixels(strip).Empty() {
			u.Rect(strip, ink.Flat(u.Ground))
		}
	}
}
