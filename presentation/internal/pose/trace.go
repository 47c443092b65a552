package pose

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// trace draws a charm in the air with the left hand, and thrusts it away as it takes effect.
func (p *stance) trace(b *Body) {
	m := &b.Actor.Bout.Move
	frame, end := b.Acted*units.TicksPerSecond, float32(m.Length)
	release := max(float32(m.Charm.Delay.TicksUp()), 8)
	raised, thrust := during(0, 7, end-14, end, frame), geom.Smooth(release-5, release, frame)
	braced := raised * (1 - p.flat)
	p.hips = p.hips.Along(geom.V(geom.Mix(-0.06, 0.1, thrust), 0, geom.Mix(-0.07, -0.15, thrust)), braced)
	p.lean, p.twist = p.lean+geom.Mix(-0.08, 0.2, thrust)*braced, p.twist+geom.Mix(0.3, 0.8, thrust)*braced
	p.feet[left].X, p.feet[right].X = p.feet[left].X+geom.Mix(0.15, 0.42, thrust)*braced, p.feet[right].X-0.25*braced
	_, chest := p.torso()
	stroke := frame * 0.3
	drawing := geom.V(0.42, -0.2+0.06*geom.Cos(stroke), 0.34+0.06*geom.Sin(stroke))
	p.hands[left] = p.hands[left].Mix(chest.Origin.Add(drawing.Mix(geom.V(0.72, -0.08, 0.36), thrust)), raised)
	p.reachWith(chest.Point(geom.V(-0.1, 0.34, -0.05)), braced, 0)
}
