// Package mesh turns the parts of a model into faceted solids.
package mesh

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// Mesh is a model's solids, in the model's own frame.
type Mesh struct {
	Solids []Solid
	Centre geom.Vec // of a sphere that holds them all
	Radius float32
	Places int // how many corners its Welded faces have in all, once they are made
	welded []Solid
	bare   []Solid
}

// Solid is one copy of a part.
type Solid struct {
	Part   *art.Part
	Albedo geom.Vec // linear
	Centre geom.Vec
	Radius float32
	Girth  float32 // the width of its outline
	Bulk   float32 // the cube root of the volume of its box
	Shape
	Coarse *Shape // a box or a wedge that can stand in where that width is a few pixels; nil if it is as simple already
}

// Shape is the surface of a Solid.
type Shape struct {
	Corners []geom.Vec
	Faces   []Face
}

// Face is a flat, convex side of a Solid.
type Face struct {
	Corners []uint16 // indices into the shape's
	Normal  geom.Vec
	Offset  float32 // of its plane, along Normal
	First   int32   // the place of its first corner among those of all the Welded faces
}

// Build makes a model's mesh. floor is the height of the floor in its frame, for the footings of a fixture.
func Build(m *art.Model, floor float32) *Mesh {
	mesh, luck := &Mesh{}, seed.Seed(0).Named(m.ID)
	for i := range m.Parts {
		p := &m.Parts[i]
		for n := range p.Repeat[0] * p.Repeat[1] {
			own := luck.With(i).With(n)
			if own.Unit() >= p.Keep {
				continue
			}
			frame := placement(p, floor)
			frame.Origin = frame.Origin.Along(vec(p.Step), float32(n%p.Repeat[0])).Along(vec(p.Step2), float32(n/p.Repeat[0]))
			mesh.Solids = append(mesh.Solids, solid(p, frame, own))
			if p.Mirror {
				mesh.Solids = append(mesh.Solids, solid(p, geom.Frame{X: geom.V(1, 0, 0), Y: geom.V(0, -1, 0), Z: geom.V(0, 0, 1)}.Carry(frame), own))
			}
		}
	}
	var corners []geom.Vec
	for i := range mesh.Solids {
		corners = append(corners, mesh.Solids[i].Corners...)
	}
	mesh.Centre, mesh.Radius = bound(corners)
	return mesh
}

func vec(v [3]float32) geom.Vec { return geom.V(v[0], v[1], v[2]) }

// placement returns the frame in which a part is a unit cube about the origin.
func placement(p *art.Part, floor float32) geom.Frame {
	at, size := vec(p.At), vec(p.Size)
	if p.Footing {
		at.Z += floor
	}
	f := geom.Identity().Moved(at).Yawed(p.Turn[0] * geom.Degree).Pitched(p.Turn[1] * geom.Degree).Rolled(p.Turn[2] * geom.Degree)
	if p.Shape == "pole" {
		along := vec(p.To).Sub(at)
		f = geom.Facing(at.Along(along, 0.5), along, geom.V(0, 0, 1)).Pitched(math.Pi / 2)
		size.Z = along.Length()
	}
	return geom.Frame{Origin: f.Origin, X: f.X.Mul(size.X), Y: f.Y.Mul(size.Y), Z: f.Z.Mul(size.Z)}
}

func outline(p *art.Part) (points []geom.Vec) {
	if p.Shape != "box" {
		for i := range p.Sides {
			points = append(points, geom.Direction((float32(i)+0.5)*2*math.Pi/float32(p.Sides), 0).Mul(0.5))
		}
		return points
	}
	if p.Bevel == 0 {
		return []geom.Vec{{X: 0.5, Y: 0.5}, {X: -0.5, Y: 0.5}, {X: -0.5, Y: -0.5}, {X: 0.5, Y: -0.5}}
	}
	c := 0.5 - p.Bevel
	return []geom.Vec{{X: 0.5, Y: c}, {X: c, Y: 0.5}, {X: -c, Y: 0.5}, {X: -0.5, Y: c}, {X: -0.5, Y: -c}, {X: -c, Y: -0.5}, {X: c, Y: -0.5}, {X: 0.5, Y: -c}}
}

// rings returns the scale, as X and Y, and the height of each ring.
func rings(p *art.Part) (all []geom.Vec) {
	switch {
	case len(p.Profile) > 0:
		for i, s := range p.Profile {
			all = append(all, geom.V(s[0], s[1], float32(i)/float32(len(p.Profile)-1)-0.5))
		}
		return all
	case p.Shape == "ball":
		return []geom.Vec{{X: 0.45, Y: 0.45, Z: -0.5}, {X: 1, Y: 1, Z: -0.18}, {X: 1, Y: 1, Z: 0.18}, {X: 0.52, Y: 0.52, Z: 0.5}}
	}
	return []geom.Vec{{X: 1, Y: 1, Z: -0.5}, {X: 1, Y: 1, Z: 0.5}}
}

