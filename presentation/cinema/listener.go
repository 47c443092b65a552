package cinema

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// hearing is where a cinematic is heard from, and how far it has taken over from the game's listener.
type hearing struct {
	at             geom.Vec
	heading, share float32
}

// Overhear makes the listener follow a Crew's Picture. It faces as the camera does, so that left in the picture is left
// in the ear, but stands at most 3 m short of the subject, so that a wide shot is not a quiet one.
func (o *Operator) Overhear(w *engine.World, p *Picture) {
	const furthest = 3
	back := p.Camera.Pos.Sub(p.Camera.Focus)
	at := p.Camera.Focus.Along(back, min(furthest/max(back.Length(), 0.01), 1))
	at.Z = max(float32(w.Scene.Stage.Under(p.Camera.Focus.World()).Top.Float()), p.Camera.Focus.Z-3.5)
	o.heard = hearing{at, p.Camera.Heading, p.Filming}
}

// Listener returns where sound is heard from, and the way that the ears face: the player's, unless the rig listens or a
// cinematic has the camera.
func (o *Operator) Listener(w *engine.World) (at units.Vec, facing units.Angle) {
	angle := func(heading float32) units.Angle {
		return units.Angle(geom.Turn(0, heading) / geom.Degree * float32(units.Degree))
	}
	if o.rig.Listens && !o.fresh {
		at, facing = o.shown.pivot.World(), angle(o.shown.heading)
	} else if p := w.Player(); p != nil {
		at, facing = p.Pos, p.Facing
	}
	if h, heading := o.heard, float32(facing.Radians()); h.share > 0 {
		return geom.Of(at).Mix(h.at, h.share).World(), angle(heading + geom.Turn(heading, h.heading)*h.share)
	}
	return at, facing
}
