package framing

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/art"
)

// Clutter is what hides things from a camera though the engine sees through it: the crowns of trees, awnings, lamp
// posts. It never changes.
type Clutter []piece

type piece struct {
	place  geom.Frame
	radius float32 // about the place
	boxes  []box
}

type box struct {
	geom.Frame
	half geom.Vec
}

// ClutterOf measures a stage's props and fixtures.
func ClutterOf(s *stage.Stage, library *art.Library) (c Clutter) {
	type key struct {
		model string
		floor units.MM
	}
	measured := map[key]piece{}
	add := func(k key, pos units.Vec, facing units.Angle) {
		p, known := measured[k]
		if !known {
			p = measure(library.Models.Get(k.model), float32(k.floor.Float()))
			measured[k] = p
		}
		p.place = geom.Identity().Moved(geom.Of(pos)).Yawed(float32(facing.Radians()))
		c = append(c, p)
	}
	for _, p := range s.Props {
		add(key{model: p.Kind.Model}, p.Pos, p.Facing)
	}
	for _, l := range s.Lights {
		add(key{l.Fixture, s.Under(l.Pos).Top - l.Pos.Z}, l.Pos, l.Facing)
	}
	return c
}

func vec(v [3]float32) geom.Vec { return geom.V(v[0], v[1], v[2]) }

// boxOf returns the box about a part, and whether it is thick enough to hide anything.
func boxOf(part *art.Part, floor float32) (b box, thick bool) {
	const thin = 0.07
	at, half := vec(part.At), vec(part.Size).Mul(0.5)
	if part.Footing {
		at.Z += floor
	}
	f := geom.Identity().Moved(at).Yawed(part.Turn[0] * geom.Degree).Pitched(part.Turn[1] * geom.Degree).Rolled(part.Turn[2] * geom.Degree)
	if along := vec(part.To).Sub(at); part.Shape == "pole" {
		f, half.Z = geom.Facing(at.Along(along, 0.5), along, geom.V(0, 0, 1)).Pitched(math.Pi/2), along.Length()/2
	}
	middling := half.X + half.Y + half.Z - max(half.X, half.Y, half.Z) - min(half.X, half.Y, half.Z)
	return box{f, half}, 2*middling >= thin
}

func measure(m *art.Model, floor float32) (p piece) {
	for i := range m.Parts {
		part := &m.Parts[i]
		first, thick := boxOf(part, floor)
		if !thick {
			continue
		}
		for n := range part.Repeat[0] * part.Repeat[1] {
			b := first
			b.Origin = b.Origin.Along(vec(part.Step), float32(n%part.Repeat[0])).Along(vec(part.Step2), float32(n/part.Repeat[0]))
			if p.boxes, p.radius = append(p.boxes, b), max(p.radius, b.Origin.Length()+b.half.Length()); part.Mirror {
				b.Origin.Y, b.X.Y, b.Y.Y, b.Z.Y = -b.Origin.Y, -b.X.Y, -b.Y.Y, -b.Z.Y
				p.boxes = append(p.boxes, b)
			}
		}
	}
	return p
}

// within returns the pieces that come within a distance of a point.
func (c Clutter) within(at geom.Vec, distance float32) (near Clutter) {
	for i := range c {
		if c[i].place.Origin.Sub(at).Length() < distance+c[i].radius {
			near = append(near, c[i])
		}
	}
	return near
}

// Blocks reports whether any piece lies between two points.
func (c Clutter) Blocks(from, to geom.Vec) bool {
	along := geom.Direction(to.Sub(from).Heading(), 0)
	for i := range c {
		p := &c[i]
		if off := p.place.Origin.Sub(from); geom.Abs(off.X*along.Y-off.Y*along.X) > p.radius || nearest(from, to, p.place.Origin).Sub(p.place.Origin).Length() > p.radius {
			continue
		}
		from, to := p.place.Local(from), p.place.Local(to)
		for j := range p.boxes {
			if p.boxes[j].crosses(from, to) {
				return true
			}
		}
	}
	return false
}

func (b *box) crosses(from, to geom.Vec) bool {
	from, to = b.Local(from), b.Local(to)
	enter, leave := float32(0), float32(1)
	for _, axis := range [...][3]float32{{from.X, to.X, b.half.X}, {from.Y, to.Y, b.half.Y}, {from.Z, to.Z, b.half.Z}} {
		start, way, half := axis[0], axis[1]-axis[0], axis[2]
		if way == 0 {
			way = 1e-9
		}
		near, far := (-half-start)/way, (half-start)/way
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	return enter < leave
}

// nearest returns the point of a line that is nearest to p.
func nearest(from, to, p geom.Vec) geom.Vec {
	way := to.Sub(from)
	return from.Along(way, geom.Clamp(p.Sub(from).Dot(way)/max(way.Dot(way), 1e-9)))
}
