package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// Chassis is the frame of each bone of a machine, in the world. At rest all four are the same.
type Chassis struct{ Base, Hull, Turret, Barrel geom.Frame }

// Machine returns the chassis of a body.
func Machine(b *Body, m *art.Machine) (c Chassis) {
	ground := geom.Identity().Moved(b.Pos)
	c.Base = ground.Yawed(float32(b.Actor.Heading.Radians())).Scaled(b.Scale)
	c.Hull = ground.Yawed(b.Facing).Scaled(b.Scale)
	pivot := geom.V(m.Pivot[0], m.Pivot[1], m.Pivot[2])
	if m.Hover > 0 {
		lean := min(b.Speed*0.05, 0.25)
		c.Hull = c.Hull.Moved(pivot.Raised(m.Hover * geom.Sin(b.Time*2.6))).Pitched(lean * geom.Cos(b.Drift)).Rolled(lean * geom.Sin(b.Drift)).Moved(pivot.Mul(-1))
	}
	if m.Hinged {
		c.Hull = c.Hull.Moved(pivot).Pitched(-hingeAngle(b)).Moved(pivot.Mul(-1))
	}
	var kick float32
	if b.Fired < 1 {
		kick = m.Recoil * jolt(b.Fired, 0.3)
	}
	if b.Hit < 1 {
		c.Hull.Origin = c.Hull.Origin.Along(geom.Direction(b.Blow, 0), 0.05*jolt(b.Hit, 0.2))
	}
	if c.Turret, c.Barrel = c.Hull, c.Hull; b.Raise == 0 && kick == 0 {
		return c
	}
	// It comes round to its aim as a person's weapon comes up.
	to, raised := b.Aim.Sub(c.Hull.Point(pivot)), geom.Smooth(0, 1, b.Raise)
	pitch := min(max(to.Elevation(), -m.Tilt*geom.Degree), m.Tilt*geom.Degree)
	turret := c.Hull.Moved(pivot).Yawed(geom.Turn(b.Facing, to.Heading()) * raised).Moved(geom.V(-kick*0.2, 0, 0))
	c.Turret = turret.Moved(pivot.Mul(-1))
	c.Barrel = turret.Pitched(-pitch * raised).Moved(geom.V(-kick, 0, 0).Sub(pivot))
	return c
}

// hingeAngle returns the radians by which a hinged machine leans back: it rocks at a hit, and falls with a bounce.
func hingeAngle(b *Body) float32 {
	const flat, falls, returns = 86 * geom.Degree, 0.32, 2 // it is back in 2 s, if at all
	if !b.Dead {
		return 0.1 * jolt(min(b.Hit, 1), 0.3)
	}
	down := geom.Clamp(b.Died / falls)
	down = down*(0.4+0.6*down) - 0.09*geom.Sin(math.Pi*geom.Clamp((b.Died-falls)/0.22))
	if b.Actor.Lives > 0 {
		down *= geom.Smooth(returns, returns-0.4, b.Died)
	}
	return flat * down
}

// Carry returns the frame of one copy of a part, whose middle is at centre when at rest, and whether it shows.
func (c *Chassis) Carry(b *Body, p *art.Part, centre geom.Vec) (f geom.Frame, shown bool) {
	if p.When != "" && !b.is(p.When) {
		return f, false
	}
	switch p.Bone {
	case "base":
		f = c.Base
	case "turret":
		f = c.Turret
	case "barrel":
		f = c.Barrel
	default:
		f = c.Hull
	}
	if p.Bob[0] > 0 {
		f = f.Moved(geom.V(0, 0, p.Bob[0]*geom.Sin(2*math.Pi*p.Bob[1]*b.Time)))
	}
	if p.Stride == 0 && p.Spin == [3]float32{} {
		return f, true
	}
	joint, side := geom.V(p.At[0], p.At[1], p.At[2]), float32(1)
	if p.Mirror && centre.Y*(p.At[1]+p.To[1]) < 0 {
		joint.Y, side = -joint.Y, -1
	}
	f = f.Moved(joint)
	if p.Stride != 0 {
		f = f.Pitched(side * p.Stride * geom.Degree * geom.Cos(math.Pi*b.Gait) * geom.Clamp(b.Speed))
	}
	if turn := b.Time * geom.Degree; p.Spin != [3]float32{} {
		f = f.Yawed(side * p.Spin[0] * turn).Pitched(p.Spin[1] * turn).Rolled(side * p.Spin[2] * turn)
	}
	return f.Moved(joint.Mul(-1)), true
}

// is reports whether the body is in a state that a part's `when` names.
func (b *Body) is(state string) bool {
	switch state {
	case "moving":
		return b.Speed > 0.2
	case "firing":
		return b.Fired < 0.08
	case "carrying":
		return b.Actor.Ore > 0
	case "working":
		return b.Actor.Working
	case "hurt":
		return b.Actor.Health*2 <= b.Actor.Kind.Health
	}
	return b.Actor.Mind.State == engine.Awareness(state)
}
