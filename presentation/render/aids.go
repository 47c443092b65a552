package render

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/presentation"
)

// Draw paints a Frame of the Renderer's scene over all of dst. If its HUD has a backdrop, that stands in for the world.
func (r *Renderer) Draw(dst *ebiten.Image, f presentation.Frame, o Options) {
	settings := &r.scene.Settings
	if f.Wait() > 0 {
		r.drawHold(dst, f)
		return
	}
	r.signals.chosen, r.signals.swatch = o.Palette, o.Swatch
	sight, simulated := cmp.Or(o.Simulate, settings.Simulate).Simulation()
	guided := settings.Guides && !o.guided
	if o.guided = o.guided || guided; !simulated {
		r.drawPicture(dst, f, o)
		r.drawStrokes(dst, f, o)
	} else {
		unsimulated := r.passes.unsimulated.fit(dst.Bounds().Size())
		o.Simulate = "none" // once is enough, for a scene with clips
		r.drawPicture(unsimulated, f, o)
		r.drawStrokes(unsimulated, f, o)
		r.passes.cover(dst, "post_simulate", uniforms{"Divide": sight.Plane[:], "RowsA": rows(sight.A), "RowsB": rows(sight.B)}, unsimulated)
	}
	if guided {
		r.hud.DrawGuides(dst)
	}
}

func rows(matrix [3]vision.Light) []float32 {
	return slices.Concat(matrix[0][:], matrix[1][:], matrix[2][:])
}
