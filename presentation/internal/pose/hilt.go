package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// drawSettles is the seconds that a hand takes to bring a weapon out, once it has hold of it.
const drawSettles = 0.3

// drawing returns how far a hand has gone to fetch its weapon, from 0 to 1.
func (b *Body) drawing(h engine.Hand) float32 {
	w := b.Actor.Equipped(h)
	if w == nil || b.Actor.DrawnAt[h] == 0 || b.Dead {
		return 0
	}
	length := float32(w.Draw.Seconds())
	return during(-length, min(drawSettles-length, 0), 0, drawSettles, b.since(b.Actor.DrawnAt[h]))
}

// draw reaches to the left hip for a weapon.
func (p *stance) draw(b *Body) {
	hip := p.hips.Add(geom.V(0.16, -0.14, 0.08))
	if reach := b.drawing(engine.MainHand); reach > 0 {
		p.reachWith(hip, reach, -1.6)
	}
	if reach := b.drawing(engine.OffHand); reach > 0 {
		p.hands[left] = p.hands[left].Mix(hip.Add(geom.V(-0.2, -0.12, 0)), reach)
	}
}

// regrip changes a key, which is written for a staff, to suit what the hands hold: they close up on a hilt, and the
// left keeps its own weapon out on guard.
func (k *key) regrip(b *Body) {
	if b.Hilt {
		k.hold, k.spread = -0.04, 0.1*(1-k.free)
	}
	if b.OffHeld != "" {
		guard := k.hips.Add(geom.V(0.16, -0.46, 0.1))
		k.hand, k.free = guard.Mix(k.hand, 0.4*k.free), 1
	}
}

// inFist returns the frame of a weapon in a hand. It runs across the palm, and leans on from the forearm.
func inFist(hand geom.Frame) geom.Frame {
	return geom.Facing(hand.Point(geom.V(0, 0, -0.02)), hand.Vector(geom.V(0.8, 0, -0.6)), hand.Z).Scaled(hand.Z.Length())
}

// OffWeapon returns the frame of what the off hand holds.
func (s *Skeleton) OffWeapon() geom.Frame { return inFist(s.Hand[left]) }
