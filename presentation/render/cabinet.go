package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/presentation"
)

type cabinet struct{}

// drawCabinet paints the world and then the HUD.
func (r *Renderer) drawCabinet(dst *ebiten.Image, f presentation.Frame, o Options) {
	r.drawWorld(dst, f, o.Scale)
	r.drawHUD(dst, f, o)
}
