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
		p.hips, p.twist = p.hips.Mix(geom.V(-0.3, 0, 0.12), limp), p.twist*(1-limp)
		p.lean, p.nod, p.tilt, p.cheek = geom.Mix(p.lean, 1.57, limp), geom.Mix(p.nod, 1.57, limp), p.tilt*(1-limp), 1.1*limp
		for side := range 2 {
			out := sideways(side)
			p.hands[side], p.feet[side] = p.hands[side].Mix(geom.V(0.45, 0.42*out, 0.05), limp), p.feet[side].Mix(geom.V(-1.14, 0.22*out, 0.1), limp)
			p.elbows[side] = p.elbows[side].Mix(geom.V(0, out, 0.5), limp)
		}
		return root
	}
	if b.Action == engine.Held {
		return p.keelOver(b, root)
	}
	forward, _ := lie(b.Blow - b.Facing)
	if b.Actor.Blasted && !b.Actor.Leap.Thrown { // it is thrown off its feet, and lands where any other body would
		flung, aloft := 1-(1-down)*(1-down)*(1-down), 4*down*(1-down)
		p.sprawl(forward, geom.Smooth(0, 0.14, t))
		for side := range 2 { // the limbs trail
			p.hands[side].X, p.feet[side].X = p.hands[side].X-0.3*forward*aloft, p.feet[side].X-0.4*forward*aloft*float32(side)
		}
		root.Origin.Z += 1.4*aloft + 0.08*jolt(max(t-lands, 0), 0.3)
		return toppled(root, b.Blow-b.Facing, flung+0.25*aloft*down, limp)
	}
	buckle := during(0, 0.3, 0.42, lands+0.1, t)
	p.sprawl(forward, limp)
	p.hips = p.hips.Add(geom.V(0.05*forward, 0, -0.27).Mul(buckle))
	p.lean, p.nod = p.lean+0.3*buckle, p.nod+0.55*buckle
	return toppled(root, b.Blow-b.Facing, down*down-0.03*jolt(max(t-lands, 0), 0.3), limp)
}

// lie returns whether a body felled along a heading ends on its face (1) or its back (-1), and how far it must roll
// about its spine to do so.
func lie(heading float32) (forward, roll float32) {
	if geom.Cos(heading) >= 0 {
		return 1, geom.Turn(0, heading)
	}
	return -1, geom.Turn(math.Pi, heading)
}

// toppled returns a root tipped over along a heading, by a share of the way to the floor, and by another slid and
// rolled off its side.
func toppled(root geom.Frame, heading, tipped, settled float32) geom.Frame {
	_, roll := lie(heading)
	return root.Yawed(heading).Moved(geom.V(0.1*settled, 0, 0.105*tipped)).Pitched(math.Pi / 2 * 0.995 * tipped).Yawed(roll*settled - heading)
}

// sprawl moves toward the pose in which a body lies once its root is toppled: on its face if forward is 1.
// At a share of 1 nothing is left of what it was doing.
func (p *stance) sprawl(forward, share float32) {
	kept := 1 - share
	p.hips = p.hips.Mix(geom.V(0, 0, 0.9), share)
	p.lean, p.twist, p.pelvis, p.flat = p.lean*kept, p.twist*kept, p.pelvis*kept, p.flat*kept
	p.tilt, p.nod, p.cheek = geom.Mix(p.tilt, 0.12, share), p.nod*kept, 1.1*share
	feet := [2]geom.Vec{{X: 0.03 * forward, Y: 0.24, Z: 0.14}, {X: 0.03 * forward, Y: -0.2, Z: 0.04}}
	hands := [2]geom.Vec{{X: 0.06 * forward, Y: 0.5, Z: 0.98}, {X: 0.06 * forward, Y: -0.45, Z: 1.62}}
	for side := range 2 { // elbows, knees and toes fall outward
		out := sideways(side)
		p.feet[side], p.hands[side] = p.feet[side].Mix(feet[side], share), p.hands[side].Mix(hands[side], share)
		p.toes[side], p.splay[side] = geom.Mix(p.toes[side], 0.7, share), geom.Mix(p.splay[side], 1.35*out, share)
		p.elbows[side] = p.elbows[side].Mix(geom.V(0.7, out, 0), share)
	}
}

// dropped returns where a weapon is, some seconds after it left the hand for a place on the floor.
func dropped(held, place geom.Frame, seconds float32) geom.Frame {
	const lands = 0.42
	down, lying := geom.Clamp(seconds/lands), place.Moved(geom.V(0, 0, 0.035)).Rolled(math.Pi/2)
	at := held.Origin.Mix(lying.Origin, down)
	at.Z = geom.Mix(held.Origin.Z, lying.Origin.Z, down*down) + 0.04*jolt(max(seconds-lands, 0), 0.2)
	return geom.Facing(at, held.X.Mix(lying.X, down), held.Z.Mix(lying.Z, down))
}

// disarmed returns where the weapon of someone seized or felled is, in the frame in which it stood.
func (p *stance) disarmed(b *Body, held geom.Frame) geom.Frame {
	if b.Action == engine.Held {
		return dropped(held, geom.Identity().Moved(geom.V(0.75, 0.6, 0)).Yawed(0.7), b.Acted-0.02)
	}
	beside := geom.Identity().Yawed(b.Blow - b.Facing).Moved(geom.V(0.3, 0.52, 0)).Yawed(0.3)
	if p.flat > 0.5 {
		beside = geom.Identity().Moved(geom.V(0.45, 0.42, 0)).Yawed(0.4)
	}
	return dropped(held, beside, b.Died-0.08)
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
	forward, _ := lie(heading)
	p.sprawl(forward, settled)
	for side := range 2 {
		p.feet[side] = feet[side].Mix(p.feet[side], geom.Smooth(lands, lands+0.35, t))
	}
	return toppled(root, heading, tipped, settled)
}
