package terrain

import (
	"cmp"
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// Daylight is the light that comes from no lamp. Colours are linear.
type Daylight struct {
	Sky, Sun geom.Vec
	ToSun    geom.Vec
}

// daylight dims a look with the stage's ambient lux, less than in proportion, as the eye adapts.
func daylight(look *art.Look, ambient units.Milli) Daylight {
	level := look.Daylight * max(float32(math.Pow(ambient.Float(), 0.85)), 0.02)
	return Daylight{
		Sky: art.Linear(look.Skylight).Mul(level), Sun: art.Linear(look.Sun.Color).Mul(look.Sun.Power * level),
		ToSun: geom.Direction(look.Sun.Heading*geom.Degree, look.Sun.Elevation*geom.Degree),
	}
}

// LampColor returns the linear colour of a light.
func (t *Terrain) LampColor(l *stage.Light) geom.Vec {
	color := cmp.Or(l.Color, t.Look.Lamp)
	for _, known := range t.lampColors {
		if known.color == color {
			return known.linear
		}
	}
	t.lampColors = append(t.lampColors, lampColor{color, art.Linear(color)})
	return art.Linear(color)
}

// lampColor saves converting a colour again.
type lampColor struct {
	color  units.Color
	linear geom.Vec
}

// Glow returns how brightly a lamp in line of sight lights a point. It rises with the engine's lux there, but
// starts gently, so that a pool has no hard rim; and it fades above the lamp, which has a shade.
func Glow(l *stage.Light, p geom.Vec) float32 {
	d := p.Sub(geom.Of(l.Pos))
	lux := float32(l.Lux.Float()) * max(0, 1-d.Ground()/metres(l.Radius))
	return 3.3 * lux * lux / (lux + 1) * geom.Mix(0.06, 1, geom.Smooth(1.1, -0.5, d.Z))
}

// longestShadow is how far toward the sun anything is looked for, in metres.
const longestShadow = 60

// Sunward returns the point, toward the sun from p, past which nothing can shade it.
func (t *Terrain) Sunward(p geom.Vec) geom.Vec {
	return p.Along(t.Light.ToSun, min(max(t.Top-p.Z, 0.01)/t.Light.ToSun.Z, longestShadow))
}

// Openness returns the share of the skylight that reaches a point.
func (t *Terrain) Openness(p geom.Vec) float32 { return 1 - 0.45*t.shelter(p) }

// shelter is 1 under a roof and 0 in the open, with a soft edge.
func (t *Terrain) shelter(p geom.Vec) float32 {
	at := func(dx, dy float32) float32 {
		if t.Covered(p.Add(geom.V(dx, dy, 0))) {
			return 1
		}
		return 0
	}
	u, v := p.X-0.5-geom.Floor(p.X-0.5), p.Y-0.5-geom.Floor(p.Y-0.5)
	return geom.Mix(geom.Mix(at(-u, -v), at(1-u, -v), u), geom.Mix(at(-u, 1-v), at(1-u, 1-v), u), v)
}

// block is an axis-aligned solid.
type block struct{ lo, hi geom.Vec }

func (b block) distance(p geom.Vec) float32 {
	return geom.V(max(b.lo.X-p.X, 0, p.X-b.hi.X), max(b.lo.Y-p.Y, 0, p.Y-b.hi.Y), max(b.lo.Z-p.Z, 0, p.Z-b.hi.Z)).Length()
}

// crowding returns the solids that stand in front of a face, near enough to darken its corners.
func (t *Terrain) crowding(f *Face) (blocks []block) {
	front := f.Point(0.5, 0.5).Along(f.Normal, 0.5)
	add := func(b block) {
		if max(b.lo.Sub(f.Origin).Dot(f.Normal), b.hi.Sub(f.Origin).Dot(f.Normal)) > 0.1 && b.distance(front) < 1.6 {
			blocks = append(blocks, b)
		}
	}
	for i := range 9 {
		x, y := int(geom.Floor(front.X))+i%3-1, int(geom.Floor(front.Y))+i/3-1
		tile := t.Stage.Tile(x, y)
		if tile == nil {
			continue
		}
		for _, s := range tile.Spans {
			add(block{geom.V(float32(x), float32(y), metres(s.Bottom)), geom.V(float32(x+1), float32(y+1), metres(s.Top))})
		}
		for _, b := range tile.Boxes {
			if !b.Clear && b.Door < 0 {
				add(block{geom.Of(b.Min), geom.Of(b.Max)})
			}
		}
	}
	return blocks
}

// grid is a value at each light sample of a face, row by row.
type grid [samples * samples]float32

// visibility returns how much of a light each sample sees. Most faces are wholly lit or wholly shaded, which a
// coarse look settles; only those that a shadow's edge crosses are sampled finely.
func (t *Terrain) visibility(f *Face, source func(geom.Vec) geom.Vec) (g grid) {
	sees := func(u, v float32) float32 {
		p := f.Point(min(max(u, 0.01), 0.99), min(max(v, 0.01), 0.99)).Along(f.Normal, 0.02)
		if t.Stage.Clear(p.World(), source(p).World(), t.standing) {
			return 1
		}
		return 0
	}
	const coarse = 4
	var lit float32
	for i := range coarse * coarse {
		lit += sees(float32(i%coarse)/(coarse-1), float32(i/coarse)/(coarse-1))
	}
	for i := range g {
		if lit == 0 || lit == coarse*coarse {
			g[i] = lit / (coarse * coarse)
			continue
		}
		u, v := sample(i)
		g[i] = (sees(u, v) + sees(u+0.03, v+0.08) + sees(u-0.08, v+0.03) + sees(u-0.03, v-0.08) + sees(u+0.08, v-0.03)) / 5
	}
	return g
}

func sample(i int) (u, v float32) {
	return float32(i%samples) / (samples - 1), float32(i/samples) / (samples - 1)
}

// bake returns the light at each sample of a face: all but the sun's in linear colour, and the sun's share.
func (t *Terrain) bake(f *Face, patch *Patch) (light [len(grid{})]geom.Vec, sun grid) {
	var corners grid
	blocks := t.crowding(f)
	for i := range light {
		p, gap := f.Point(sample(i)), float32(1)
		for _, b := range blocks {
			gap = min(gap, b.distance(p))
		}
		open := 1 - geom.Clamp(gap/0.6)
		corners[i] = 1 - 0.58*open*open
		light[i] = t.Light.Sky.Mul(SkyShare(f.Normal) * corners[i] * t.Openness(p.Along(f.Normal, 0.3)))
	}
	if cosine := f.Normal.Dot(t.Light.ToSun); cosine > 0 {
		for i, seen := range t.visibility(f, t.Sunward) {
			sun[i] = seen * cosine * geom.Mix(corners[i], 1, 0.55)
		}
	}
	for _, index := range patch.lamps {
		l := &t.Stage.Lights[index]
		at := geom.Of(l.Pos)
		if to := at.Sub(f.Point(0.5, 0.5)); !t.on[index] || to.Dot(f.Normal) <= 0 || to.Ground() > metres(l.Radius)+0.71 {
			continue
		}
		color := t.LampColor(l)
		for i, seen := range t.visibility(f, func(geom.Vec) geom.Vec { return at }) {
			p, facing := f.Point(sample(i)), float32(1) // a floor takes no cosine, since the engine's lux does not
			if f.Normal.Z < 1 {
				facing = 0.25 + 0.75*at.Sub(p).Unit().Dot(f.Normal)
			}
			light[i] = light[i].Along(color, seen*facing*Glow(l, p)*geom.Mix(corners[i], 1, 0.4))
		}
	}
	return light, sun
}

// SkyShare returns how much of the skylight falls on a surface. Each side differs, so that corners read in shade.
func SkyShare(normal geom.Vec) float32 { return 0.72 + 0.28*normal.Z + 0.1*normal.Y + 0.04*normal.X }
