package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// blow is the seconds from the grab of a takedown to its strike.
const blow = float32(engine.TakedownBlow) / units.TicksPerSecond

func (p *stance) sneak(b *Body) {
	switch b.Action {
	case engine.Grappling:
		p.grapple(b)
	case engine.Held:
		p.struggle(b)
	case engine.Changing:
		p.changeClothes(b)
	case engine.Switching:
		p.throwSwitch(b)
	case engine.Lifting:
		p.heave(b.Progress)
	case engine.Lowering:
		p.heave(1 - b.Progress)
	case engine.Stowing:
		p.tipIn(b)
	case "":
		if b.Dead {
			return
		}
		if b.Actor.Laden {
			p.bear(1)
		}
		p.radio(b)
	}
}

// grapple springs, stamps the victim to his knees, locks an arm round his throat, winds up, and strikes as the engine lands the blow.
func (p *stance) grapple(b *Body) {
	t := b.Acted
	hold, stamp, down := during(0, 0.11, 1.08, 1.48, t), during(0.06, 0.18, 0.21, 0.36, t), geom.Smooth(0.2, 0.38, t)
	draw, strike, follow := geom.Smooth(0.26, blow-0.13, t), geom.Smooth(blow-0.09, blow+0.01, t), geom.Smooth(blow-0.01, blow+0.26, t)
	coil := draw * (1 - strike)
	p.hips = p.hips.Mix(geom.V(0.02-0.14*stamp+0.1*down-0.03*coil-0.06*strike, -0.06*down, 0.92-0.2*down+0.02*coil-0.04*follow), hold)
	p.lean = geom.Mix(p.lean, 0.24-0.3*stamp+0.1*down-0.14*coil+0.2*follow, hold)
	p.twist = geom.Mix(p.twist, 0.25+0.6*coil-0.6*strike-0.4*follow, hold)
	p.tilt, p.nod = geom.Mix(p.tilt, 0.14*follow-0.2*coil, hold), geom.Mix(p.nod, 0.1+0.35*down, hold)

	p.feet[left] = p.feet[left].Mix(geom.V(0.02+0.24*down, -0.36, ankle), hold)
	planted := geom.V(-0.3, 0.16, ankle).Mix(geom.V(-0.4, 0.26, ankle+0.05), down)
	p.feet[right] = p.feet[right].Mix(planted.Mix(geom.V(0.4, 0.12, 0.5), stamp), hold)
	p.toes[right] = geom.Mix(p.toes[right], 0.5*down*(1-stamp)-0.9*stamp, hold)

	throat := geom.V(0.66, 0.04, 1.52).Mix(geom.V(0.66-0.05*draw, 0.14, 1.12), down)
	p.hands[left] = p.hands[left].Mix(throat.Mix(geom.V(-0.36, -0.5, 1.02), follow), hold)
	fist := geom.V(0.05, 0.42, 1.3).Mix(geom.V(-0.22, 0.36, 1.62), draw).Mix(geom.V(0.4, 0.16, 1.26), strike)
	fist = fist.Add(geom.V(0.1, 0.06, 0.3).Mul(geom.Sin(strike * math.Pi))) // it comes over in an arc
	p.reachWith(fist.Mix(geom.V(0.36, -0.16, 0.66), follow), hold, (1.8+0.6*draw-0.7*strike)*(1-0.8*geom.Smooth(blow+0.1, blow+0.6, t)))
	p.elbows = [2]geom.Vec{geom.V(0.9, 0.9, 0.5).Mul(hold * (1 - follow)), geom.V(1.5, -0.9, 0.5).Mul(hold * (1 - follow))}
}

