package pose

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// gripping returns how surely the left hand is on the weapon, from 0 to 1.
func (p *stance) gripping(b *Body) float32 {
	if b.Held == "" {
		return 0
	}
	off := p.weapon.Local(p.hands[left])
	return geom.Smooth(0.2, 0.08, geom.V(off.Y, off.Z, 0).Length())
}

// follow takes the arms along as the chest moves. A free arm goes on hanging from its shoulder, and a weapon in both
// hands turns with the chest.
func (p *stance) follow(before, after geom.Frame, grip float32) {
	wrist := p.weapon.Local(p.hands[right])
	for side, hand := range p.hands {
		hanging := hand.Add(shoulder(after, side).Sub(shoulder(before, side)))
		p.hands[side] = hanging.Mix(after.Point(before.Local(hand)), grip).Raised(p.shrug)
	}
	before.Origin = geom.Vec{}
	rigid := after.Carry(geom.Frame{X: before.Local(p.weapon.X), Y: before.Local(p.weapon.Y), Z: before.Local(p.weapon.Z)})
	p.holdAt(wrist, turned(p.weapon, rigid, grip))
}

// holdAt puts the weapon, turned as given, in the right hand. wrist is where that is in the weapon's frame.
func (p *stance) holdAt(wrist geom.Vec, weapon geom.Frame) {
	p.weapon = weapon
	p.weapon.Origin = p.hands[right].Sub(weapon.Vector(wrist))
}

// arms moves the hands and the weapon to a layer's, and returns what is left of the left hand's grip.
func (p *stance) arms(b *Body, l *layer, chest geom.Frame, g gaze, grip float32) float32 {
	axes, handling := chest, l.gesture.Armed
	if l.gesture.Aims {
		axes = geom.Identity().Yawed(g.yaw).Pitched(g.pitch)
	}
	if b.Held == "" {
		handling = "wield"
	}
	wrist, weapon := p.weapon.Local(p.hands[right]), p.weapon
	var shares [2]float32
	for side := range 2 {
		if side == right && (handling == "keep" || handling == "swap") {
			continue
		}
		var to geom.Vec
		to, shares[side] = l.limb(art.RightHand, side)
		p.swingArm(chest, side, axes.Vector(to), shares[side])
		elbow, share := l.limb(art.RightElbow, side)
		p.elbows[side] = p.elbows[side].Mix(axes.Vector(elbow).Sub(restingElbow(side)), share)
	}
	// The left hand lets go when the right goes elsewhere, and a long gun that it has let go of is lowered.
	p.swingArm(chest, left, hangingArm(left), grip*shares[right]*(1-shares[left]))
	if b.Armed && b.Long && shares[right] == 0 {
		p.swingArm(chest, right, hangingArm(right).Raised(0.07), grip*shares[left])
		weapon = turned(weapon, geom.Identity().Pitched(0.75), grip*shares[left])
	}
	if to, share := l.whole(art.Weapon); share > 0 {
		to = to.Mul(geom.Degree)
		weapon = turned(weapon, chest.Yawed(to.Y).Pitched(-to.X).Rolled(to.Z), share)
	}
	taken := max(shares[right], shares[left])
	if p.holdAt(wrist, weapon); handling == "stow" {
		p.stow(b, chest, taken)
	}
	return grip * (1 - taken)
}

func hangingArm(side int) geom.Vec { return geom.V(0.05, 0.07*sideways(side), -0.53) }

// swingArm moves a hand part of the way to a place given from its shoulder. It goes round in front, and not through the
// shoulder, and no further than the arm reaches.
func (p *stance) swingArm(chest geom.Frame, side int, to geom.Vec, share float32) {
	const arm = (upperArm + forearm) * 0.995
	if share == 0 {
		return
	}
	joint := shoulder(chest, side).Raised(p.shrug)
	from := p.hands[side].Sub(joint)
	at := from.Mix(to, share).Along(chest.Vector(geom.V(0.3, 0.06*sideways(side), 0)), geom.Abs(to.Z-from.Z)*4*share*(1-share))
	p.hands[side] = joint.Along(at, min(1, arm/max(at.Length(), 1e-6)))
}

// stow moves the weapon to the back, round the right side, or a pistol to the hip.
func (p *stance) stow(b *Body, chest geom.Frame, share float32) {
	place := chest.Moved(geom.V(-0.22, 0, 0.2)).Rolled(0.4).Pitched(-math.Pi / 2).Rolled(math.Pi / 2)
	if hips, _ := p.torso(); b.Armed && !b.Long {
		place = hips.Moved(geom.V(0, 0.22, 0)).Pitched(math.Pi / 2)
	}
	at := p.weapon.Origin.Mix(place.Origin, share).Along(chest.Y, 0.8*share*(1-share))
	p.weapon = turned(p.weapon, place, share)
	p.weapon.Origin = at
}

// clearFloor lets a staff slide through the hand until its lower end is above the floor.
func (p *stance) clearFloor(b *Body) {
	const half = 1.05 // of a staff's length
	if slope := p.weapon.X.Z; b.Staff && !b.Hilt && b.Actor.Kind.Fights() && geom.Abs(slope) > 0.05 {
		sunk := max(half*geom.Abs(slope)-max(p.weapon.Origin.Z, 0), 0)
		p.weapon.Origin = p.weapon.Origin.Along(p.weapon.X, sunk/slope)
	}
}

// turned returns a frame's axes part of the way to another's: x by the shortest arc, with a roll about it.
func turned(from, to geom.Frame, share float32) geom.Frame {
	if share == 0 {
		return from
	}
	angle := func(sin, cos float32) float32 { return float32(math.Atan2(float64(sin), float64(cos))) }
	pivot := from.X.Cross(to.X)
	arc := angle(pivot.Length(), from.X.Dot(to.X))
	if pivot.Length() < 1e-5 {
		pivot = from.Y
	}
	pivot = pivot.Unit()
	swung := func(v geom.Vec, by float32) geom.Vec {
		return v.Mul(geom.Cos(by)).Along(pivot.Cross(v), geom.Sin(by)).Along(pivot, pivot.Dot(v)*(1-geom.Cos(by)))
	}
	roll := angle(to.Z.Dot(swung(from.Y, arc)), to.Z.Dot(swung(from.Z, arc)))
	arc *= share
	return geom.Frame{Origin: from.Origin, X: swung(from.X, arc), Y: swung(from.Y, arc), Z: swung(from.Z, arc)}.Rolled(roll * share)
}
