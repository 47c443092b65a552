package pose

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

func (p *stance) fight(b *Body) {
	if b.Action == engine.Casting {
		p.cast(b)
	}
}

func (p *stance) cast(b *Body) {
	open := during(0, 0.2, 0.7, 1, b.Progress)
	p.hips.Z, p.lean = p.hips.Z-0.12*open*(1-p.flat), p.lean-0.15*open
	_, chest := p.torso()
	p.hands[left] = p.hands[left].Mix(chest.Point(geom.V(0.5, -0.22, 0.42)), open)
	p.reachWith(chest.Point(geom.V(0.1, 0.42, 0.78)), open, -2.2)
}
