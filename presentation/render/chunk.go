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
	}
	octahedron = polyhedron{
		corners: []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}},
		faces:   [][3]uint8{{0, 2, 4}, {2, 1, 4}, {1, 3, 4}, {3, 0, 4}, {2, 0, 5}, {1, 2, 5}, {3, 1, 5}, {0, 3, 5}},
	}
)

// addChunk draws a particle as an opaque lump, which is the more misshapen the more its emitter varies. It cannot fade, so it
// shrinks instead: with its alpha, and when it comes very near.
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
	f := geom.Facing(geom.Vec{}, geom.V(geom.Cos(p.Spin), geom.Sin(p.Spin), geom.Sin(p.Spin*0.7)), geom.V(0, 0, 1))
	luck, rough := p.Luck.With(20), min(p.Emitter.Vary*4, 1)
	f.X, f.Z = f.X.Mul(1+rough*luck.Between(0, 0.35)), f.Z.Mul(1-rough*luck.With(0).Between(0.1, 0.4))
	var corners [12]geom.Vec
	for i, c := range shape.corners {
		corners[i] = f.Vector(c).Mul(radius * (1 + rough*luck.With(1+i).Between(-0.3, 0.2)))
	}
	albedo, toEye, glow, ambient := art.Linear(p.Color), r.camera.Pos.Sub(p.Pos), p.Emitter.Glow, light.total()
	deep := times(albedo, albedo).Mul(1 / max(albedo.X, albedo.Y, albedo.Z, 0.01))
	for i, face := range shape.faces {
		a, b, c := corners[face[0]], corners[face[1]], corners[face[2]]
		normal := b.Sub(a).Cross(c.Sub(a)).Unit()
		if normal.Dot(toEye.Sub(a)) <= 0 {
			continue
		}
		// Each facet of one that glows has a heat of its own, and the cooler ones crust over with age.
		own := luck.With(20 + i).Unit()
		heat := geom.Clamp(0.3 + 0.3*normal.Z + 0.45*own)
		crust := rough * geom.Smooth(0.1, -0.1, own-0.2-0.4*p.Spent)
		color := deep.Mix(albedo, heat).Mul(glow * (0.3 + 1.3*heat*heat) * (1 - 0.88*crust))
		if glow < 1 {
			color = color.Along(times(albedo, light.on(normal, r.terrain.Light.ToSun).Mix(ambient, 0.2)), (1-glow)*(0.85+0.3*own))
		}
		place := func(v geom.Vec) corner { return corner{at: at.Add(r.lens.turned(v)), color: color, alpha: 1} }
		r.solid.add(style{}, place(a), place(b), place(c))
	}
}
