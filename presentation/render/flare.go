package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// addFlare draws a particle as a star of tapering rays round a white heart, in a sprite's colours.
func (r *Renderer) addFlare(p *particle.Particle, s sprite) {
	s.shape, s.soft, s.at = halo, 0.2, r.lens.local(p.Pos)
	r.addDisc(s, p.Pos, p.Size*1.1)
	// Unlike the halo, the rest covers, so that it shows by day.
	peak := max(s.color.X, s.color.Y, s.color.Z)
	own := ink{s.color.Mul(1 / max(peak, 1)), max(s.cover, min(peak, 1)*0.7)}
	rays := [...]struct{ turn, length float32 }{{0, 1.15}, {1.571, 0.85}, {0.785, 0.5}, {2.356, 0.5}}
	s.shape, s.color, s.cover = puff, own.color, own.cover
	for i, ray := range rays[:2+2*flag(p.Size > 12*r.lens.lineWidth(s.at.X))] {
		way := geom.V(0, geom.Cos(p.Spin+ray.turn), geom.Sin(p.Spin+ray.turn))
		length := p.Size * ray.length * p.Luck.With(20+i).Between(0.8, 1.1)
		s.u, s.v = way.Mul(length), geom.V(0, -way.Z, way.Y).Mul(max(length*0.075, r.pixelAt(s.at)))
		r.addBillboard(s, p.Size*0.3)
	}
	s.color = own.paled(0.8).color
	r.addDisc(s, p.Pos, p.Size*0.2)
}
