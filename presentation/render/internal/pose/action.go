package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// blow is the seconds from the grab of a takedown to its strike.
const blow = float32(engine.TakedownBlow) / units.TicksPerSecond

// act lays the actor's action over its pose.
func (p *stance) act(b *Body) {
	switch b.Action {
	case engine.Reloading:
		p.reload(b)
	case engine.Grappling:
		p.grapple(b)
	case engine.Held:
		p.struggle(b)
	case engine.Casting:
		p.cast(b)
	}
}

// reachWith moves the right hand toward a point, and the weapon with it, tipping its muzzle up.
func (p *stance) reachWith(to geom.Vec, share, tip float32) {
	wrist := p.weapon.Local(p.hands[right])
	p.hands[right] = p.hands[right].Mix(to, share)
	p.weapon = p.weapon.Pitched(-tip * share)
	p.weapon.Origin = p.hands[right].Sub(p.weapon.Vector(wrist))
}

func (p *stance) reload(b *Body) {
	hips, chest := p.torso()
	busy := during(0, 0.15, 0.85, 1, b.Progress)
	p.reachWith(chest.Point(geom.V(0.27, 0.08, 0.22)), busy, 0.9)
	fetch := p.weapon.Point(geom.V(0.04, -0.02, -0.1)).Mix(hips.Point(geom.V(0.1, -0.18, 0.06)), during(0.2, 0.4, 0.48, 0.68, b.Progress))
	p.hands[left], p.nod = p.hands[left].Mix(fetch, busy), p.nod+0.35*busy
}

// grapple hooks the left arm round the victim's neck, winds up, and strikes as the engine lands the blow.
func (p *stance) grapple(b *Body) {
	t := b.Acted
	hold, strike := during(0, 0.14, 1.05, 1.45, t), geom.Smooth(blow-0.1, blow+0.01, t)
	draw, follow := geom.Smooth(0.1, blow-0.16, t), geom.Smooth(blow, blow+0.35, t)
	windUp := draw * (1 - strike)
	p.hips = p.hips.Mix(geom.V(-0.1-0.08*windUp+0.04*strike-0.14*follow, 0, 0.87-0.16*follow), hold)
	p.lean = geom.Mix(p.lean, 0.12-0.26*windUp+0.12*strike+0.25*follow, hold)
	p.twist, p.nod = geom.Mix(p.twist, 0.1+0.55*windUp-0.5*strike, hold), p.nod+(0.1+0.3*follow)*hold
	p.feet[left] = p.feet[left].Mix(geom.V(0.1, -0.24, ankle), hold)
	p.feet[right] = p.feet[right].Mix(geom.V(-0.58, 0.2, ankle+0.05), hold)
	p.toes[right] = geom.Mix(p.toes[right], 0.45, hold)
	p.hands[left] = p.hands[left].Mix(geom.V(0.46, 0.02, 1.38).Mix(geom.V(-0.2, -0.42, 0.95), follow), hold)
	fist := geom.V(0.02, 0.32, 1.15).Mix(geom.V(-0.66, 0.3, 1.74), draw).Mix(geom.V(0.22, 0.13, 1.44), strike)
	p.reachWith(fist.Mix(geom.V(0.3, 0.05, 0.85), follow), hold, (1.2+1.1*draw)*(1-0.75*geom.Smooth(blow+0.3, blow+0.7, t)))
	p.elbows = [2]geom.Vec{geom.V(0.4, 0.4, -0.4).Mul(hold), geom.V(1.2, -0.8, 0.5).Mul(hold * (1 - follow))}
}

