package cinema

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// eyesRig is the fields of a Rig that only eyes reads.
type eyesRig struct{}

func (o *Operator) eyes(w *engine.World, a *engine.Actor, f *framing) {
	eyes, raise, rise := poise(w, a)
	if w.Hands.Mode == engine.FromEyes && w.Controlled(a) {
		rise = float32(w.Hands.Pitch.Radians())
	}
	bob := geom.Abs(geom.Sin(float32(a.Gait.Float())*math.Pi)) * float32(a.Speed.Float()) * 0.012
	f.pivot, f.distance = geom.Of(a.Pos).Raised(eyes+bob+o.rig.Lift), 0
	f.heading += float32(a.Facing.Radians())
	f.pitch, f.fov = f.pitch-rise, f.fov*(1-0.12*raise)
}
