package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
)

// litterOf returns the small models of its material that a floor is strewn with.
func (r *Renderer) litterOf(p *terrain.Patch) []still {
	if p.Normal.Z <= 0 || p.Material.Litter == "" {
		return nil
	}
	pieces, known := r.set.litter[p]
	if known {
		return pieces
	}
	m := r.model(p.Material.Litter)
	for _, f := range p.Faces {
		luck := seed.Seed(f.Span.X).With(f.Span.Y).With(f.Span.Level)
		for i := range int(f.Material.Density + luck.Unit()) {
			own := luck.With(i)
			at := f.Point(own.Between(0.15, 0.85), own.With(0).Between(0.15, 0.85))
			s := newStill(m, geom.Identity().Moved(at).Yawed(own.With(1).Between(0, 7)).Scaled(own.With(2).Between(0.7, 1.3)))
			s.probed, s.object.floor = at.Raised(0.3), at.Z-0.6
			pieces = append(pieces, s)
		}
	}
	r.set.litter[p] = pieces
	return pieces
}

// strew adds a floor's litter, which shrinks away with distance.
func (r *Renderer) strew(p *terrain.Patch, fading bool) {
	if p.Material.Litter == "" || fading || r.feeds.small {
		return
	}
	least := 1.2 + 1.8*r.detail.drawn // lines
	grownAt := func(radius, distance float32) float32 {
		return geom.Smooth(least, least*1.8, radius/r.lens.lineWidth(distance))
	}
	pieces := r.litterOf(p)
	if len(pieces) == 0 || grownAt(pieces[0].Radius, max(p.Centre.Sub(r.camera.Pos).Length()-p.Radius, near)) == 0 {
		return
	}
	for i := range pieces {
		s := &pieces[i]
		if grown := grownAt(s.Radius, s.frame.Origin.Sub(r.camera.Pos).Length()); grown > 0.05 {
			frame := s.frame.Scaled(grown)
			r.relight(s)
			r.addStill(s, &frame)
		}
	}
}
