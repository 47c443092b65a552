package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/render/internal/mesh"
)

// object is how the solids of one thing are lit.
type object struct {
	probe
	floor   float32    // the height that it stands on
	lamp    geom.Vec   // what its lamp parts give off
	baked   []geom.Vec // if set, the light at each corner of each face of its mesh, to which the probe's is added
	hidden  bool       // it is drawn for its shadow only
	shadows [3]shadow
	casts   int // how many of those it has
	coat    coat
}

// stance is a frame of the world, as the lens sees it.
type stance struct {
	world, view geom.Frame
	scale       float32
	eye         geom.Vec // in the frame
}

// stand takes a frame that may scale and mirror, but not skew.
func (r *Renderer) stand(s *stance, frame *geom.Frame) {
	s.world, s.scale = *frame, frame.X.Length()
	s.view = r.lens.inside(*frame)
	s.eye = frame.Local(r.camera.Pos).Mul(1 / (s.scale * s.scale))
}

// carry is Frame.Point, without copying the frame.
func carry(f *geom.Frame, p geom.Vec) geom.Vec {
	return geom.Vec{
		X: f.Origin.X + f.X.X*p.X + f.Y.X*p.Y + f.Z.X*p.Z,
		Y: f.Origin.Y + f.X.Y*p.X + f.Y.Y*p.Y + f.Z.Y*p.Z,
		Z: f.Origin.Z + f.X.Z*p.X + f.Y.Z*p.Y + f.Z.Z*p.Z,
	}
}

// spot is a corner of a solid in the picture.
type spot struct {
	at             geom.Vec // in the lens's frame
	x, y, nearness float32
	rise           float32 // its height in the world
	shade, mist    float32
	deep           int32 // its vertex in the depth image's batch, or -1
}

// detail is how small a solid may be and still get each kind of care. Sizes are in lines of a 720-line picture.
type detail struct {
	drawn, shadowed float32 // by its radius
	shaped          float32 // by its girth: a thinner one is drawn as a box
	deep            float32 // by its radius: a smaller one is sorted, and hides nothing in the depth image
	weather         float32 // the share of the drops and flakes that is drawn
}

func detailOf(lean bool) detail {
	if lean {
		return detail{drawn: 2.4, shadowed: 8, shaped: 16, deep: 12, weather: 0.55}
	}
	return detail{drawn: 0.9, shadowed: 1.8, shaped: 1.5, weather: 1}
}

func (r *Renderer) addMesh(m *mesh.Mesh, frame geom.Frame, o *object) {
	var at stance
	r.stand(&at, &frame)
	shown := !o.hidden && r.shows(carry(&at.view, m.Centre), m.Radius*at.scale)
	if !shown && o.casts == 0 {
		return
	}
	for solids, i := m.Welded(), 0; i < len(solids); i++ {
		r.addStanding(&solids[i], &at, o, shown)
	}
}

// addSolid lights each face as a whole. frame may scale and mirror, but not skew.
func (r *Renderer) addSolid(s *mesh.Solid, frame geom.Frame, o *object) {
	// Most parts of a distant figure go here.
	off, least := carry(&frame, s.Centre).Sub(r.camera.Pos), r.detail.drawn*r.lens.lineWidth(1)
	if s.Part.Glow == 0 && s.Radius*s.Radius*frame.X.Dot(frame.X) < least*least*off.Dot(off) {
		return
	}
	if last := &r.lastStance; last.world != frame { // the parts on one bone share it
		r.stand(last, &frame)
	}
	r.addStanding(s, &r.lastStance, o, !o.hidden)
}

func (r *Renderer) addStanding(s *mesh.Solid, at *stance, o *object, shown bool) {
	centre, radius := carry(&at.view, s.Centre), s.Radius*at.scale
	lines := 1 / r.lens.lineWidth(centre.Length()) // in a metre
	size := radius * lines
	if size < r.detail.drawn && s.Part.Glow == 0 {
		return
	}
	shape := &s.Shape
	if s.Coarse != nil && s.Girth*at.scale*lines < r.detail.shaped {
		shape = s.Coarse
	}
	if o.casts > 0 && size > r.detail.shadowed && shades(s) {
		r.addShadows(s, shape, &at.world, o)
	}
	if shown && r.shows(centre, radius) {
		r.addShape(s, shape, at, o, centre, size < r.detail.deep)
	}
}

