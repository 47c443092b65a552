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
		r.addCoated(r.model(b.OffHeld), s.OffWeapon().Scaled(geom.Smooth(0.3, 0, g.ashen)), o, r.sheenOn(index, engine.OffHand))
	}
}
