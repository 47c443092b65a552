package cinema

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// sideRig is the fields of a Rig that only side reads.
type sideRig struct {
	Lead     float32 `key:"lead" range:"-20..20" help:"For side: the metres that it looks ahead of the way that the actor faces."`
	Arena    float32 `key:"arena" range:"0..100" help:"For side: with any, it looks this many metres in front of a boss that is awake, so long as the actor stays in the picture."`
	Overlook float32 `key:"overlook" default:"24" range:"0..89" help:"For side: its pitch over a stage that is seen from the top."`
}

// side keeps a 16:9 picture on the stage. It rises with the actor's footing and not with each jump.
func (o *Operator) side(w *engine.World, a *engine.Actor, f *stance) {
	const margin, belowMap = 2, 1            // metres
	const headroom = 4.6                     // over its feet, which keeps it below a HUD
	const lingers = 6 * units.TicksPerSecond // on a dead boss
	s, r := w.Scene.Stage, o.rig
	feet := geom.Of(a.Pos)
	if f.pivot = feet.Raised(1 + r.Lift); o.placed && w.Hands.Mode == "" {
		f.pivot = o.at
		return
	}
	if !s.Side {
		f.pivot.Z, f.pitch = feet.Z+1, r.Overlook*geom.Degree
		return
	}
	halfWidth := f.distance * geom.Sin(f.fov/2) / geom.Cos(f.fov/2)
	halfHeight := halfWidth * 9 / 16
	trails := float32(r.Lag.Seconds()*a.Speed.Float()) * geom.Cos(float32(a.Course.Radians()))
	f.pivot.X += r.Lead*geom.Cos(float32(a.Facing.Radians())) + 0.8*trails
	if floor := s.Support(stage.Body{Feet: a.Pos}); a.Leap.Aloft {
		f.pivot.Z = max(float32(floor.Top.Float())+1+r.Lift, feet.Z+min(headroom, halfHeight)-halfHeight)
	}
	// High up, it hangs back a little, so that the ground stays in view.
	f.pivot.Z -= within(0.45*(f.pivot.Z-halfHeight+belowMap), 0, max(r.Lift, 0))
	for i := 0; i < len(w.Scene.Roles) && r.Arena > 0; i++ {
		if boss := &w.Actors[i]; boss.Boss && !boss.Dormant && (boss.Alive() || w.Tick-boss.DiedAt < lingers) {
			post := geom.Of(s.Place(boss.Start, 0))
			before := post.X + r.Arena*geom.Cos(float32(boss.Heading.Radians()))
			f.pivot.X, f.pivot.Z = within(before, feet.X-halfWidth+margin, feet.X+halfWidth-margin), within(post.Z+r.Lift, feet.Z+headroom-halfHeight, feet.Z+halfHeight-margin)
		}
	}
	f.pivot.X = within(f.pivot.X, halfWidth, float32(s.Width)-halfWidth)
	f.pivot.Z = max(min(f.pivot.Z, float32(s.Height)-halfHeight), halfHeight-belowMap)
}

// alongLane fits a camera that faces a stage side on to a picture that is so many times wider than 16:9.
func (c Camera) alongLane(wider float32) Camera {
	ahead := c.Pos.Y - float32(stage.Lane.Float())
	if ahead <= 0 {
		return c
	}
	slope := geom.Sin(c.FOV/2) / geom.Cos(c.FOV/2)
	if wider < 1 {
		c.FOV = 2 * float32(math.Atan(float64(slope/wider)))
		c.Pos.Z += ahead * slope * 9 / 16 * (1/wider - 1)
	}
	half := ahead * slope * max(wider, 1)
	c.Pos.X = within(c.Pos.X, half, c.lane-half)
	return c
}

// within limits x, or returns the middle if there is no room between the limits.
func within(x, least, most float32) float32 {
	if least > most {
		return (least + most) / 2
	}
	return min(max(x, least), most)
}