// struggle starts, is kicked to its knees, and arches there, clawing at the arm round its throat.
func (p *stance) struggle(b *Body) {
	t := min(b.Acted, blow) // from the blow on, the fall takes over
	held, start, down := geom.Smooth(0.03, 0.2, t), during(0.04, 0.14, 0.18, 0.3, t), geom.Clamp((t-0.17)/0.19)
	down *= down
	thud, arch, shake := jolt(max(t-0.36, 0), 0.3), geom.Smooth(0.3, blow-0.08, t), geom.Sin(t*21)
	p.hips = p.hips.Mix(geom.V(0.08+0.14*geom.Smooth(0.15, 0.3, t)+0.03*arch, 0.012*shake, 0.94-0.41*down-0.035*thud), held)
	p.lean, p.nod = geom.Mix(p.lean, -0.14-0.16*down-0.2*arch+0.12*thud, held), geom.Mix(p.nod, -0.25-0.5*arch+0.2*thud, held)
	p.tilt, p.twist = geom.Mix(p.tilt, 0.05*shake, held), geom.Mix(p.twist, -0.25*arch, held)
	_, chest := p.torso()
	for side := range 2 {
		p.feet[side] = p.feet[side].Mix(geom.V(-0.14*down+0.05*sideways(side), 0.14*sideways(side), ankle+0.07*down), held)
		p.toes[side] = geom.Mix(p.toes[side], 1.25*down, held)
	}
	flung := geom.V(0.3, 0.5, 0.5)
	p.hands[right] = p.hands[right].Mix(chest.Point(geom.V(0.16, 0.06, 0.44).Mix(flung, start)), held)
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.25+0.25*arch, -0.55+0.25*arch, 0.3+0.35*arch+0.05*shake+0.25*start)), held)
	p.elbows[right] = geom.V(1.5, 0.5, 0).Mul(held)
}

// changeClothes kneels and tugs at a body, rises shrugging the coat on, and sets the cap straight.
func (p *stance) changeClothes(b *Body) {
	const swap = float32(engine.ChangeSwap) / units.TicksPerSecond
	t := b.Acted
	kneel, tug, pull := during(0, 0.25, swap-0.12, swap+0.15, t), geom.Sin(t*13), geom.Smooth(swap-0.3, swap, t)
	p.lean, p.nod = p.lean+(0.3+0.05*tug-0.55*pull)*kneel, p.nod+0.5*kneel
	p.twist += 0.2 * tug * kneel * (1 - pull)
	p.hands[left] = p.hands[left].Mix(geom.V(0.52+0.09*tug, -0.16, 0.3).Mix(geom.V(0.15, -0.5, 1.05), pull), kneel)
	p.reachWith(geom.V(0.5-0.09*tug, 0.16, 0.3).Mix(geom.V(0.15, 0.5, 1.05), pull), kneel, 0)
	_, chest := p.torso()
	shrug, brim := during(swap-0.05, swap+0.1, swap+0.2, swap+0.4, t), during(swap+0.2, swap+0.42, swap+0.58, swap+0.8, t)
	p.reachWith(chest.Point(geom.V(0.18, 0.1, 0.33)), shrug, 0)
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.18, -0.1, 0.33)), shrug).Mix(chest.Point(geom.V(0.2, -0.05, 0.62)), brim)
	p.elbows[left], p.elbows[right] = p.elbows[left].Add(geom.V(0.8, -1, 0).Mul(max(shrug, brim))), p.elbows[right].Add(geom.V(0, 1, 0).Mul(shrug))
	p.nod += 0.22 * brim
}

// throwSwitch reaches up for a lever and hauls it down.
func (p *stance) throwSwitch(b *Body) {
	const thrown = float32(engine.SwitchThrow) / units.TicksPerSecond
	busy, pull := during(0, 0.35, 0.8, 1, b.Progress), geom.Smooth(thrown-0.12, thrown, b.Acted)
	p.hips = p.hips.Add(geom.V(0.06-0.06*pull, 0, 0.01-0.08*pull).Mul(busy))
	p.lean, p.twist, p.nod = p.lean+(0.04+0.16*pull)*busy, p.twist+(0.35-0.3*pull)*busy, p.nod+(0.35*pull-0.1)*busy
	p.hands[left] = p.hands[left].Mix(geom.V(0.52, -0.08, 1.62-0.42*pull), busy)
}

// radio has a guard who is reporting a body stoop over it and speak into the handset on its chest.
func (p *stance) radio(b *Body) {
	const length = float32(engine.RadioTime) / units.TicksPerSecond
	if talk := during(-length, 0.25-length, 0.7, 1.1, b.since(b.Actor.ReportAt)); talk > 0 && b.Actor.ReportAt > 0 {
		p.hips, p.lean = p.hips.Add(geom.V(-0.14, 0, -0.14).Mul(talk)), p.lean+0.45*talk
		p.reachWith(geom.V(0.1, 0.3, 0.8), talk, -0.5)
		_, chest := p.torso()
		p.hands[left], p.elbows[left] = p.hands[left].Mix(chest.Point(geom.V(0.17, -0.1, 0.5)), talk), geom.V(1, -0.6, 0).Mul(talk)
		p.tilt, p.nod = p.tilt-0.12*talk, p.nod+0.75*talk
	}
}
