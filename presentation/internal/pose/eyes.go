package pose

import "github.com/v4preview/v4preview/internal/geom"

// Shrink is the share of its size at which what is in one's own hands is drawn, toward the eye. That changes nothing in
// the picture but keeps it out of walls.
const Shrink = 0.25

// FromEyes moves a skeleton's hands and weapon to where their owner sees them, at their full size, and returns the
// model that it sees in its main hand.
func FromEyes(b *Body, eye geom.Frame, s *Skeleton) (held string) {
	if w := b.Actor.Weapon; w != nil && w.View.Model != "" {
		h := Handle(b)
		s.Weapon, s.Hand = eye.Carry(h.Weapon), [2]geom.Frame{eye.Carry(h.Sleeves[right]), eye.Carry(h.Hand)}
		return w.View.Model
	}
	if !b.Dead && b.Held+b.OffHeld != "" {
		arms := Arms(b, eye)
		s.Weapon, s.Hand = arms.Weapon, arms.Hand
	}
	return b.Held
}
