package photo

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/presentation/cinema"
)

const nearestFocus, furthestFocus = 0.25, 256 // metres

// focusAt focuses on what is at a point of the picture, in shares of it from the top left.
func (m *mode) focusAt(u *ui.Context, in subject, at ink.Pt) {
	m.focus, m.mark, m.markedAt = in.depthAt(m.framingOf(in).Camera, m.shape(), at), at, u.In.Now
}

// depthAt returns how far ahead that is, in metres as a power of 2.
func (in subject) depthAt(c cinema.Camera, shape float32, at ink.Pt) float64 {
	ground := in.scene.Stage
	world, _ := in.frame.Worlds()
	axes, upward := c.Frame(), geom.Upward(c.FOV)
	ray := axes.Vector(geom.V(1, (2*at.X-1)*upward*shape, (1-2*at.Y)*upward)) // which goes a metre ahead
	ahead := float32(furthestFocus)
	if hit, found := ground.Trace(c.Pos.World(), c.Pos.Along(ray, ahead).World(), world.Doors); found {
		ahead = axes.Local(geom.Of(hit.Pos)).X
	} else if ray.Z < 0 && !ground.Side {
		ahead = min(ahead, -c.Pos.Z/ray.Z)
	}
	nearest := ahead
	if c.Cutaway { // the wall may be one that is seen through
		nearest = furthestFocus
	}
	for i := range world.Actors {
		a := &world.Actors[i]
		height := float32(a.Top().Float())
		for _, share := range [...]float32{0.17, 0.5, 0.83} { // a figure is three balls
			ball := in.place(i).Raised(height * share)
			depth := axes.Local(ball).X
			if depth > 2*nearestFocus && depth < nearest && !c.Veils(a) && c.Pos.Along(ray, depth).Sub(ball).Length() < max(height/4, 0.3) {
				ahead, nearest = depth, depth
			}
		}
	}
	return math.Log2(float64(max(ahead, nearestFocus)))
}
