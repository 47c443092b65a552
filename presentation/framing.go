package presentation

import (
	"github.com/v4preview/v4preview/internal/photomode"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// Through returns the same Frame under a Framing, which must not be changed afterwards. It has no dissolves.
func (f Frame) Through(view *photomode.Framing) Frame {
	f.framing = view
	return f
}

// framed returns the Framing's camera, given the show's own. Away from the eyes, a first-person hero has a body.
func (f Frame) framed(own cinema.Camera) cinema.Camera {
	const head = 0.3 // metres
	c := f.framing.Camera
	c.Eyes = c.Eyes && own.Eyes && c.Subject == own.Subject && c.Pos.Sub(own.Pos).Length() < head
	if c.Subject >= len(f.now.world.Actors) {
		c.Subject, c.Cutaway = -1, false
	}
	return c
}

// framedClip returns the one clip that has most of the picture, under the Framing.
func (f Frame) framedClip(all []ClipFrame) []ClipFrame {
	c := all[len(all)-1]
	if c.Opacity < 0.5 {
		c = all[0]
	}
	c.Frame.match = nil
	c.Frame, c.Opacity = c.Frame.Through(f.framing), 1
	return []ClipFrame{c}
}
