package cinema

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// followRig is the fields of a Rig that only follow reads.
type followRig struct{}

func (o *Operator) follow(w *engine.World, a *engine.Actor, f *framing) {
	eyes, raise, rise := poise(w, a)
	f.pivot = geom.Of(a.Pos).Raised(0.35 + eyes*0.72 + o.rig.Lift)
	facing, rise := float32(a.Facing.Radians()), rise*0.7
	switch {
	case o.rig.Lock && a.Lock >= 0:
		facing = geom.Of(w.Actors[a.Lock].Pos.Sub(a.Pos)).Heading()
	case w.Hands.Mode == engine.FromShoulder && w.Controlled(a):
		facing, rise = float32(w.Hands.Yaw.Radians()), float32(w.Hands.Pitch.Radians())
	}
	haste := geom.Smooth(2.5, 4.5, float32(a.Speed.Float()))
	f.heading, f.side = f.heading+facing, f.side*(1+0.3*raise)
	f.pitch, f.distance, f.fov = f.pitch-rise, f.distance*(1-0.25*raise), f.fov*(1-0.1*raise+0.09*haste)
}
