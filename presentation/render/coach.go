package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/presentation"
)

// drawStrokes lays a coach's drawing over the finished picture.
func (r *Renderer) drawStrokes(dst *ebiten.Image, f presentation.Frame, o Options) {
	if strokes := f.Strokes(); len(strokes) > 0 && !o.dry {
		r.hud.DrawStrokes(dst, strokes, new(coach.NewGlass(f.Camera(), dst.Bounds().Size())))
	}
}
