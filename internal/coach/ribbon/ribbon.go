// Package ribbon draws a coach's strokes, for the picture and for the hand that is still drawing one.
package ribbon

import (
	"math"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// Draw draws a stroke, in pixels of the picture that a Glass is for. It has a rim, to show on snow as on night.
func Draw(c *ink.Canvas, s coach.Shown, g *coach.Glass) {
	points := make([]ink.Pt, len(s.Points))
	for i, p := range s.Points {
		pixel := g.Pixel(p)
		points[i] = ink.P(pixel[0], pixel[1])
	}
	scale := g.Scale()
	path, width, rim := curved(points, 10*scale), max(s.Width*scale, 1), max((1.6+s.Width/10)*scale, 0.8)
	whole := length(path)
	from, to := whole*s.From, whole*s.To
	var head []ink.Pt
	if s.Tool == coach.Arrow {
		size := min(16*scale+3.2*width, 0.7*(to-from))
		if neck := between(path, to-size, to); len(neck) > 1 {
			tip, back := neck[len(neck)-1], unit(neck[0].Sub(neck[len(neck)-1])).Mul(size)
			side := back.Turned(math.Pi / 2).Mul(0.5)
			head, to = []ink.Pt{tip, tip.Add(back).Sub(side), tip.Add(back.Mul(0.8)), tip.Add(back).Add(side)}, to-0.7*size
		}
	}
	path = between(path, from, to)
	color, edge := s.Color.Color(), units.Color{R: 0.03, G: 0.04, B: 0.06, A: 1}
	if 0.3*color.R+0.6*color.G+0.1*color.B < 0.3 {
		edge = units.Color{R: 1, G: 1, B: 1, A: 1}
	}
	line(c, path, width+2*rim, edge)
	if head != nil {
		line(c, append(head, head[0]), 2*rim, edge)
	}
	line(c, path, width, color)
	c.Fill(head, ink.Flat(color))
}

// line strokes a path with round ends and corners.
func line(c *ink.Canvas, path []ink.Pt, width float32, color units.Color) {
	const gentle = 0.9 // the cosine of a turn that needs no joint
	pen, start := ink.Flat(color), 0
	for i, p := range path {
		if i == 0 || i == len(path)-1 || unit(p.Sub(path[i-1])).Dot(unit(path[i+1].Sub(p))) < gentle {
			c.Line(width, pen, path[start:i+1]...)
			c.Disc(p, width/2, pen)
			start = i
		}
	}
}
