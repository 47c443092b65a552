package render

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// auraScratch is the room that auras are drawn in.
type auraScratch struct {
	treads  []float32 // the heights of the floors about a decal
	cuts    [2][]corner
	normals []geom.Vec
	edges   []float32
}

// coat is an overlay on one model at this moment. The zero coat is none.
type coat struct {
	*art.Sheen
	light, surface geom.Vec // linear; the light is as bright under any exposure
	throb          float32
	// A point in the lens's frame is along.Dot(point) - start bands on from one band's tail.
	along geom.Vec
	start float32
}

// coatOf lays a look, which may be nil, on a model that reaches from one point of the stage to another.
func (r *Renderer) coatOf(look *art.Sheen, from, to geom.Vec) coat {
	if look == nil {
		return coat{}
	}
	c := coat{Sheen: look, light: r.coatColor.linear(look.Color).Mul(look.Color.A * 1.6 / r.graded.Exposure), throb: r.throb(look.Pulse)}
	if look.Surface.A > 0 {
		c.surface = art.Linear(look.Surface)
	}
	if from, to = r.lens.Local(from), r.lens.Local(to); look.Bands > 0 {
		reach, bands := to.Sub(from), float32(look.Bands)
		c.along = reach.Mul(float32(math.Copysign(1, float64(look.Flow))) * bands / max(reach.Dot(reach), 1e-6))
		c.start = c.along.Dot(from) + r.phase(geom.Abs(look.Flow)*bands)
	}
	return c
}

// phase returns how far something that repeats so many times a second is through its turn, from 0 to 1.
func (r *Renderer) phase(rate float32) float32 {
	turns := r.frame.WorldTime() / units.SampleRate * float64(rate)
	return float32(turns - math.Floor(turns))
}

// throb returns the brightness of something that beats so many times a second: it swells quickly and sinks slowly. At 0 it is 1.
func (r *Renderer) throb(rate float32) float32 {
	if rate == 0 {
		return 1
	}
	t := r.phase(rate)
	return 1 + r.flashing(geom.Smooth(0, 0.15, t)*geom.Smooth(0.9, 0.15, t)-0.5)
}

// cover returns the colour of a surface under the coat. Light parts stay lighter than dark ones.
func (c *coat) cover(albedo geom.Vec) geom.Vec {
	return albedo.Mix(c.surface.Mul(0.55+1.3*geom.Sqrt(albedo.Y)), c.Surface.A)
}

const (
	leastSheer = 7    // the radius, in lines, of the smallest solid on which a rim shades across each face
	roundness  = 0.75 // how far a rim follows the rounded shape that a solid stands for, and not its facets
)

// measureEdges fills edges with how far each corner of a shape is turned from the viewer, as if it were rounded: from 0
// for square on to 1 for edge on. toEye is in the shape's frame.
func (r *Renderer) measureEdges(shape *mesh.Shape, toEye geom.Vec) {
	r.normals, r.edges = append(r.normals[:0], make([]geom.Vec, len(shape.Corners))...), r.edges[:0]
	for i := range shape.Faces {
		for _, c := range shape.Faces[i].Corners {
			r.normals[c] = r.normals[c].Add(shape.Faces[i].Normal)
		}
	}
	for _, n := range r.normals {
		r.edges = append(r.edges, geom.Clamp(1-n.Unit().Dot(toEye)))
	}
}

// rim returns the level of the coat's light where a surface is turned so far from the viewer.
func (c *coat) rim(edge float32) float32 {
	t := geom.Smooth(0.4, 1, edge)
	return c.Rim * t * t * c.throb
}

// glow returns the level of a coat's light over all of a face.
func (r *Renderer) glow(c *coat, s *mesh.Solid, f *mesh.Face) float32 {
	level := c.Glow
	if c.Glint > 0 {
		luck := seed.Seed(math.Float32bits(f.Offset + f.Normal.X + 3*f.Normal.Y + 7*s.Centre.Z))
		level += c.Glint * geom.Smooth(0.85, 1, geom.Sin(r.seconds*luck.With(0).Between(1.5, 3.5)+luck.With(1).Between(0, 2*math.Pi)))
	}
	return level * c.throb
}

// lit puts a level of the coat's light in place of some of a colour, so that it keeps its hue in sunshine.
func (c *coat) lit(color geom.Vec, level, shown float32) geom.Vec {
	return color.Mul(1/(1+2*level)).Along(c.light, level*shown)
}

// addBanded adds a face, in slices where any bands of its coat cross it. The polygon's colours are in linear light.
func (r *Renderer) addBanded(to *batch, c *coat, shown, mist float32, polygon []corner) {
	low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for i := range polygon {
		at := c.along.Dot(polygon[i].at) - c.start
		low, high = min(low, at), max(high, at)
	}
	slice := func(from, upTo float32, banded bool) {
		if upTo <= low || from >= high {
			return
		}
		cuts := &r.cuts
		cuts[0] = appendCut(cuts[0][:0], polygon, c.along, c.start+from)
		cuts[1] = appendCut(cuts[1][:0], cuts[0], c.along.Mul(-1), -c.start-upTo)
		for i := range cuts[1] {
			p := &cuts[1][i]
			if banded {
				p.color = c.lit(p.color, c.Band*geom.Clamp((c.along.Dot(p.at)-c.start-from)/c.Width), shown)
			}
			if r.lean {
				p.color = r.solid.develop(p.color, mist)
			}
		}
		to.add(style{}, cuts[1]...)
	}
	if c.Bands == 0 {
		slice(-1, 1, false)
		return
	}
	for band := geom.Floor(low); band < high; band++ {
		slice(band, band+c.Width, true)
		slice(band+c.Width, band+1, false)
	}
}
