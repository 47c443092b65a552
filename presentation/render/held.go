package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/pose"
)

// sheenOn returns the overlay that elements lay on a weapon of the actor at an index, or nil.
func (r *Renderer) sheenOn(index int, h engine.Hand) *art.Sheen {
	if id := r.frame.WeaponOverlay(index, h); id != "" {
		return &r.scene.Art.Overlays.Get(id).Sheen
	}
	return nil
}

// addOffHand draws what a person has in its other hand, if anything.
func (r *Renderer) addOffHand(b *pose.Body, index int, s *pose.Skeleton, o *object, g *guise) {
	if b.OffHeld != "" && g.ashen < 0.29 {
		r.addWeapon(b.OffHeld, s.OffWeapon().Scaled(geom.Smooth(0.3, 0, g.ashen)), o, r.sheenOn(index, engine.OffHand))
	}
}

// addWeapon draws a model that is held. An overlay, which may be nil, covers the solids whose middles are along its
// fx_weapon, and so leaves a hilt or a stock as it is.
func (r *Renderer) addWeapon(model string, frame geom.Frame, o *object, look *art.Sheen) {
	m, span := r.model(model), r.scene.Art.Models.Get(model).Span
	if o.coat = (coat{}); look == nil {
		r.addMesh(m, frame, o)
		return
	}
	from, to := span.In(frame)
	over, along := r.coatOf(look, from, to), to.Sub(from)
	for i := range m.Solids {
		if o.coat = over; frame.Point(m.Solids[i].Centre).Sub(from).Dot(along) < 0 {
			o.coat = coat{}
		}
		r.addSolid(&m.Solids[i], frame, o)
	}
	o.coat = coat{}
}