// addShape adds the faces that are turned to the camera. centre is in the lens's frame.
func (r *Renderer) addShape(s *mesh.Solid, shape *mesh.Shape, at *stance, o *object, centre geom.Vec, speck bool) {
	world, radius := &at.world, s.Radius*at.scale
	middle := carry(world, s.Centre)
	albedo, coat := s.Albedo, &o.coat
	if coat.Sheen != nil {
		albedo = coat.cover(albedo)
	}
	shown, glow, fog := r.revealed(middle), albedo.Mul(s.Part.Glow), 1/(1+s.Part.Glow*0.6)
	if s.Part.Lamp {
		glow = o.lamp
	}
	if r.lean {
		shown *= r.solid.exposure
	}
	albedo, rim := albedo.Mul(shown), o.rim.Mul(shown)
	// A coat is worked out at each corner, but for a plain one on a part so small that a colour to a face will do.
	sheer := coat.Sheen != nil && (coat.Bands > 0 || radius > leastSheer*r.lens.lineWidth(centre.X) && !r.speck(radius/12, centre.X))
	if sheer {
		r.measureEdges(shape, at.eye.Sub(s.Centre).Unit())
	}
	glow = glow.Mul(shown)
	// A face's corners are lit alike, unless the floor, a lamp or the fog can make them differ.
	even := o.baked == nil && (speck || middle.Z-radius > o.floor+1/floorGloom)
	spots, whole := r.project(shape, at, o.floor), r.lens.holds(centre, radius)
	shade, mist := floorShade(middle.Z-o.floor), float32(0)
	if r.lean {
		mist = r.solid.mist(centre.Length(), middle.Z) * fog
		if even = even && radius < 3; !even {
			for i := range spots {
				if spots[i].mist = mist; radius >= 3 {
					spots[i].mist = r.solid.mist(spots[i].at.Length(), spots[i].rise) * fog
				}
			}
		}
	}
	to := &r.solid.large
	if speck {
		to = &r.solid.specks
	}
	var none spot
	from, toEye, unit := len(to.indices), r.camera.Pos.Sub(middle).Unit(), 1/at.scale
	for i := range shape.Faces {
		f := &shape.Faces[i]
		if at.eye.Dot(f.Normal) <= f.Offset {
			continue
		}
		var area float32
		if whole {
			if area = r.solid.covered(spots, f.Corners); area == 0 {
				continue
			}
		}
		n := f.Normal.Mul(unit)
		normal := world.X.Mul(n.X).Along(world.Y, n.Y).Along(world.Z, n.Z)
		edge := geom.Clamp(1 - normal.Dot(toEye))
		color := times(albedo, o.on(normal, r.terrain.Light.ToSun)).Along(rim, (0.012+edge*edge*geom.Sqrt(edge))*(0.55+0.45*normal.Z))
		if sheer {
			r.polygon = r.polygon[:0]
			level := r.glow(coat, s, f)
			for _, c := range f.Corners {
				lit := coat.lit(glow.Along(color, spots[c].shade), level+coat.rim(geom.Mix(edge, r.edges[c], roundness)), shown)
				r.polygon = append(r.polygon, corner{at: spots[c].at, color: lit, alpha: fog})
			}
			if r.addBanded(to, coat, shown, mist, r.polygon); r.lean && !speck && !whole {
				r.solid.deep.add(style{}, r.polygon...)
			} else if r.lean && !speck && area > leastDeepArea {
				r.solid.deepen(spots, f.Corners)
			}
			continue
		}
		if coat.Sheen != nil {
			color = coat.lit(color, r.glow(coat, s, f)+coat.rim(edge), shown)
		}
		lit, last := glow.Along(color, shade), &none // a corner like the last has its colour
		if r.lean && even {
			lit = r.solid.develop(lit, mist)
		}
		first := len(to.vertices)
		r.polygon = r.polygon[:0]
		for j, c := range f.Corners {
			p := &spots[c]
			if !even && (o.baked != nil || p.shade != last.shade || p.mist != last.mist) {
				if lit = color; o.baked != nil {
					lit = lit.Along(o.baked[int(f.First)+j], shown)
				}
				if lit = glow.Along(lit, p.shade); r.lean {
					lit = r.solid.develop(lit, p.mist)
				}
				last = p
			}
			if whole {
				to.vertices = append(to.vertices, ebiten.Vertex{})
				v := &to.vertices[len(to.vertices)-1]
				v.DstX, v.DstY, v.ColorR, v.ColorG, v.ColorB, v.ColorA, v.Custom0 = p.x, p.y, lit.X, lit.Y, lit.Z, fog, p.nearness
			} else {
				r.polygon = append(r.polygon, corner{at: p.at, color: lit, alpha: fog})
			}
		}
		switch deep := r.lean && !speck; {
		case whole:
			if to.fan(first); deep && area > leastDeepArea {
				r.solid.deepen(spots, f.Corners)
			}
		case deep:
			r.solid.deep.add(style{}, r.polygon...)
			fallthrough
		default:
			to.add(style{}, r.polygon...)
		}
	}
	if r.lean && len(to.indices) > from {
		r.solid.enter(speck, from, centre.X, radius, s.Bulk*at.scale)
	}
}

// floorGloom is the reciprocal of the height up to which less light reaches a solid for being near the floor.
const floorGloom = 1.3

func floorShade(height float32) float32 { return 0.6 + 0.4*geom.Clamp(height*floorGloom) }

// project places the corners of a shape. The pixels of one that is behind the lens mean nothing.
func (r *Renderer) project(shape *mesh.Shape, at *stance, floor float32) []spot {
	if len(r.spots) < len(shape.Corners) {
		r.spots = make([]spot, len(shape.Corners))
	}
	l, w, spots := &r.lens, &at.world, r.spots[:len(shape.Corners)]
	for i, c := range shape.Corners {
		p := &spots[i]
		p.at = carry(&at.view, c)
		p.nearness, p.rise = 1/p.at.X, w.Origin.Z+w.X.Z*c.X+w.Y.Z*c.Y+w.Z.Z*c.Z
		k := l.focal * p.nearness
		p.deep, p.mist = -1, 0
		p.x, p.y, p.shade = l.middle[0]+p.at.Y*k, l.middle[1]-p.at.Z*k, floorShade(p.rise-floor)
	}
	return spots
}
