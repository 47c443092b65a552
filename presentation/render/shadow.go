package render

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// shadow is the shadow of an object from one source.
type shadow struct {
	sun      bool
	from     geom.Vec // the lamp
	strength float32  // the share of that kind of light that it takes
	share    float32  // and of all the light that casts shadows
}

// castShadows gives an object a shadow from the sun, and from as many as two lamps.
func (o *object) castShadows(lamps bool) {
	total, sun := float32(0.02), o.sun.Length()
	for _, b := range o.beams[:o.count] {
		total += b.color.Length() * float32(flag(b.lamp != nil))
	}
	o.shadows[0], o.casts = shadow{sun: true, strength: 0.92, share: sun / (sun + total)}, 1
	for _, b := range o.beams[:o.count] {
		if lamps && b.lamp != nil && b.from.Z > o.floor+0.3 && o.casts < len(o.shadows) {
			o.shadows[o.casts] = shadow{from: b.from, strength: 0.92 * b.color.Length() / total, share: b.color.Length() / (sun + total)}
			o.casts++
		}
	}
}

// darkest returns the one of its shadows that a lean picture shows, or -1.
func (o *object) darkest() int {
	best, least := -1, float32(0.3)
	for i := range o.casts {
		if o.shadows[i].share > least {
			best, least = i, o.shadows[i].share
		}
	}
	return best
}

func shades(s *mesh.Solid) bool { return s.Radius > 0.05 && s.Part.Glow < 0.3 }

// addShadows marks the outlines of a solid, thrown onto its object's floor.
func (r *Renderer) addShadows(s *mesh.Solid, shape *mesh.Shape, frame *geom.Frame, o *object) {
	casts := o.shadows[:o.casts]
	if r.lean {
		i := o.darkest()
		if casts = casts[max(i, 0) : i+1]; s.Coarse != nil && s.Girth < 0.5 {
			shape = s.Coarse
		}
	}
	for i := range casts {
		r.hull = r.appendOutline(r.hull[:0], shape, frame, o.floor, &casts[i])
		r.addOutline(r.hull, &casts[i])
	}
}

// appendOutline appends the corners of a shape's shadow on a floor.
func (r *Renderer) appendOutline(dst []geom.Vec, shape *mesh.Shape, frame *geom.Frame, floor float32, cast *shadow) []geom.Vec {
	const longest = 3.5 // times the distance from a lamp
	slant := r.terrain.Light.ToSun.Mul(-1 / r.terrain.Light.ToSun.Z)
	r.plain = r.plain[:0]
	for _, c := range shape.Corners {
		p := carry(frame, c)
		if height := max(p.Z-floor, 0); cast.sun {
			p = p.Along(slant, height)
		} else {
			lamp := cast.from.Z - floor
			p = cast.from.Mix(p, lamp/max(lamp-height, lamp/longest))
		}
		r.plain = append(r.plain, geom.V(p.X, p.Y, floor))
	}
	return appendHull(dst, r.plain)
}

func (r *Renderer) addOutline(outline []geom.Vec, cast *shadow) {
	if len(outline) < 3 {
		return
	}
	color := geom.V(0, 0, cast.strength)
	switch {
	case r.lean:
		color = geom.V(storey(outline[0].Z), 11+geom.Floor(min(cast.share*4+0.6, 4)), 0)
	case cast.sun:
		color = geom.V(0, cast.strength, 0)
	}
	r.polygon = r.polygon[:0]
	for _, p := range outline {
		r.polygon = append(r.polygon, corner{at: r.lens.local(p), color: color})
	}
	r.shade.add(style{}, r.polygon...)
}

// storey returns the number, from 0 to 15, by which a lean picture matches a shadow to the floor at a height.
func storey(height float32) float32 { return float32((int(geom.Floor(height*4+0.5)) + 2) & 15) }

// addContact darkens the floor softly under something.
func (r *Renderer) addContact(at geom.Vec, radius float32) {
	middle, l := r.lens.local(at), &r.lens
	if radius < r.detail.drawn*2*l.lineWidth(middle.X) || !r.shows(middle, radius) {
		return
	}
	x, y := geom.V(l.X.X, l.Y.X, l.Z.X).Mul(radius), geom.V(l.X.Y, l.Y.Y, l.Z.Y).Mul(radius)
	color := geom.V(storey(at.Z), 0, 0)
	c := func(u, v float32) corner { return corner{middle.Along(x, u).Along(y, v), color, 0.62, u, v} }
	k := 1 - 0.12*float32(flag(r.lean)) // the rest rounds to nothing there
	r.shade.add(style{}, c(-k, -k), c(k, -k), c(k, k), c(-k, k))
}

// appendHull appends the convex outline of points on the ground, which it sorts. They are few, so it sorts by insertion.
func appendHull(hull, points []geom.Vec) []geom.Vec {
	for i, p := range points {
		for ; i > 0 && (p.X < points[i-1].X || p.X == points[i-1].X && p.Y < points[i-1].Y); i-- {
			points[i] = points[i-1]
		}
		points[i] = p
	}
	for range 2 {
		first := len(hull)
		for _, p := range points {
			for n := len(hull); n >= first+2 && turn(hull[n-2], hull[n-1], p) <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// turn is positive if c is on the inner side of an outline's edge from a to b.
func turn(a, b, c geom.Vec) float32 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

// encloses reports whether an outline holds all of another, give or take a centimetre.
func encloses(outline, other []geom.Vec) bool {
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		slack := -0.01 * b.Sub(a).Ground()
		for _, p := range other {
			if turn(a, b, p) < slack {
				return false
			}
		}
	}
	return true
}
