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
	}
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
