package render

import (
	"cmp"
	"slices"
	"sort"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// pieces is what drawing the pieces of effects needs.
type pieces struct {
	laid, stuck batch // what lies on tiles, and on props and doors
	flipbooks   flipbooks
	surface     surface
	soft        float32 // the metres over which what is painted in the air fades into what is behind it
	strata      []stratum
	ranked      int // how many of the veil's indices are sprites', or in those
	knots       []knot
	indices     []uint32
	probes      map[geom.Vec]probe // steady ones, by where they were taken
	epoch       int                // the terrain's, for those
}

// stratum is a run of the veil's indices that is sorted as one thing.
type stratum struct {
	from, to int
	ahead    float32 // metres
}

// addPieces draws the pieces that are in the air, among the sprites, which the veil has from one of its indices on.
func (r *Renderer) addPieces(sprites int) {
	all := &r.pieces
	all.strata, all.ranked = all.strata[:0], len(r.veil.indices)
	first := all.ranked
	for i := range r.field.Pieces {
		p := &r.field.Pieces[i]
		if !(p.Size > 0 && p.Color.A > 0) || r.lies(p) {
			continue
		}
		all.soft = 0.02
		switch p.Emitter.Shape {
		case particle.Tracer:
			r.addTracer(p)
		case particle.Beam:
			r.addBeam(p)
		case particle.Ribbon:
			r.addRibbon(p)
		case particle.Shell:
			r.addShell(p)
		case particle.Ring, particle.Glyph:
			if at := r.lens.local(p.Pos); r.shows(at, p.Size) {
				r.addEmblem(p, p.Pos)
				r.rank(at.X)
			}
		}
	}
	r.interleave(sprites, first)
	r.addFlipbooks()
}

// rank says how far ahead all that has been painted in the air since the last call is.
func (r *Renderer) rank(ahead float32) {
	if all := &r.pieces; all.ranked < len(r.veil.indices) {
		all.strata = append(all.strata, stratum{all.ranked, len(r.veil.indices), ahead})
		all.ranked = len(r.veil.indices)
	}
}

// interleave moves the strata in among the sprites, whose indices run from far to near between two places in the veil.
// Strata that tie keep their order, and go over a sprite that ties with them.
func (r *Renderer) interleave(from, to int) {
	all, b := &r.pieces, &r.veil
	slices.SortStableFunc(all.strata, func(a, b stratum) int { return cmp.Compare(b.ahead, a.ahead) })
	all.indices = append(all.indices[:0], b.indices[to:]...)
	free, end := len(b.indices), to
	for _, l := range slices.Backward(all.strata) {
		nearer := from + 3*sort.Search((end-from)/3, func(i int) bool { return b.vertices[b.indices[from+3*i]].Custom0*l.ahead > 1.0001 })
		free -= copy(b.indices[free-(end-nearer):], b.indices[nearer:end])
		free -= copy(b.indices[free-(l.to-l.from):], all.indices[l.from-to:l.to-to])
		end = nearer
	}
}

// inkOf returns the colour of a piece in the air.
func (r *Renderer) inkOf(p *particle.Particle) ink {
	var light geom.Vec
	if p.Emitter.Glow < 1 {
		around := r.keptProbe(p.Occasion.Along(p.Axis, 0.1).Raised(0.05))
		light = around.total()
	}
	return r.inkUnder(light, p)
}

// inkUnder returns a piece's colour, lit as a particle is. Unlike one it still covers when it glows, so that it keeps its hue by day.
func (r *Renderer) inkUnder(light geom.Vec, p *particle.Particle) ink {
	k := ink{display(p.Color).Mul(1 + 0.12*heatOf(p)), 1 - 0.25*heatOf(p)}
	if glow := p.Emitter.Glow; glow < 1 {
		k.color = r.toned(times(art.Linear(p.Color), light)).Mix(k.color, glow)
	}
	return k.times(p.Color.A * r.clarity(p.Pos))
}

// heatOf returns how white the core of a piece is, from 0 at a glow of 1 to 1 at 2.
func heatOf(p *particle.Particle) float32 { return geom.Clamp(p.Emitter.Glow - 1) }

// keptProbe is probe, for a place that is likely to be asked about again.
func (r *Renderer) keptProbe(at geom.Vec) probe {
	const most = 1024
	all := &r.pieces
	if all.probes == nil || all.epoch != r.terrain.Epoch || len(all.probes) > most {
		all.probes, all.epoch = map[geom.Vec]probe{}, r.terrain.Epoch
	}
	p, kept := all.probes[at]
	if !kept {
		p = r.steadyProbe(at, 0.3)
		all.probes[at] = p
	}
	r.addFlashes(&p, at)
	return p
}
