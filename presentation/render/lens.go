package render

import (
	"image"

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
	slant          [2]float32 // the length of a step along each of those edges that goes 1 m ahead
}

func newLens(c cinema.Camera, size image.Point) lens {
	l := lens{Frame: c.Frame(), middle: [2]float32{float32(size.X) / 2, float32(size.Y) / 2}}
	l.upward = geom.Upward(c.FOV)
	l.focal = l.middle[1] / l.upward
	l.across = l.middle[0] / l.focal
	l.slant = [2]float32{geom.Sqrt(1 + l.across*l.across), geom.Sqrt(1 + l.upward*l.upward)}
	return l
}

// project places a point of the world, and reports whether it is ahead.
func (l *lens) project(p geom.Vec) (x, y float32, ok bool) {
	p = l.Local(p)
	ok, p.X = p.X >= near, max(geom.Abs(p.X), near)
	return l.middle[0] + p.Y*l.focal/p.X, l.middle[1] - p.Z*l.focal/p.X, ok
}

// local is Local, without copying the frame.
func (l *lens) local(p geom.Vec) geom.Vec { return l.turned(p.Sub(l.Origin)) }

// turned converts a direction of the world to the lens's frame.
func (l *lens) turned(v geom.Vec) geom.Vec {
	return geom.Vec{X: v.X*l.X.X + v.Y*l.X.Y + v.Z*l.X.Z, Y: v.X*l.Y.X + v.Y*l.Y.Y + v.Z*l.Y.Z, Z: v.X*l.Z.X + v.Y*l.Z.Y + v.Z*l.Z.Z}
}

// sees reports whether any of a sphere in the world may be in the picture.
func (l *lens) sees(centre geom.Vec, radius float32) bool { return l.frames(l.local(centre), radius) }

// frames is sees for a sphere in the lens's own frame.
func (l *lens) frames(p geom.Vec, radius float32) bool {
	return p.X > -radius && geom.Abs(p.Y) < p.X*l.across+radius*l.slant[0] && geom.Abs(p.Z) < p.X*l.upward+radius*l.slant[1]
}

// holds reports whether nothing of a sphere in the lens's own frame needs clipping.
func (l *lens) holds(p geom.Vec, radius float32) bool {
	ahead := (p.X - radius) * guardBand
	return p.X-radius > near && geom.Abs(p.Y)+radius < ahead*l.across && geom.Abs(p.Z)+radius < ahead*l.upward
}

// lineWidth returns the metres that one line of a 720-line picture covers at a distance. Choices of detail
// go by it, so that they are the same at every resolution.
func (l *lens) lineWidth(ahead float32) float32 { return ahead * l.upward / 360 }

// inside converts a frame of the world to the lens's own.
func (l *lens) inside(f geom.Frame) geom.Frame {
	return geom.Frame{Origin: l.local(f.Origin), X: l.turned(f.X), Y: l.turned(f.Y), Z: l.turned(f.Z)}
}
