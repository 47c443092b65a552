package render

import (
	"image"
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// The nearest and furthest that is drawn, in metres. world.kage has the same figures.
const (
	near = 0.02
	far  = 2000
)

// lens projects the world onto a picture. In its own frame X is metres ahead, Y to the right and Z up.
type lens struct {
	geom.Frame
	middle         [2]float32 // in pixels
	focal          float32    // pixels for a slope of 1
	across, upward float32    // the slopes of the picture's edges
}

func newLens(c cinema.Camera, size image.Point) lens {
	l := lens{Frame: c.Frame(), middle: [2]float32{float32(size.X) / 2, float32(size.Y) / 2}}
	l.upward = float32(math.Tan(float64(c.FOV)/2)) * 9 / 16
	l.focal = l.middle[1] / l.upward
	l.across = l.middle[0] / l.focal
	return l
}

// pixel places a point of the lens's own frame, which must be ahead of it.
func (l *lens) pixel(p geom.Vec) (x, y float32) {
	k := l.focal / p.X
	return l.middle[0] + p.Y*k, l.middle[1] - p.Z*k
}

// project places a point of the world, and reports whether it is ahead.
func (l *lens) project(p geom.Vec) (x, y float32, ok bool) {
	p = l.Local(p)
	ok, p.X = p.X >= near, max(geom.Abs(p.X), near)
	x, y = l.pixel(p)
	return x, y, ok
}

// sees reports whether any of a sphere in the world may be in the picture.
func (l *lens) sees(centre geom.Vec, radius float32) bool {
	p := l.Local(centre)
	return p.X > -radius && geom.Abs(p.Y) < p.X*l.across+radius*(1+l.across) && geom.Abs(p.Z) < p.X*l.upward+radius*(1+l.upward)
}

// lineWidth returns the metres that one line of a 720-line picture covers at a distance. Choices of detail
// go by it, so that they are the same at every resolution.
func (l *lens) lineWidth(ahead float32) float32 { return ahead * l.upward / 360 }

// inside converts a frame of the world to the lens's own.
func (l *lens) inside(f geom.Frame) geom.Frame {
	turn := func(v geom.Vec) geom.Vec { return geom.V(v.Dot(l.X), v.Dot(l.Y), v.Dot(l.Z)) }
	return geom.Frame{Origin: l.Local(f.Origin), X: turn(f.X), Y: turn(f.Y), Z: turn(f.Z)}
}
