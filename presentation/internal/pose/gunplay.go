package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

func (p *stance) handleGun(b *Body) {
	switch b.Action {
	case engine.Reloading:
		p.reload(b)
	case engine.Planting:
		p.plantCharge(b)
	case engine.Kicking:
		p.kickDoor(b)
	case engine.Dazed:
		p.daze(b)
	default:
		if b.Actor.Throwing(b.Tick) {
			p.lobGrenade(b.thrown())
		}
	}
}

// thrown returns how far its last throw has gone, which is 1 at the end.
func (b *Body) thrown() float32 {
	return 1 + b.since(b.Actor.ThrowEnds)*units.TicksPerSecond/float32(engine.ThrowTicks)
}

func (p *stance) reload(b *Body) {
	hips, chest := p.torso()
	busy := during(0, 0.15, 0.85, 1, b.Progress)
	p.reachWith(chest.Point(geom.V(0.27, 0.08, 0.22)), busy, 0.9)
	fetch := p.weapon.Point(geom.V(0.04, -0.02, -0.1)).Mix(hips.Point(geom.V(0.1, -0.18, 0.06)), during(0.2, 0.4, 0.48, 0.68, b.Progress))
	p.hands[left], p.nod = p.hands[left].Mix(fetch, busy), p.nod+0.35*busy
}

// slingWeapon lets the weapon hang from the right hand, to free the left.
func (p *stance) slingWeapon(share float32) {
	_, chest := p.torso()
	p.reachWith(chest.Point(geom.V(0.14, 0.24, -0.02)), share, -0.7)
}

// lobGrenade throws overarm with the left hand: back, over, and across the body.
func (p *stance) lobGrenade(t float32) {
	busy, back, through := during(0, 0.15, 0.8, 1, t), during(0.1, 0.38, 0.44, 0.58, t), during(0.46, 0.64, 0.72, 1, t)
	p.twist, p.lean = geom.Mix(p.twist, 0.7*through-0.8*back, busy), p.lean+(0.3*through-0.25*back)*(1-p.flat)
	p.slingWeapon(busy)
	_, chest := p.torso()
	hand := played(t, beat{0.1, place{x: 0.2, y: -0.05, z: 0.25}}, beat{0.4, place{x: -0.25, y: -0.38, z: 0.62}},
		beat{0.55, place{x: 0.3, y: -0.25, z: 0.82}}, beat{0.72, place{x: 0.45, y: -0.05, z: 0.15}})
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(hand.x, hand.y, hand.z)), busy)
}

func (p *stance) plantCharge(b *Body) {
	busy, reach := during(0, 0.15, 0.8, 1, b.Progress), during(0.3, ChargeSticks, 0.68, 0.9, b.Progress)
	p.lean, p.twist, p.hips.X = p.lean+0.3*reach*(1-p.flat), geom.Mix(p.twist, 0.5*reach, busy), p.hips.X+0.12*reach
	p.slingWeapon(busy)
	_, chest := p.torso()
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.2, -0.1, 0.15)).Mix(geom.V(0.84, 0, 1.25), reach), busy)
}

// kickDoor draws the right knee up, drives the foot out as the door bursts, and stamps it down.
func (p *stance) kickDoor(b *Body) {
	t := b.Progress
	drawn, driven := during(0, 0.3, 0.62, 0.95, t), during(0.33, 0.46, 0.55, 0.8, t)
	p.feet[right] = p.feet[right].Mix(geom.V(0.15, 0.1, 0.6).Mix(geom.V(0.92, 0.06, 0.95), driven), drawn)
	p.toes[right], p.hips.X, p.lean = geom.Mix(p.toes[right], -1.3, driven), p.hips.X-0.06*drawn+0.2*driven, p.lean-0.15*drawn-0.3*driven
	_, chest := p.torso()
	p.reachWith(chest.Point(geom.V(0.2, 0.14, 0.2)), drawn, 1.1)
	p.hands[left] = p.hands[left].Mix(grips(b, p.weapon)[left], drawn)
}

// daze throws the body back, and then has it reel, doubled over, with an arm across its face.
func (p *stance) daze(b *Body) {
	busy, shock, reel := geom.Smooth(0, 0.12, b.Acted)*geom.Smooth(1, 0.85, b.Progress), jolt(b.Acted, 0.9), geom.Sin(b.Time*4)
	upright := busy * (1 - p.flat)
	p.hips = p.hips.Along(geom.V(-0.14-0.1*shock, 0.1*reel, -0.22), upright)
	p.lean, p.tilt = p.lean+upright*(0.62-1.1*shock), p.tilt+upright*0.28*reel
	p.twist, p.nod = geom.Mix(p.twist, 0.4+0.3*reel, busy), p.nod+0.4*busy
	p.slingWeapon(busy)
	_, chest := p.torso()
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.2, 0.03, 0.62)), busy)
	p.elbows[left] = p.elbows[left].Along(geom.V(1.6, 0, 0.7), busy)
}
