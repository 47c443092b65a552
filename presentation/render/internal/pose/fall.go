package pose

import (
	"math"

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
