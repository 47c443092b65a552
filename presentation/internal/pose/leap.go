package pose

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
)

// leap is life in the lane: somersaults, falls, landings and the flight of a body thrown back.
func (p *stance) leap(b *Body) {
	l := &b.Actor.Leap
	switch aloft := b.since(l.LeftAt); {
	case b.Dead && l.Thrown:
		p.fling(b)
	case b.Dead:
	case l.Sprung && b.Actor.Kind.Jump > tumbleAbove:
		p.somersault(b, aloft)
	case l.Aloft:
		p.spread(geom.Smooth(0, 0.1, aloft), geom.Smooth(120, -200, float32(l.Rise)))
	default:
		if b.Actor.Kind.Jump > tumbleAbove {
			p.brace(geom.Smooth(1.5, 0, b.Speed) * geom.Smooth(1.2, 1.6, b.Eyes))
		}
		p.sink(0.3 * jolt(b.since(l.LandedAt), 0.22))
	}
}

// tumbleAbove is the jump, in millimetres, that a kind needs for there to be time to turn over.
const tumbleAbove = 2000

// somersault curls the figure into a ball about its middle, and turns that head over heels.
func (p *stance) somersault(b *Body, seconds float32) {
	const turnsASecond = 2.5
	curl, middle := geom.Smooth(0, 0.07, seconds), geom.V(0.08, 0, 0.75)
	p.hips, p.lean, p.nod = p.hips.Mix(geom.V(-0.16, 0, 0.55), curl), geom.Mix(p.lean, 0.85, curl), geom.Mix(p.nod, 1.5, curl)
	p.twist *= 1 - curl
	for side := range 2 {
		p.feet[side] = p.feet[side].Mix(geom.V(0.1+0.06*sideways(side), 0.1*sideways(side), 0.36), curl)
		p.toes[side] = geom.Mix(p.toes[side], 0.9, curl)
	}
	p.hands[left] = p.hands[left].Mix(geom.V(0.3, -0.18, 0.55), curl)
	p.weapon = geom.Identity().Moved(geom.V(0.12, 0.22, 0.66))
	p.hands[right] = grips(b, p.weapon)[right]
	p.root = p.root.Moved(middle).Pitched(2 * math.Pi * turnsASecond * max(seconds-0.03, 0)).Moved(middle.Mul(-1))
}

// spread tucks one knee up and trails the other leg, and reaches down as the figure begins to fall.
func (p *stance) spread(share, falling float32) {
	p.hips = p.hips.Mix(geom.V(0, 0, 0.92), share)
	p.feet[right] = p.feet[right].Mix(geom.V(0.3, 0.1, geom.Mix(0.55, 0.3, falling)), share)
	p.feet[left] = p.feet[left].Mix(geom.V(-0.36, -0.1, geom.Mix(0.36, 0.16, falling)), share)
	p.toes = [2]float32{geom.Mix(p.toes[right], 0.5, share), geom.Mix(p.toes[left], 1.1, share)}
}

// brace plants the feet wide apart, so that a figure standing still reads from the side.
func (p *stance) brace(share float32) {
	p.feet[right].X, p.feet[left].X = p.feet[right].X-0.3*share, p.feet[left].X+0.24*share
	p.hips.Z -= 0.1 * share
}

// fling knocks a body off its feet at once, and gives way as its fall takes over.
func (p *stance) fling(b *Body) {
	share, middle := during(0, 0.12, 0.25, 0.72, b.Died), geom.V(0, 0, 0.9)
	p.spread(share, 0)
	p.root = p.root.Moved(middle).Pitched(share * geom.Cos(b.Blow-b.Facing)).Moved(middle.Mul(-1))
}

// sink bends the knees by some metres, and the upper body goes down with them.
func (p *stance) sink(by float32) {
	by = min(by, max(p.hips.Z-0.45, 0))
	p.hips.Z, p.weapon.Origin.Z = p.hips.Z-by, p.weapon.Origin.Z-by
	p.hands[right].Z, p.hands[left].Z = p.hands[right].Z-by, p.hands[left].Z-by
}
