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
	for i := range lights {
		if r.lighting.Shines(i) && distance(i) < r.reach {
			r.lamps = append(r.lamps, i)
		}
	}
	slices.SortStableFunc(r.lamps, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })

	weight := func(f vfx.Light) float32 { return f.Lux * f.Radius / (4 + f.Pos.Sub(r.camera.Focus).Length()) }
	r.flashes = r.appendDuelLights(r.appendBeacons(r.lighting.AppendLights(r.flashes[:0])))
	slices.SortStableFunc(r.flashes, func(a, b vfx.Light) int { return cmp.Compare(weight(b), weight(a)) })
	r.flashes = r.flashes[:min(len(r.flashes), maxFlashes)]
	for i, f := range r.flashes {
		r.flashColors[i] = art.Linear(f.Color).Mul(f.Lux)
	}
}

// visible returns the share of a source that is seen from a line through p, of a half-length, lying across the way.
func (r *Renderer) visible(p, source geom.Vec, half float32) float32 {
	to := source.Sub(p)
	across := geom.V(-to.Y, to.X, to.Ground()*0.8).Unit()
	sees := func(share float32) int { return flag(r.now.Clear(p.Along(across, half*share).World(), source.World())) }
	ends := sees(-1) + sees(1)
	if ends != 1 { // as is usual, so no edge of a shadow crosses the line
		return float32(ends) / 2
	}
	return float32(ends+sees(-0.5)+sees(0)+sees(0.5)) / 5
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
	p := r.sharedProbe(at, out)
	r.addFlashes(&p, at)
	return p
}

// steadyProbe leaves out the flashes, so what it reads changes only with the terrain's Epoch.
func (r *Renderer) steadyProbe(at geom.Vec, out float32) probe {
	const girth = 0.22
	t := r.terrain
	start := at.Along(t.Light.ToSun, out)
	p := probe{sky: t.Light.Sky.Mul(t.Openness(at)), sun: t.Light.Sun.Mul(r.visible(start, t.Sunward(start), girth))}
	for _, i := range t.Near(at).Lamps {
		l := &t.Stage.Lights[i]
		if glow := terrain.Glow(l, at); glow > 0 && r.lighting.Shines(i) {
			from := geom.Of(l.Pos)
			to := from.Sub(at)
			if seen := r.visible(at.Along(to.Unit(), min(out, to.Length()*0.9)), from, girth); seen > 0 {
				p.add(beam{from, lowered(to), t.LampColor(l).Mul(glow * seen), l, glow})
			}
		}
	}
	return p
}

func (r *Renderer) addFlashes(p *probe, at geom.Vec) {
	for i, f := range r.flashes {
		if reach := 1 - f.Pos.Sub(at).Length()/f.Radius; reach > 0 {
			p.add(beam{f.Pos, f.Pos.Sub(at).Unit(), r.flashColors[i].Mul(reach * reach), nil, 0})
		}
	}
}

// flashed reports whether a flash reaches into a sphere.
func (r *Renderer) flashed(centre geom.Vec, radius float32) bool {
	return slices.ContainsFunc(r.flashes, func(f vfx.Light) bool { return f.Pos.Sub(centre).Length() < f.Radius*0.9+radius })
}

// flashOn returns the light of the flashes on a face of the terrain, as face.kage has it.
func (r *Renderer) flashOn(at, normal geom.Vec) (sum geom.Vec) {
	for i := range r.flashes {
		to := r.flashes[i].Pos.Sub(at)
		distance := to.Length() + 1e-6
		if reach := 1 - distance/r.flashes[i].Radius; reach > 0 {
			sum = sum.Along(r.flashColors[i], reach*reach*geom.Clamp(to.Dot(normal)/distance*0.8+0.2))
		}
	}
	return sum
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
	sum := p.sky.Mul(terrain.SkyShare(normal)).Along(p.sun, positive(normal.Dot(toSun))+0.06)
	for i := range p.count {
		b := &p.beams[i]
		cosine := normal.Dot(b.toward)
		sum = sum.Along(b.color, 0.22+0.18*cosine+0.7*positive(cosine+0.1))
	}
	return sum
}

// positive is max(x, 0), without a branch or a care for NaN.
func positive(x float32) float32 { return (x + geom.Abs(x)) / 2 }

func times(a, b geom.Vec) geom.Vec { return geom.V(a.X*b.X, a.Y*b.Y, a.Z*b.Z) }
