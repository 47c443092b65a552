package coach

import (
	"image"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// canvas is the picture that Points are given on.
var canvas = image.Pt(1920, 1080)

// Glass lays the canvas over a picture of any shape. A camera turns, widens or moves to suit that shape, and a Point
// stays over what it is over at 16:9: exactly, unless the camera moves, and then for whatever is as far off as its subject.
type Glass struct {
	usual, fitted pane
	subject       geom.Vec
}

// pane is a picture as a camera takes it.
type pane struct {
	geom.Frame
	middle Point
	focal  float32 // pixels for a slope of 1
}

func paneOf(c cinema.Camera, size image.Point) pane {
	c = c.Fitted(size)
	middle := Point{float32(size.X) / 2, float32(size.Y) / 2}
	return pane{c.Frame(), middle, middle[1] / geom.Upward(c.FOV)}
}

// NewGlass returns that of a picture of a size, in pixels.
func NewGlass(c cinema.Camera, size image.Point) Glass {
	if c.FOV == 0 {
		c.FOV = 1 // there is no camera between clips
	}
	return Glass{paneOf(c, canvas), paneOf(c, size), c.Focus}
}

// Pixel returns where a Point is in the picture.
func (g *Glass) Pixel(p Point) Point { return g.carry(p, &g.usual, &g.fitted) }

// Point is the inverse of Pixel.
func (g *Glass) Point(pixel Point) Point { return g.carry(pixel, &g.fitted, &g.usual) }

// Scale returns how many pixels one of the canvas covers.
func (g *Glass) Scale() float32 { return g.fitted.focal / g.usual.focal }

// carry follows a ray of one pane to the upright sheet that the subject stands in, and finds that place in the other.
func (g *Glass) carry(p Point, from, to *pane) Point {
	const nearest, glancing = 1, 0.05
	ray := from.Vector(geom.V(1, (p[0]-from.middle[0])/from.focal, (from.middle[1]-p[1])/from.focal))
	ahead := g.usual.X
	depth := max(g.subject.Sub(g.usual.Origin).Dot(ahead), nearest) - from.Origin.Sub(g.usual.Origin).Dot(ahead)
	seen := to.Local(from.Origin.Along(ray, depth/max(ray.Dot(ahead), glancing)))
	seen.X = max(seen.X, glancing)
	return Point{to.middle[0] + seen.Y*to.focal/seen.X, to.middle[1] - seen.Z*to.focal/seen.X}
}
