package cinema

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// sideRig is the fields of a Rig that only side reads.
type sideRig struct{}

func (o *Operator) side(_ *engine.World, a *engine.Actor, f *framing) {
	f.pivot = geom.Of(a.Pos).Raised(1 + o.rig.Lift)
}
