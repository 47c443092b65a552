package render

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
)

// coarsen lowers the detail of a small feed, which has half the lines of the picture or fewer.
func (r *Renderer) coarsen() {
	if d := &r.detail; r.feeds.small {
		d.drawn, d.shadowed, d.shaped, d.deep, d.weather = d.drawn*2.2, d.shadowed*3, d.shaped*3, d.deep*2, d.weather*0.3
	}
}

// negligible reports whether a small feed can do without a model in a sphere.
func (r *Renderer) negligible(centre geom.Vec, radius float32) bool {
	return r.feeds.small && radius < 2*r.detail.drawn*r.lens.lineWidth(centre.Sub(r.camera.Pos).Length())
}

// unnoticed reports whether a small feed can do without a figure: only its shadow would show, or a map's mark covers it.
func (r *Renderer) unnoticed(a *engine.Actor) bool {
	radius := max(float32(a.Kind.Height.Float()), 2*float32(a.Kind.Girth.Float()), 1.8)
	return r.feeds.chart && radius < 3 || !r.lens.sees(geom.Of(a.Pos).Raised(1), radius+0.5)
}
