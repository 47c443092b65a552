package render

import (
	"math"
	"sync"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// addShell draws a bubble, which is clear in the middle and dense at the edge. It is real geometry, so the floor cuts it to
// a dome, and whoever is inside hides its far side.
func (r *Renderer) addShell(p *particle.Particle) {
	at, radius := r.lens.local(p.Pos), p.Size/2
	distance := at.Length()
	if !r.shows(at, radius) {
		return
	}
	// From inside, it would tint the whole picture.
	k, heat := r.inkOf(p).times(geom.Smooth(1.02, 1.5, distance/radius)), heatOf(p)
	if k.cover == 0 {
		return
	}
	f := geom.Facing(at, at.Mul(-1), geom.V(0, 0, 1)).Scaled(radius)
	edge, sides := radius/distance, r.sidesOf(at, radius) // edge is how far toward the camera its outline lies
	r.pieces.soft = 0.03
	r.addFooting(p, k, radius, sides)
	r.rank(at.X + radius)

	type latitude struct{ toward, density, pale float32 }
	latitudes := [...]latitude{{0, 0, 0.5}, {0.07, 0.95, 0.5}, {0.24, 0.5, 0.1}, {0.48, 0.2, 0}, {0.78, 0.07, 0}, {1, 0.04, 0}}
	var rings [2][len(latitudes)]corner
	for i := range sides + 1 {
		sin, cos := math.Sincos(float64(i%sides) * 2 * math.Pi / float64(sides))
		out := f.Y.Mul(float32(cos)).Along(f.Z, float32(sin))
		for j, l := range latitudes {
			toward := geom.Mix(edge, 1, l.toward)
			across := geom.Sqrt(max(1-toward*toward, 0))
			if j == 0 { // a fringe, for a smooth outline
				across += 1.2 * r.pixelAt(at) / radius
			}
			rings[1][j] = k.paled(l.pale*heat).times(l.density).at(at.Along(f.X, toward).Along(out, across), 0, 0)
			if i > 0 && j > 0 {
				quad := [...]corner{rings[0][j-1], rings[1][j-1], rings[1][j], rings[0][j]}
				r.paint(1, 0, quad[:4-flag(j == len(latitudes)-1)]...)
			}
		}
		rings[0] = rings[1]
	}
	if p.Emitter.Pattern == particle.Hex {
		r.addCells(p, k.paled(0.35*heat), f, edge)
	}
	r.rank(at.X - radius*0.7)
}

// addFooting draws the line where a shell meets the floor.
func (r *Renderer) addFooting(p *particle.Particle, k ink, radius float32, sides int) {
	floor := r.terrain.Floor(p.Pos.Raised(0.1))
	height := (p.Pos.Z - floor) / radius
	if geom.Abs(height) >= 1 {
		return
	}
	on := geom.V(p.Pos.X, p.Pos.Y, floor+decalLift/2)
	e := emblem{Frame: r.lens.inside(geom.Facing(on, geom.V(0, 0, 1), geom.V(1, 0, 0))).Scaled(radius), radius: radius, sides: sides}
	r.arc(&e, e.pen(k.times(geom.Smooth(1, 0.85, geom.Abs(height)))), geom.Sqrt(1-height*height), 0.035, 0, 1)
}

// addCells draws the near side of a shell's honeycomb. A wave of brightness climbs it.
func (r *Renderer) addCells(p *particle.Particle, k ink, view geom.Frame, edge float32) {
	radius := p.Size / 2
	f, toEye := r.lens.inside(geom.Identity().Moved(p.Pos).Yawed(p.Spin)), view.X.Unit()
	walls := fineComb
	if radius < 60*r.lens.lineWidth(f.Origin.X) {
		walls = coarseComb
	}
	for _, wall := range walls() {
		var ends [2]knot
		for i, v := range wall {
			out := f.Vector(v)
			facing := (out.Dot(toEye) - edge) / (1 - edge)
			wave := 0.5 + 0.5*geom.Sin(v.Z*3.5-r.seconds*3)
			ends[i] = knot{f.Origin.Along(out, radius), 0.022, geom.Smooth(-0.1, 0.1, facing) * (1 - 0.75*facing) * (0.5 + 0.5*wave*wave)}
		}
		if ends[0].strength+ends[1].strength > 0.05 {
			r.stroke(pen{ink: k, scale: radius}, ends[:]...)
		}
	}
}

var (
	coarseComb = sync.OnceValue(func() [][2]geom.Vec { return honeycomb(2) })
	fineComb   = sync.OnceValue(func() [][2]geom.Vec { return honeycomb(3) })
)

// honeycomb returns the walls of cells that cover a sphere of radius 1. They join the middles of neighbouring triangles,
// of an icosahedron whose edges are each cut in so many.
func honeycomb(cuts int) (walls [][2]geom.Vec) {
	var middles []geom.Vec
	for _, f := range icosahedron.faces {
		a := icosahedron.corners[f[0]]
		u, v := icosahedron.corners[f[1]].Sub(a).Mul(1/float32(cuts)), icosahedron.corners[f[2]].Sub(a).Mul(1/float32(cuts))
		for i := range cuts {
			for j := range cuts - i {
				middles = append(middles, a.Along(u, float32(i)+1.0/3).Along(v, float32(j)+1.0/3))
				if i+j+1 < cuts {
					middles = append(middles, a.Along(u, float32(i)+2.0/3).Along(v, float32(j)+2.0/3))
				}
			}
		}
	}
	for i, m := range middles {
		for _, n := range middles[:i] {
			if m.Sub(n).Length()*float32(cuts) < 0.7 { // neighbours are 0.61 apart, and the next nearest 0.92
				walls = append(walls, [2]geom.Vec{m.Unit(), n.Unit()})
			}
		}
	}
	return walls
}
