package cinema

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// eyes looks exactly where the actor's next shot would go, recoil included. What is only felt, such as a stride or
// a wound, moves the head or rolls it, and so leaves the middle of the picture true.
func (o *Operator) eyes(w *engine.World, a *engine.Actor, f *stance) {
	height, _, _ := poise(w, a)
	since := func(t units.Tick) float32 { return float32(w.Tick-t) / units.TicksPerSecond }
	sights, speed := geom.Smooth(0, 1, float32(a.Sights.Float())), float32(a.Speed.Float())
	stride, loose := geom.Sin(float32((a.Gait%(2*units.One)).Float())*math.Pi), o.felt(speed*(1-0.7*sights))
	facing := a.Facing
	if w.Hands.Mode == engine.FromEyes && w.Controlled(a) && a.Alive() {
		facing = w.Hands.Yaw // even while an action holds its body
	}
	f.pivot, f.distance = geom.Of(a.Pos).Raised(height+(geom.Abs(stride)-0.6)*loose*0.011+o.rig.Lift), 0
	recoil := o.followRecoil(a.Recoil)
	f.heading += float32((facing + recoil.Drift).Radians())
	f.pitch -= float32((a.Gaze + recoil.Climb).Radians())

	wound := o.felt(min(since(a.HitAt), 2) * 12)
	f.roll += stride*loose*0.0012 + 0.05*wound*geom.Exp(1-wound)*geom.Sin(float32((a.Blow-facing).Radians()))
	if a.Action == engine.Kicking && !o.steady {
		t := since(a.ActionFrom)
		lunge := geom.Smooth(0.25, 0.37, t)*geom.Smooth(0.8, 0.45, t) - 0.7*geom.Smooth(0, 0.22, t)*geom.Smooth(0.37, 0.25, t)
		f.pivot, f.roll = f.pivot.Along(geom.Direction(float32(a.Facing.Radians()), 0), 0.2*lunge), f.roll+0.05*lunge
	}
	if a.Action == engine.Planting {
		f.pitch += 0.3 * geom.Smooth(0, 0.35, since(a.ActionFrom)) * geom.Smooth(0, -0.25, since(a.ActionTo))
	}
	if !a.Alive() {
		f.roll += o.felt(1.1 * geom.Smooth(0.1, 0.8, since(a.DiedAt)))
	}

	zoom := 1 - o.felt(0.07*geom.Smooth(2.6, 4.8, speed))
	if a.Weapon != nil {
		zoom = geom.Mix(zoom, float32(a.Weapon.Zoom.Float()), sights)
	}
	f.fov = 2 * float32(math.Atan(math.Tan(float64(f.fov)/2)/float64(zoom)))
}

// felt returns a motion that is only for the feel of it, or none if the Operator is steady.
func (o *Operator) felt(motion float32) float32 {
	if o.steady {
		return 0
	}
	return motion
}

// followRecoil returns the recoil that is shown. A steady Operator still follows it, since shots go there, but in a glide.
func (o *Operator) followRecoil(r engine.Recoil) engine.Recoil {
	const ticks = 10
	if o.steady && !o.fresh {
		r.Climb, r.Drift = o.recoil.Climb+(r.Climb-o.recoil.Climb)/ticks, o.recoil.Drift+(r.Drift-o.recoil.Drift)/ticks
	}
	o.recoil = r
	return r
}
