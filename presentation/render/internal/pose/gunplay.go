package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

func (p *stance) handleGun(b *Body) {
	if b.Action == engine.Reloading {
		p.reload(b)
	}
}

func (p *stance) reload(b *Body) {
	hips, chest := p.torso()
	busy := during(0, 0.15, 0.85, 1, b.Progress)
	p.reachWith(chest.Point(geom.V(0.27, 0.08, 0.22)), busy, 0.9)
	fetch := p.weapon.Point(geom.V(0.04, -0.02, -0.1)).Mix(hips.Point(geom.V(0.1, -0.18, 0.06)), during(0.2, 0.4, 0.48, 0.68, b.Progress))
	p.hands[left], p.nod = p.hands[left].Mix(fetch, busy), p.nod+0.35*busy
}
