package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/presentation"
)

// drawHold paints the card that a spectator sees until the feed begins.
func (r *Renderer) drawHold(dst *ebiten.Image, f presentation.Frame) {
	delay, _ := r.scene.Spectating()
	model, _ := f.HUD()
	r.hud.DrawHold(dst, paint.Hold{Title: r.scene.Title, Left: f.Wait(), Delay: delay}, &model.Broadcast.Sides)
}
