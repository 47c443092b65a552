package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// fall buckles the knees and then topples the body along the blow. It returns the toppled root.
func (p *stance) fall(b *Body, root geom.Frame) geom.Frame {
	const lands = 0.72 // seconds
	t := b.Died
	down, limp := geom.Clamp(t/lands), geom.Smooth(0, lands, t)
	if p.flat > 0.5 {
		p.lean, p.nod = geom.Mix(p.lean, 1.55, limp), geom.Mix(p.nod, 1.2, limp)
		return root
	}
	if b.Action == engine.Held {
		return p.keelOver(b, root)
	}
	forward, buckle := geom.Cos(b.Blow-b.Facing), during(0, 0.3, 0.42, lands+0.1, t)
	p.sprawl(forward, limp)
	p.hips = p.hips.Add(geom.V(0.05*forward, 0, -0.27).Mul(buckle))
	p.lean, p.nod = p.lean+0.3*buckle, p.nod+0.55*buckle
	return toppled(root, b.Blow-b.Facing, down*down-0.03*jolt(max(t-lands, 0), 0.3), limp)
}

// toppled returns a root tipped over along a heading, by a share of the way to the floor, and slid by another.
func toppled(root geom.Frame, heading, tipped, slid float32) geom.Frame {
	return root.Yawed(heading).Moved(geom.V(0.1*slid, 0, 0.105*tipped)).Pitched(math.Pi / 2 * 0.995 * tipped).Yawed(-heading)
}

// sprawl moves toward the pose in which a body lies once its root is toppled: on its face if forward is 1.
func (p *stance) sprawl(forward, share float32) {
	p.hips = p.hips.Mix(geom.V(0, 0, 0.9), share)
	p.lean, p.twist, p.tilt = p.lean*(1-share), p.twist*(1-share), geom.Mix(p.tilt, 0.12, share)
	p.nod = geom.Mix(p.nod, 0.1*forward, share)
	p.feet[right], p.feet[left] = p.feet[right].Mix(geom.V(-0.04, 0.26, 0.06), share), p.feet[left].Mix(geom.V(-0.1, -0.16, 0.07), share)
	p.toes = [2]float32{geom.Mix(p.toes[0], 1, share), geom.Mix(p.toes[1], 0.8, share)}
	for side := range 2 { // elbows lie flat
		p.elbows[side] = p.elbows[side].Mix(geom.V(0.7, sideways(side), 0), share)
	}
	p.hands[left] = p.hands[left].Mix(geom.V(0.07*forward, -0.45, 1.62), share)
	p.reachWith(geom.V(0.07*forward, 0.5, 1.02), share, 0)
	p.weapon = geom.Facing(p.weapon.Origin, p.weapon.X.Mix(geom.V(0, 0.5, -0.85), share), p.weapon.Z.Mix(geom.V(0, 1, 0), share))
}

// keelOver is the fall of someone struck while kneeling: the head snaps, the body hangs for a moment, and then it
// pitches over its knees with the arms trailing.
func (p *stance) keelOver(b *Body, root geom.Frame) geom.Frame {
	const lands = 0.66 // seconds
	t, heading := b.Died, b.Blow-b.Facing
	down, snap, slack := geom.Clamp((t-0.08)/(lands-0.08)), geom.Smooth(0, 0.07, t), geom.Smooth(0.02, 0.3, t)
	tipped, settled := down*down-0.04*jolt(max(t-lands, 0), 0.3), geom.Smooth(0.3, lands+0.06, t)
	p.lean, p.nod = geom.Mix(p.lean, 0.3, geom.Smooth(0, 0.24, t)), geom.Mix(p.nod, 0.75-0.9*geom.Smooth(0.2, 0.6, t), snap)
	p.tilt, p.twist = p.tilt-0.3*jolt(t, 0.7), p.twist-0.5*jolt(t, 0.9)

	// The knees stay where they are, so the hips and feet are found upright and then given in the tipping root.
	fallen, thighs := toppled(geom.Identity(), heading, tipped, settled), tipped*math.Pi/2
	p.hips = fallen.Local(p.hips.Along(geom.Direction(heading, 0), 0.62*geom.Sin(thighs)).Raised(0.42 * (geom.Cos(thighs) - 1)))
	_, chest := p.torso()
	for side := range 2 {
		p.feet[side] = fallen.Local(p.feet[side].Raised(0.22 * jolt(max(t-lands+0.1-0.06*float32(side), 0), 0.9)))
		p.hands[side] = p.hands[side].Mix(shoulder(chest, side).Add(geom.V(-0.05, 0.18*sideways(side), -0.5)), slack)
	}
	feet := p.feet
	p.sprawl(geom.Cos(heading), settled)
	for side := range 2 {
		p.feet[side] = feet[side].Mix(p.feet[side], geom.Smooth(lands, lands+0.35, t))
	}
	return toppled(root, heading, tipped, settled)
}
