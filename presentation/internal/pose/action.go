package pose

import (
	"github.com/v4preview/v4preview/internal/geom"
)

// act lays whatever the actor is doing over its pose.
func (p *stance) act(b *Body) {
	p.handleGun(b)
	p.sneak(b)
	p.specialise(b)
	p.fight(b)
	p.draw(b)
	p.leap(b)
}

// reachWith moves the right hand toward a point, and the weapon with it, tipping its muzzle up.
func (p *stance) reachWith(to geom.Vec, share, tip float32) {
	wrist := p.weapon.Local(p.hands[right])
	p.hands[right] = p.hands[right].Mix(to, share)
	p.holdAt(wrist, p.weapon.Pitched(-tip*share))
}
