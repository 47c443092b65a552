package cinema

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// fixedRig is the fields of a Rig that only fixed reads.
type fixedRig struct {
	Short   float32 `key:"short" range:"-50..50" help:"For fixed: metres short of its subject that it looks, which lifts that clear of a console."`
	Listens bool    `key:"listens" help:"For fixed: sound is heard from the place that it looks at, and not by the player's actor."`
}

// panSpeed is how far the player moves a fixed camera in a second, as a share of its distance.
const panSpeed = 0.6

// fixed looks at a place if it has been given one, and else at the actor.
func (o *Operator) fixed(w *engine.World, a *engine.Actor, f *stance) {
	aside := geom.Direction(f.heading, 0).Mul(-o.rig.Short).Raised(1 + o.rig.Lift)
	if push := geom.Of(w.Hands.Move); w.Hands.Mode == engine.ByPointer && push != (geom.Vec{}) {
		if !o.placed {
			o.at, o.placed = o.shown.pivot.Sub(aside), true
		}
		o.at = o.at.Along(push, panSpeed*min(f.distance, 36)/units.TicksPerSecond)
		o.at.X, o.at.Y = min(max(o.at.X, 0), float32(w.Scene.Stage.Width)), min(max(o.at.Y, 0), float32(w.Scene.Stage.Depth))
	}
	if w.Hands.Mode == engine.ByPointer && w.Hands.Holds("look") {
		o.LookAt(w.Hands.Point)
	}
	if f.pivot = geom.Of(a.Pos); o.placed {
		f.pivot = o.at
	}
	f.pivot = f.pivot.Add(aside)
}
