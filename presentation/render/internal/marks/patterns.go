package marks

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
)

func polar(radius, turns float32) geom.Vec { return geom.Direction(turns*2*math.Pi, 0).Mul(radius) }

// star returns a function that gives a radius for the direction of a point. It passes through so many random ones, which are
// by turns between the first two figures and the last two.
func (v *canvas) star(points int, lo, hi, farLo, farHi float32) func(p geom.Vec) float32 {
	radii := make([]float32, points)
	for i := range radii {
		if radii[i] = v.between(lo, hi); i%2 == 1 {
			radii[i] = v.between(farLo, farHi)
		}
	}
	return func(p geom.Vec) float32 {
		x := (p.Heading()/(2*math.Pi) + 1) * float32(points)
		return geom.Mix(radii[int(x)%points], radii[(int(x)+1)%points], x-geom.Floor(x))
	}
}

// patch adds a solid star.
func (v *canvas) patch(radius func(geom.Vec) float32, most, tone float32) {
	v.solid(geom.Vec{}, geom.Vec{}, most, tone, func(p geom.Vec) float32 { return (radius(p) - p.Ground()) * 0.7 })
}

// scorch is a lopsided blot of soot in uneven steps, round a bed of ash that is broken into plates.
func (v *canvas) scorch() {
	outer, inner, smears := v.star(11, 0.66, 0.9, 0.74, 1), v.star(13, 0.5, 0.62, 0.54, 0.74), v.star(46, 0.86, 1, 0.92, 1.08)
	v.wash(func(p geom.Vec) float32 {
		r := p.Ground() / smears(p)
		return 0.5*geom.Smooth(1, 0.6, r/outer(p)) + 0.3*geom.Smooth(1, 0.88, r/inner(p))
	})
	v.patch(v.star(9, 0.3, 0.4, 0.34, 0.46), 0.46, 0.4)
	for i := range 9 {
		middle, radius, sides := polar(0.07+0.025*float32(i), float32(i)*0.382), v.between(0.05, 0.085), v.star(5, 0.8, 1, 0.9, 1.2)
		v.solid(middle, middle, 1.2*radius, v.between(0.6, 0.95), func(p geom.Vec) float32 {
			return radius*sides(p.Sub(middle)) - p.Sub(middle).Ground()
		})
	}
	for range 26 {
		at, radius := polar(v.between(0.45, 0.9), v.between(0, 1)), v.between(0.006, 0.022)
		v.line(at, at.Add(polar(radius, v.between(0, 1))), radius, radius*0.6, 0.5)
	}
}

// splat is a round-lobed pool, and the drops that were flung from it, mostly one way.
func (v *canvas) splat() {
	middle := geom.V(-0.25, 0, 0)
	for i := range 26 {
		turns := v.between(-0.5, 0.5) * v.between(0.15, 1)
		away := v.between(0.45, 1.15-geom.Abs(turns)*1.1)
		at, drop := middle.Add(polar(away, turns)), v.between(0.03, 0.11)*(1.3-away)
		v.line(at, at.Mix(middle, v.between(0, 0.1)), drop, drop*0.6, 0.5)
		if i%7 == 0 && away < 0.8 { // a run, that ends in its drop
			v.line(middle, at, 0.12, drop*0.5, 0.5)
		}
	}
	for i := range 12 { // from large and central to small and outlying
		out := float32(i) / 12
		at, radius := middle.Add(polar(0.08+0.3*out, v.between(0, 1))), v.between(0.8, 1.1)*(0.28-0.2*out)
		v.line(at, at.Mix(middle, 0.4), radius, radius, 0.47)
	}
}

// crack is fissures that run out from a blow, and fork.
func (v *canvas) crack() {
	const fissures = 7
	v.wash(func(p geom.Vec) float32 { return 0.3 * geom.Smooth(0.6, 0, p.Ground()) })
	var bends [fissures]geom.Vec
	for i := range bends {
		bends[i] = v.fissure(geom.Vec{}, (float32(i)+v.between(0, 0.6))/fissures, v.between(0.7, 1), v.between(0.03, 0.048), 5)
	}
	for i, bend := range bends {
		if i%3 != 2 {
			v.line(bend, bends[(i+1)%fissures], 0.016, 0.007, 0.5)
		}
	}
	v.patch(v.star(8, 0.06, 0.09, 0.1, 0.16), 0.16, 0.6)
}