// struggle arches the back and claws at the arm round its neck.
func (p *stance) struggle(b *Body) {
	held := geom.Smooth(0.04, 0.26, b.Acted)
	if b.Dead {
		held *= geom.Smooth(0.2, 0, b.Died)
	}
	shake, dragged := geom.Sin(b.Acted*17), geom.Smooth(0.15, blow, b.Acted)
	p.hips = p.hips.Mix(geom.V(0.15+0.07*dragged, 0.015*shake, 0.87-0.11*dragged), held)
	p.lean, p.nod, p.tilt = geom.Mix(p.lean, -0.28-0.2*dragged, held), geom.Mix(p.nod, -0.5, held), p.tilt+0.04*shake*held
	p.twist *= 1 - held
	_, chest := p.torso()
	p.feet[right], p.feet[left] = p.feet[right].Mix(geom.V(0.35+0.4*dragged, 0.17, ankle+0.03+0.1*geom.Sin(dragged*math.Pi)), held), p.feet[left].Mix(geom.V(0.16, -0.15, ankle), held)
	p.toes[right] -= 0.45 * held
	p.hands[right] = p.hands[right].Mix(chest.Point(geom.V(0.17, 0.07, 0.43)), held)
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.5, -0.28, 0.05+0.5*dragged+0.04*shake)), held)
	p.elbows[right] = geom.V(1.5, 0.2, 0).Mul(held)
}

// dropped returns where a weapon is, some seconds after its owner was seized.
func dropped(held geom.Frame, seconds float32) geom.Frame {
	const letGo, lands = 0.1, 0.62
	down := geom.Clamp((seconds - letGo) / (lands - letGo))
	lying := geom.Identity().Moved(geom.V(0.75, 0.6, 0.03)).Yawed(0.7).Rolled(math.Pi / 2)
	at := held.Origin.Mix(lying.Origin, down)
	at.Z = geom.Mix(held.Origin.Z, lying.Origin.Z, down*down)
	return geom.Facing(at, held.X.Mix(lying.X, down), held.Z.Mix(lying.Z, down))
}

func (p *stance) cast(b *Body) {
	open := during(0, 0.2, 0.7, 1, b.Progress)
	p.hips.Z, p.lean = p.hips.Z-0.12*open*(1-p.flat), p.lean-0.15*open
	_, chest := p.torso()
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.5, -0.22, 0.42)), open)
	p.reachWith(chest.Point(geom.V(0.1, 0.42, 0.78)), open, -2.2)
}

// fall buckles the knees and then topples the body along the blow. It returns the toppled root.
func (p *stance) fall(b *Body, root geom.Frame) geom.Frame {
	const lands = 0.72 // seconds
	t := b.Died
	down, limp := geom.Clamp(t/lands), geom.Smooth(0, lands, t)
	if p.flat > 0.5 {
		p.lean, p.nod = geom.Mix(p.lean, 1.55, limp), geom.Mix(p.nod, 1.2, limp)
		return root
	}
	forward, buckle := geom.Cos(b.Blow-b.Facing), during(0, 0.3, 0.42, lands+0.1, t)
	p.hips = p.hips.Mix(geom.V(0, 0, 0.9), limp).Add(geom.V(0.05*forward, 0, -0.27).Mul(buckle))
	p.lean, p.twist, p.tilt = p.lean*(1-limp)+0.3*buckle, p.twist*(1-limp), geom.Mix(p.tilt, 0.12, limp)
	p.nod = geom.Mix(p.nod, 0.3*forward, limp) + 0.55*buckle
	p.feet[right], p.feet[left] = p.feet[right].Mix(geom.V(0, 0.26, 0.1), limp), p.feet[left].Mix(geom.V(-0.06, -0.16, 0.14), limp)
	p.toes = [2]float32{geom.Mix(p.toes[0], 1, limp), geom.Mix(p.toes[1], 0.8, limp)}
	for side := range 2 { // elbows lie flat
		p.elbows[side] = p.elbows[side].Mix(geom.V(0.7, sideways(side), 0), limp)
	}
	p.hands[left] = p.hands[left].Mix(geom.V(0.07*forward, -0.45, 1.62), limp)
	p.reachWith(geom.V(0.07*forward, 0.5, 1.02), limp, 0)
	p.weapon = geom.Facing(p.weapon.Origin, p.weapon.X.Mix(geom.V(0, 0.5, -0.85), limp), p.weapon.Z.Mix(geom.V(0, 1, 0), limp))

	angle := math.Pi/2*0.995*down*down - 0.05*jolt(max(t-lands, 0), 0.3)
	root.Origin = root.Origin.Raised(0.105*down*down).Along(geom.Direction(b.Blow, 0), 0.1*limp)
	return root.Yawed(b.Blow - b.Facing).Pitched(angle).Yawed(b.Facing - b.Blow)
}