func solid(p *art.Part, frame geom.Frame, luck seed.Seed) Solid {
	points, levels := outline(p), rings(p)
	s := Solid{Part: p, Albedo: art.Linear(p.Paint), Shape: sweep(points, levels, p.Rough, frame, luck)}
	s.Centre, s.Radius = bound(s.Corners)
	s.Bulk = float32(math.Cbrt(float64(frame.X.Length() * frame.Y.Length() * frame.Z.Length())))
	for _, ring := range levels {
		s.Girth = max(s.Girth, ring.X*frame.X.Length(), ring.Y*frame.Y.Length())
	}
	if len(points) > 4 || len(levels) > 2 || p.Rough > 0 {
		coarse := sweep(square(points), ends(levels), 0, frame, luck)
		s.Coarse = &coarse
	}
	return s
}

// square returns the square with the area of an outline.
func square(outline []geom.Vec) []geom.Vec {
	var area float32
	for i, p := range outline {
		area += p.Cross(outline[(i+1)%len(outline)]).Z / 2
	}
	half := geom.Sqrt(area) / 2
	return []geom.Vec{{X: half, Y: half}, {X: -half, Y: half}, {X: -half, Y: -half}, {X: half, Y: -half}}
}

// ends returns the first and the last of some rings, widened or narrowed to keep their mean.
func ends(rings []geom.Vec) []geom.Vec {
	first, last := rings[0], rings[len(rings)-1]
	var gain geom.Vec
	for i := range len(rings) - 1 {
		gain = gain.Along(rings[i].Mix(rings[i+1], 0.5).Sub(first.Mix(last, 0.5)), rings[i+1].Z-rings[i].Z)
	}
	fit := func(ring geom.Vec) geom.Vec { return geom.V(max(ring.X+gain.X, 0), max(ring.Y+gain.Y, 0), ring.Z) }
	return []geom.Vec{fit(first), fit(last)}
}

// sweep carries an outline up through rings.
func sweep(points, levels []geom.Vec, rough float32, frame geom.Frame, luck seed.Seed) (s Shape) {
	n := len(points)
	s.Corners = make([]geom.Vec, 0, n*len(levels))
	for r, ring := range levels {
		for i, point := range points {
			own := luck.With(r*n + i)
			stray := geom.V(own.Between(-1, 1), own.With(0).Between(-1, 1), own.With(1).Between(-1, 1)).Mul(rough * min(ring.X, ring.Y) * 0.7)
			s.Corners = append(s.Corners, frame.Point(geom.V(point.X*ring.X, point.Y*ring.Y, ring.Z).Add(stray)))
		}
	}
	// Mirroring reverses the order of the corners, and so the side that they face.
	outward := float32(math.Copysign(1, float64(frame.X.Cross(frame.Y).Dot(frame.Z))))
	add := func(corners ...uint16) {
		if rough == 0 {
			s.addFace(outward, corners...)
			return
		}
		for i := 2; i < len(corners); i++ { // a rough face is no longer flat
			s.addFace(outward, corners[0], corners[i-1], corners[i])
		}
	}
	at := func(ring, i int) uint16 { return uint16(ring*n + i%n) }
	bottom, top := make([]uint16, n), make([]uint16, n)
	for i := range n {
		bottom[i], top[i] = at(0, n-1-i), at(len(levels)-1, i)
		for r := range len(levels) - 1 {
			add(at(r, i), at(r, i+1), at(r+1, i+1), at(r+1, i))
		}
	}
	add(bottom...)
	add(top...)
	return s
}

// addFace leaves out a face with no area, and a corner that repeats the one before, as at the tip of a cone.
func (s *Shape) addFace(outward float32, corners ...uint16) {
	corners = slices.CompactFunc(corners, func(a, b uint16) bool { return s.Corners[a] == s.Corners[b] })
	var area geom.Vec
	for i, first := 2, s.Corners[corners[0]]; i < len(corners); i++ {
		area = area.Add(s.Corners[corners[i-1]].Sub(first).Cross(s.Corners[corners[i]].Sub(first)))
	}
	if area.Length() > 1e-7 {
		normal := area.Unit().Mul(outward)
		s.Faces = append(s.Faces, Face{Corners: corners, Normal: normal, Offset: normal.Dot(s.Corners[corners[0]])})
	}
}

func bound(points []geom.Vec) (centre geom.Vec, radius float32) {
	if len(points) == 0 {
		return centre, 0
	}
	lo, hi := points[0], points[0]
	for _, p := range points {
		lo, hi = geom.V(min(lo.X, p.X), min(lo.Y, p.Y), min(lo.Z, p.Z)), geom.V(max(hi.X, p.X), max(hi.Y, p.Y), max(hi.Z, p.Z))
	}
	centre = lo.Mix(hi, 0.5)
	for _, p := range points {
		radius = max(radius, p.Sub(centre).Length())
	}
	return centre, radius
}
