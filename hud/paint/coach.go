package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/coach/ribbon"
)

// DrawStrokes draws a coach's over dst, which the Glass is for.
func (p *Painter) DrawStrokes(dst *ebiten.Image, strokes []coach.Shown, g *coach.Glass) {
	p.begin(dst)
	p.canvas.Scale = 1
	for _, s := range strokes {
		ribbon.Draw(p.canvas, s, g)
	}
	p.canvas.Flush()
}
