package render

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// object is how the solids of one thing are lit.
type object struct {
	probe
	floor   float32  // the height that it stands on
	lamp    geom.Vec // what its lamp parts give off
	shadows []shadow
	broad   bool // lamplight changes across it, so each corner is lit apart
	hidden  bool // it is drawn for its shadow only
}

// shadow is the shadow of an object from one source.
type shadow struct {
	sun      bool
	from     geom.Vec // the lamp
	strength float32
}

// castShadows gives an object a shadow from the sun, and from as many as two lamps.
func (o *object) castShadows(lamps bool) {
	o.shadows = append(o.shadows, shadow{sun: true, strength: 0.92})
	total := float32(0.02)
	for _, b := range o.beams[:o.count] {
		total += b.color.Length() * float32(flag(b.lamp != nil))
	}
	for _, b := range o.beams[:o.count] {
		if lamps && b.lamp != nil && b.from.Z > o.floor+0.3 && len(o.shadows) < 3 {
			o.shadows = append(o.shadows, shadow{from: b.from, strength: 0.92 * b.color.Length() / total})
		}
	}
}

func (r *Renderer) addMesh(m *mesh.Mesh, frame geom.Frame, o *object) {
	for i := range m.Solids {
		r.addSolid(&m.Solids[i], frame, o)
	}
}

// addSolid lights each face as a whole. frame may scale and mirror, but not skew.
func (r *Renderer) addSolid(s *mesh.Solid, frame geom.Frame, o *object) {
	scale, centre := frame.X.Length(), frame.Point(s.Centre)
	size := s.Radius * scale / r.lens.lineWidth(centre.Sub(r.camera.Pos).Length()) // in lines
	if size < 0.9 && s.Part.Glow == 0 {
		return
	}
	if size > 1.8 && s.Radius > 0.05 && s.Part.Glow < 0.3 {
		for _, cast := range o.shadows {
			r.addShadow(s, frame, o, cast)
		}
	}
	if o.hidden || !r.lens.sees(centre, s.Radius*scale) {
		return
	}
	view, eye := r.lens.inside(frame), frame.Local(r.camera.Pos).Mul(1/(scale*scale))
	r.points = r.points[:0]
	for _, c := range s.Corners {
		r.points = append(r.points, view.Point(c))
	}
	glow, fog := s.Albedo.Mul(s.Part.Glow), 1/(1+s.Part.Glow*0.6)
	if s.Part.Lamp {
		glow = o.lamp
	}
	shown := r.revealed(centre)
	toEye, up := r.camera.Pos.Sub(centre).Unit(), geom.V(frame.X.Z, frame.Y.Z, frame.Z.Z)
	for i := range s.Faces {
		f := &s.Faces[i]
		if eye.Sub(s.Corners[f.Corners[0]]).Dot(f.Normal) <= 0 {
			continue
		}
		normal := frame.Vector(f.Normal).Mul(1 / scale)
		edge := geom.Clamp(1 - normal.Dot(toEye))
		sheen := o.rim.Mul((0.012 + edge*edge*geom.Sqrt(edge)) * (0.55 + 0.45*normal.Z))
		color := times(s.Albedo, o.on(normal, r.terrain.Light.ToSun)).Add(sheen)
		r.polygon = r.polygon[:0]
		for _, c := range f.Corners {
			if o.broad {
				there := o.moved(frame.Point(s.Corners[c]))
				color = times(s.Albedo, there.on(normal, r.terrain.Light.ToSun)).Add(sheen)
			}
			height := frame.Origin.Z + s.Corners[c].Dot(up) - o.floor // less light reaches what is near the floor
			r.polygon = append(r.polygon, corner{at: r.points[c], color: glow.Along(color, 0.6+0.4*geom.Clamp(height*1.3)).Mul(shown), alpha: fog})
		}
		r.solid.add(style{}, r.polygon...)
	}
}

// addShadow marks the outline of a solid, thrown onto its object's floor.
func (r *Renderer) addShadow(s *mesh.Solid, frame geom.Frame, o *object, cast shadow) {
	const longest = 3.5 // times the distance from a lamp
	r.plain = r.plain[:0]
	for _, c := range s.Corners {
		p := frame.Point(c)
		if height := max(p.Z-o.floor, 0); cast.sun {
			p = p.Along(r.terrain.Light.ToSun, -height/r.terrain.Light.ToSun.Z)
		} else {
			lamp := cast.from.Z - o.floor
			p = cast.from.Mix(p, lamp/max(lamp-height, lamp/longest))
		}
		r.plain = append(r.plain, geom.V(p.X, p.Y, o.floor))
	}
	color := geom.V(0, 0, cast.strength)
	if cast.sun {
		color = geom.V(0, cast.strength, 0)
	}
	r.polygon, r.hull = r.polygon[:0], appendHull(r.hull[:0], r.plain)
	for _, p := range r.hull {
		r.polygon = append(r.polygon, corner{at: r.lens.Local(p), color: color})
	}
	r.shade.add(style{}, r.polygon...)
}

// addContact darkens the floor softly under something.
func (r *Renderer) addContact(at geom.Vec, radius float32) {
	c := func(u, v float32) corner {
		return corner{at: r.lens.Local(at.Add(geom.V(u, v, 0).Mul(radius))), alpha: 0.62, u: u, v: v}
	}
	r.shade.add(style{}, c(-1, -1), c(1, -1), c(1, 1), c(-1, 1))
}

// appendHull appends the convex outline of points on the ground, which it sorts.
func appendHull(hull, points []geom.Vec) []geom.Vec {
	slices.SortFunc(points, func(a, b geom.Vec) int {
		if a.X != b.X {
			return cmp.Compare(a.X, b.X)
		}
		return cmp.Compare(a.Y, b.Y)
	})
	for range 2 {
		first := len(hull)
		for _, p := range points {
			for n := len(hull); n >= first+2 && hull[n-1].Sub(hull[n-2]).Cross(p.Sub(hull[n-2])).Z <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}
