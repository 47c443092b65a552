package render

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/terrain"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// chooseLights lists the lamps that are on, nearest first, and keeps the flashes that matter most.
func (r *Renderer) chooseLights() {
	lights := r.scene.Stage.Lights
	distance := func(i int) float32 { return geom.Of(lights[i].Pos).Sub(r.camera.Focus).Length() }
	r.lamps = r.lamps[:0]
	for i, lamp := range r.now.Lamps {
		if lamp.On && distance(i) < r.reach {
			r.lamps = append(r.lamps, i)
		}
	}
	slices.SortStableFunc(r.lamps, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })

	weight := func(f vfx.Light) float32 { return f.Lux * f.Radius / (4 + f.Pos.Sub(r.camera.Focus).Length()) }
	r.flashes = r.appendBeacons(r.frame.Effects().AppendLights(r.flashes[:0]))
	slices.SortStableFunc(r.flashes, func(a, b vfx.Light) int { return cmp.Compare(weight(b), weight(a)) })
	r.flashes = r.flashes[:min(len(r.flashes), maxFlashes)]
}

// visible returns the share of a source that is seen from a line through p, of a half-length, lying across the way.
func (r *Renderer) visible(p, source geom.Vec, half float32) float32 {
	const points = 5
	to := source.Sub(p)
	across, seen := geom.V(-to.Y, to.X, to.Ground()*0.8).Unit(), 0
	for i := range points {
		seen += flag(r.now.Clear(p.Along(across, half*(2*float32(i)/(points-1)-1)).World(), source.World()))
	}
	return float32(seen) / points
}

// beam is the light from one source.
type beam struct {
	from   geom.Vec // where the source is
	toward geom.Vec // the direction of it
	color  geom.Vec
	lamp   *stage.Light // nil for a flash
	glow   float32      // the lamp's, where the probe is
}

// probe is the light around one object.
type probe struct {
	sky, sun geom.Vec
	rim      geom.Vec
	beams    [4]beam // the brightest, first
	count    int
}

func (p *probe) add(b beam) {
	if p.count < len(p.beams) {
		p.count++
	} else if b.color.Length() <= p.beams[p.count-1].color.Length() {
		return
	}
	p.beams[p.count-1] = b
	slices.SortStableFunc(p.beams[:p.count], func(a, b beam) int { return cmp.Compare(b.color.Length(), a.color.Length()) })
}

// total returns the light on something that faces every way at once.
func (p *probe) total() geom.Vec {
	sum := p.sky.Along(p.sun, 0.5)
	for _, b := range p.beams[:p.count] {
		sum = sum.Along(b.color, 0.7)
	}
	return sum
}

// probe measures the light at a point. It looks for each source from a distance out toward it, so that a prop
// is not shaded by its own box.
func (r *Renderer) probe(at geom.Vec, out float32) probe {
	const girth = 0.22
	t := r.terrain
	start := at.Along(t.Light.ToSun, out)
	p := probe{sky: t.Light.Sky.Mul(t.Openness(at)), sun: t.Light.Sun.Mul(r.visible(start, t.Sunward(start), girth))}
	for _, i := range t.Near(at).Lamps {
		l := &t.Stage.Lights[i]
		if glow := terrain.Glow(l, at); glow > 0 && r.now.Lamps[i].On {
			from := geom.Of(l.Pos)
			to := from.Sub(at)
			if seen := r.visible(at.Along(to.Unit(), min(out, to.Length()*0.9)), from, girth); seen > 0 {
				p.add(beam{from, lowered(to), t.LampColor(l).Mul(glow * seen), l, glow})
			}
		}
	}
	for _, f := range r.flashes {
		if reach := 1 - f.Pos.Sub(at).Length()/f.Radius; reach > 0 {
			p.add(beam{f.Pos, f.Pos.Sub(at).Unit(), art.Linear(f.Color).Mul(f.Lux * reach * reach), nil, 0})
		}
	}
	return p
}

// openAir returns the light away from the stage.
func (r *Renderer) openAir() probe { return probe{sky: r.terrain.Light.Sky, sun: r.terrain.Light.Sun} }

// moved returns the probe as it would be at another point that sees the same lamps.
func (p probe) moved(to geom.Vec) probe {
	for i := range p.count {
		if b := &p.beams[i]; b.lamp != nil {
			b.color, b.toward = b.color.Mul(min(terrain.Glow(b.lamp, to)/b.glow, 3)), lowered(b.from.Sub(to))
		}
	}
	return p
}

// lowered returns the direction of a lamp as if it hung lower, so that someone right under it is lit, as the gauge says.
func lowered(to geom.Vec) geom.Vec { return geom.V(to.X, to.Y, to.Z*0.6).Unit() }

// on returns the light that falls on a surface.
func (p *probe) on(normal, toSun geom.Vec) geom.Vec {
	sum := p.sky.Mul(terrain.SkyShare(normal)).Along(p.sun, max(normal.Dot(toSun), 0)+0.06)
	for i := range p.count {
		b := &p.beams[i]
		sum = sum.Along(b.color, 0.22+0.18*normal.Dot(b.toward)+0.7*max(normal.Dot(b.toward)+0.1, 0))
	}
	return sum
}

func times(a, b geom.Vec) geom.Vec { return geom.V(a.X*b.X, a.Y*b.Y, a.Z*b.Z) }
