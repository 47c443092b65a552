package cinema

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// doorstep returns the camera just behind a head, which is as far as a flight into it goes. Any other is unchanged.
func (c Camera) doorstep() Camera {
	if c.Eyes {
		c.Focus, c.Pos, c.Eyes = c.Pos, c.Frame().Point(geom.V(-0.95, 0.36, 0.1)), false
	}
	return c
}

// flight returns a camera part of the way from one to another. It swings round what they look at, and so keeps that in
// view where a straight line would pass through it. turn is the change of heading.
func flight(from, to Camera, turn, t float32) Camera {
	ends := [2]geom.Vec{from.Frame().Local(from.Focus), to.Frame().Local(to.Focus)}
	far := [2]float32{max(ends[0].X, 0.3), max(ends[1].X, 0.3)}
	ahead := far[0] * float32(math.Pow(float64(far[1]/far[0]), float64(t)))
	// What it looks at moves in step with its distance, or a close shot would slide off its subject at once.
	along := t
	if geom.Abs(far[1]-far[0]) > 0.01 {
		along = (ahead - far[0]) / (far[1] - far[0])
	}
	c := to
	if c.Detached = from.Detached && t < 0.5 || to.Detached && t >= 0.5; from.Cutaway {
		c.Cutaway, c.Subject = true, from.Subject
	}
	c.Heading, c.Focus = from.Heading+turn*t, from.Focus.Mix(to.Focus, along)
	c.mixOptics(&from, &to, t)
	c.Pos = c.Focus.Sub(c.Frame().Vector(ends[0].Mix(ends[1], along)))
	c.Sharp, c.take = ahead, inFlight
	return c
}

// blended returns the cameras a share of the way through a blend, and the outgoing one's share of the picture. A head
// is entered and left by a short dissolve, since the body and the weapon in hand are drawn differently from inside it.
func blended(from, to Camera, turn, share float32) (in, out Camera, lingers float32) {
	const threshold = 0.3
	flying := flight(from.doorstep(), to.doorstep(), turn, geom.Smooth(0, 1, share))
	switch {
	case to.Eyes && share > 1-threshold:
		return to, flying, geom.Smooth(1, 1-threshold, share)
	case from.Eyes && share < threshold:
		return flying, from, geom.Smooth(threshold, 0, share)
	}
	return flying, from, 0
}

// inFlight is the take of a camera that is between two others.
const inFlight = -1

// canFly reports whether the way between the two takes is clear, and slow enough to follow.
func (c *Crew) canFly(w *engine.World) bool {
	const steps, fastest = 12, 200 * geom.Degree // a second
	from, to := c.left.camera.doorstep(), c.live.camera.doorstep()
	if geom.Abs(c.turn) > fastest*float32(c.change.Length.Seconds()) {
		return false
	}
	last := from.Pos
	for i := range steps {
		next := flight(from, to, c.turn, float32(i+1)/steps).Pos
		if !w.Clear(last.World(), next.World()) {
			return false
		}
		last = next
	}
	return true
}
