package cinema

import (
	"image"

	"github.com/v4preview/v4preview/internal/geom"
)

// Figure is what a match cut lines up: someone's head, and the ground beneath it.
type Figure struct{ Head, Feet geom.Vec }

// Pose is a Figure and the camera that sees it.
type Pose struct {
	Camera Camera
	Figure Figure
}

// Standing is where a Figure's head is in a picture, to the right of and above its middle, and how tall the Figure is there.
// The unit is half the picture's height.
type Standing struct{ Right, Up, Size float32 }

// Standing returns a Figure's, and whether it is ahead. One that is seen from overhead keeps a part of its size.
func (c Camera) Standing(f Figure) (s Standing, ahead bool) {
	const nearest, leastShare = 0.2, 0.35
	frame, upward := c.Frame(), geom.Upward(c.FOV)
	head, feet := frame.Local(f.Head), frame.Local(f.Feet)
	if head.X < nearest {
		return s, false
	}
	feet.X = max(feet.X, nearest)
	tall := geom.V(head.Y/head.X-feet.Y/feet.X, head.Z/head.X-feet.Z/feet.X, 0).Length()
	return Standing{head.Y / head.X / upward, head.Z / head.X / upward, max(tall, leastShare*f.Head.Sub(f.Feet).Length()/head.X) / upward}, true
}

// matching is what a Camera owes to the picture before a match cut.
type matching struct {
	before *Pose
	figure Figure
	share  float32
}

// Matching returns a camera that, once Fitted, sees a Figure as another Pose's was seen: wholly at a share of 1, and not at all at 0.
func (c Camera) Matching(before *Pose, f Figure, share float32) Camera {
	c.match = matching{before, f, share}
	return c
}

// matched turns and zooms a camera that has been fitted to a size. It backs away only once its lens is as wide as looks well.
func (c Camera) matched(size image.Point) Camera {
	const widest, narrowest, rounds = 100 * geom.Degree, 1 * geom.Degree, 12
	m := c.match
	c.match = matching{}
	own, ahead := c.Standing(m.figure)
	before, seen := m.before.Camera.Fitted(size).Standing(m.before.Figure)
	if !ahead || !seen {
		return c
	}
	want := Standing{geom.Mix(own.Right, before.Right, m.share), geom.Mix(own.Up, before.Up, m.share), own.Size * geom.Pow(before.Size/own.Size, m.share)}
	least, most := geom.Tan(narrowest/2), geom.Tan(max(widest, c.FOV)/2)
	for range rounds {
		if own, ahead = c.Standing(m.figure); !ahead {
			break
		}
		slope := geom.Tan(c.FOV/2) * own.Size / want.Size
		if slope > most {
			c.Pos = m.figure.Head.Mix(c.Pos, slope/most)
		}
		c.FOV = 2 * geom.Atan(min(max(slope, least), most))
		upward, to := geom.Upward(c.FOV), m.figure.Head.Sub(c.Pos)
		ray := c.Frame().Vector(geom.V(1, want.Right*upward, want.Up*upward))
		c.Heading, c.Pitch = c.Heading+geom.Turn(ray.Heading(), to.Heading()), c.Pitch+ray.Elevation()-to.Elevation()
	}
	return c
}
