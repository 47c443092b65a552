package cinema

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// followRig is the fields of a Rig that only follow reads.
type followRig struct {
	Between float32 `key:"between" range:"0..1" help:"For follow with lock: the share of the way to the target that it looks at. With any, it stands back to keep both in view."`
	Swing   float32 `key:"swing" range:"-90..90" help:"For follow with lock: degrees that it stands round to the right at close quarters, so that the actor does not hide the target."`
}

func (o *Operator) follow(w *engine.World, a *engine.Actor, f *stance) {
	eyes, raise, rise := poise(w, a)
	f.pivot = geom.Of(a.Pos).Raised(0.35 + eyes*0.72 + o.rig.Lift)
	facing, rise := float32(a.Facing.Radians()), rise*0.7
	switch {
	case o.rig.Lock && a.Lock >= 0:
		facing = o.frameDuel(w, a, &w.Actors[a.Lock], f)
	case w.Hands.Mode == engine.FromShoulder && w.Controlled(a):
		facing, rise = float32(w.Hands.Yaw.Radians()), float32(w.Hands.Pitch.Radians())
	}
	haste := geom.Smooth(2.5, 4.5, float32(a.Speed.Float()))
	f.heading, f.side = f.heading+facing, f.side*(1+0.3*raise)
	f.pitch, f.distance, f.fov = f.pitch-rise, f.distance*(1-0.25*raise), f.fov*(1-0.1*raise+0.09*haste)
}

// frameDuel fits a locked actor and its target into the picture, and returns the heading to look along.
func (o *Operator) frameDuel(w *engine.World, a, target *engine.Actor, f *stance) (heading float32) {
	const near, far = 4, 9 // metres: it swings round less beyond the first, and looks no further than the second
	const leap = 2.5       // metres of room for a target in the air
	line := geom.Of(target.Pos.Sub(a.Pos))
	gap := line.Ground()
	if share := o.rig.Between; share > 0 {
		taller, ahead := max(float32((target.Top()-a.Top()).Float()), 0), share*min(gap, far)
		if target.Action == engine.Striking && target.InMove() && target.Bout.Strike.Motion == "leap" && w.Tick < target.ActionFrom+target.Bout.Arrives {
			taller += leap
		}
		f.pivot = f.pivot.Along(line, ahead/max(gap, 0.1)).Raised(taller * 0.25)
		f.distance += ahead*1.25 + taller*0.3
	}
	return line.Heading() - o.rig.Swing*geom.Degree*near/max(gap, near)
}
