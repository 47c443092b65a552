package render

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// polyhedron is a regular solid of triangles, whose corners are a metre from its middle.
type polyhedron struct {
	corners []geom.Vec
	faces   [][3]uint8
	inner   float32 // how far the faces are from the middle
}

var (
	icosahedron = polyhedron{
		corners: []geom.Vec{
			{X: -0.5257, Y: 0.8507}, {X: 0.5257, Y: 0.8507}, {X: -0.5257, Y: -0.8507}, {X: 0.5257, Y: -0.8507},
			{Y: -0.5257, Z: 0.8507}, {Y: 0.5257, Z: 0.8507}, {Y: -0.5257, Z: -0.8507}, {Y: 0.5257, Z: -0.8507},
			{X: 0.8507, Z: -0.5257}, {X: 0.8507, Z: 0.5257}, {X: -0.8507, Z: -0.5257}, {X: -0.8507, Z: 0.5257},
		},
		faces: [][3]uint8{
			{0, 11, 5}, {0, 5, 1}, {0, 1, 7}, {0, 7, 10}, {0, 10, 11}, {1, 5, 9}, {5, 11, 4}, {11, 10, 2}, {10, 7, 6}, {7, 1, 8},
			{3, 9, 4}, {3, 4, 2}, {3, 2, 6}, {3, 6, 8}, {3, 8, 9}, {4, 9, 5}, {2, 4, 11}, {6, 2, 10}, {8, 6, 7}, {9, 8, 1},
		},
		inner: 0.7947,
	}
	octahedron = polyhedron{
		corners: []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}},
		faces:   [][3]uint8{{0, 2, 4}, {2, 1, 4}, {1, 3, 4}, {3, 0, 4}, {2, 0, 5}, {1, 2, 5}, {3, 1, 5}, {0, 3, 5}},
		inner:   0.5774,
	}
)

// addChunk draws a particle as an opaque, faceted ball. It cannot fade, so it shrinks instead: with its alpha, and when it
// comes very near. One that glows is brightest where it faces the camera, as a flame is.
func (r *Renderer) addChunk(p *particle.Particle, light *probe) {
	const least, small = 0.7, 12 // its radius, in lines
	at := r.lens.local(p.Pos)
	radius := p.Size / 2 * geom.Sqrt(p.Color.A)
	radius *= geom.Smooth(radius*1.2, radius*3+0.1, at.Length())
	shape, lines := &icosahedron, radius/r.lens.lineWidth(at.Length())
	if !(lines > least) {
		return
	}
	if r.lean && lines < small {
		shape, radius = &octahedron, radius*1.2
	}
	world := geom.Facing(p.Pos, geom.V(geom.Cos(p.Spin), geom.Sin(p.Spin), geom.Sin(p.Spin*0.7)), geom.V(0, 0, 1))
	view, albedo, toEye := r.lens.inside(world), art.Linear(p.Color), r.camera.Pos.Sub(p.Pos)
	distance, ambient := toEye.Length(), light.total()
	for _, f := range shape.faces {
		a, b, c := shape.corners[f[0]], shape.corners[f[1]], shape.corners[f[2]]
		normal := world.Vector(a.Add(b).Add(c).Mul(1 / (3 * shape.inner)))
		facing := normal.Dot(toEye)
		if facing <= radius*shape.inner {
			continue
		}
		heat := geom.Clamp(0.75*facing/distance + 0.3*normal.Z)
		color := times(albedo, geom.V(0.55+0.75*heat, 0.3+0.9*heat*heat, 0.25+0.85*heat*heat)).Mul(p.Emitter.Glow)
		if p.Emitter.Glow < 1 { // light scatters through smoke, so its shaded side is not as dark as a rock's
			color = color.Along(times(albedo, light.on(normal, r.terrain.Light.ToSun).Mix(ambient, 0.4)), 1-p.Emitter.Glow)
		}
		place := func(v geom.Vec) corner { return corner{at: carry(&view, v.Mul(radius)), color: color, alpha: 1} }
		r.solid.add(style{}, place(a), place(b), place(c))
	}
}