// fissure adds a tapering zigzag, and returns its second bend.
func (v *canvas) fissure(from geom.Vec, turns, length, half float32, steps int) (bend geom.Vec) {
	for i := range steps {
		left, swerve := 1-float32(i)/float32(steps), v.between(0.02, 0.09)*float32(i%2*2-1)
		to := from.Add(polar(length/float32(steps)*v.between(0.8, 1.25), turns+swerve))
		v.line(from, to, half*left+0.003, half*(left-1/float32(steps))+0.003, 0.5)
		if steps > 2 && i > 0 && i < steps-1 && v.between(0, 1) < 0.5 {
			v.fissure(to, turns+swerve*2, length*0.3, half*left*0.55, 2)
		}
		if from = to; i == 1 {
			bend = to
		}
	}
	return bend
}

// hole is a dark pit in a crater of uneven chips, of which some catch the light.
func (v *canvas) hole() {
	const chips = 6
	v.wash(func(p geom.Vec) float32 { return 0.3 * geom.Smooth(1, 0.3, p.Ground()) })
	for i := range chips {
		turns, reach := (float32(i)+v.between(0, 0.7))/chips, v.between(0.4, 0.65)+0.3*float32(i%2)
		v.line(geom.Vec{}, polar(reach, turns), v.between(0.24, 0.34), 0.01, [...]float32{0.5, 0.3, 0.4}[i%3])
		v.fissure(polar(0.2, turns+0.08), turns+0.08, v.between(0.3, 0.7), 0.035, 2)
	}
	v.patch(v.star(8, 0.12, 0.17, 0.2, 0.32), 0.32, 0.12)
}

// frost is ferns of ice on a sheet of rime.
func (v *canvas) frost() {
	const ferns = 9
	sheet := v.star(22, 0.5, 0.62, 0.66, 0.9)
	v.wash(func(p geom.Vec) float32 {
		r := p.Ground() / sheet(p)
		return 0.4*geom.Smooth(1, 0.93, r) + 0.25*geom.Smooth(0.62, 0.56, r)
	})
	for i := range ferns {
		turns, reach := (float32(i)+v.between(0, 0.5))/ferns, v.between(0.65, 0.98)
		for along := float32(0.36); along < reach-0.1; along += 0.14 {
			root, barb := polar(along, turns), min(along*0.4, (reach-along)*0.55)
			v.line(root, root.Add(polar(barb, turns+0.13)), 0.014, 0.003, 0.62)
			v.line(root, root.Add(polar(barb, turns-0.13)), 0.014, 0.003, 0.62)
		}
		v.line(geom.Vec{}, polar(reach, turns), 0.028, 0.004, 0.75)
	}
	v.patch(v.star(12, 0.1, 0.13, 0.2, 0.28), 0.28, 0.85)
}

// runes is a circle of writing round two crossed squares.
func (v *canvas) runes() {
	const letters = 16
	v.wash(func(p geom.Vec) float32 { return 0.06 + 0.2*geom.Smooth(0.4, 0.95, p.Ground()) })
	for _, circle := range [...]struct{ radius, half float32 }{{0.95, 0.018}, {0.68, 0.011}, {0.36, 0.009}} {
		v.solid(geom.Vec{}, geom.Vec{}, 1, 0.5, func(p geom.Vec) float32 { return circle.half - geom.Abs(p.Ground()-circle.radius) })
	}
	for i := range 8 {
		v.line(polar(0.68, float32(i)/8), polar(0.68, float32(i+2)/8), 0.009, 0.009, 0.5)
	}
	for i := range letters {
		turns, strokes := float32(i)/letters, Rune(i)
		place := func(p [2]float32) geom.Vec { return polar(0.81+0.075*p[1], turns).Add(polar(0.06*p[0], turns+0.25)) }
		for j := 1; j < len(strokes); j++ {
			v.line(place(strokes[j-1]), place(strokes[j]), 0.012, 0.012, 0.6)
		}
	}
}

var alphabet = [...][][2]float32{
	{{-1, -1}, {-1, 1}, {1, 0.3}, {-0.2, -0.3}},
	{{1, 1}, {-1, 0}, {1, -1}, {1, -0.1}},
	{{-1, 1}, {1, 1}, {0, 0}, {0, -1}},
	{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}},
	{{-1, 1}, {-1, -1}, {1, -1}, {1, 0.2}, {0, 0.2}},
	{{-1, -1}, {0, 1}, {1, -1}, {0, -0.4}},
	{{-1, 1}, {0, 0.2}, {1, 1}, {1, -1}},
}

// Rune returns the n-th letter of an inscription, as one line whose points run from -1 to 1.
func Rune(n int) [][2]float32 { return alphabet[(n*3+n/5)%len(alphabet)] }
