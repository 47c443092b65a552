package ink

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
)

// Pt is a point or an offset: x runs right and y down.
type Pt struct{ X, Y float32 }

// P makes a Pt.
func P(x, y float32) Pt { return Pt{x, y} }

// Dial returns the offset of a length at an angle in radians, clockwise from straight up.
func Dial(angle, length float32) Pt { return Pt{geom.Sin(angle) * length, -geom.Cos(angle) * length} }

// Add returns p + q.
func (p Pt) Add(q Pt) Pt { return Pt{p.X + q.X, p.Y + q.Y} }

// By returns p moved right and down.
func (p Pt) By(x, y float32) Pt { return Pt{p.X + x, p.Y + y} }

// Sub returns p - q.
func (p Pt) Sub(q Pt) Pt { return Pt{p.X - q.X, p.Y - q.Y} }

// Mul returns p x k.
func (p Pt) Mul(k float32) Pt { return Pt{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Pt) Dot(q Pt) float32 { return p.X*q.X + p.Y*q.Y }

// Length returns the length of p.
func (p Pt) Length() float32 { return geom.Sqrt(p.Dot(p)) }

// Angle returns the direction of p as Dial takes it.
func (p Pt) Angle() float32 { return float32(math.Atan2(float64(p.X), float64(-p.Y))) }

// Turned returns p turned clockwise about the origin.
func (p Pt) Turned(angle float32) Pt {
	sin, cos := geom.Sin(angle), geom.Cos(angle)
	return Pt{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

func (p Pt) cross(q Pt) float32 { return p.X*q.Y - p.Y*q.X }

func (p Pt) round() Pt { return Pt{geom.Floor(p.X + 0.5), geom.Floor(p.Y + 0.5)} }

// Box is an upright rectangle.
type Box struct{ X, Y, W, H float32 }

// B makes a Box.
func B(x, y, w, h float32) Box { return Box{x, y, w, h} }

// At returns the point a share of the way across and down.
func (b Box) At(across, down float32) Pt { return Pt{b.X + b.W*across, b.Y + b.H*down} }

// Mid returns the middle.
func (b Box) Mid() Pt { return b.At(0.5, 0.5) }

// Inset returns the box shrunk on every side.
func (b Box) Inset(d float32) Box { return Box{b.X + d, b.Y + d, b.W - 2*d, b.H - 2*d} }

// By returns the box moved right and down.
func (b Box) By(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W, b.H} }

// Part returns the box's left share.
func (b Box) Part(share float32) Box { return Box{b.X, b.Y, b.W * geom.Clamp(share), b.H} }

// Cell returns one of n equal columns with gaps between them.
func (b Box) Cell(i, n int, gap float32) Box {
	pitch := (b.W + gap) / float32(n)
	return Box{b.X + pitch*float32(i), b.Y, pitch - gap, b.H}
}

// Depth returns how far inside the box a point is; it is negative outside.
func (b Box) Depth(p Pt) float32 { return min(p.X-b.X, b.X+b.W-p.X, p.Y-b.Y, b.Y+b.H-p.Y) }

// Cut returns the box's outline with its corners cut off, each by a length, clockwise from the top left.
func (b Box) Cut(cuts ...float32) []Pt {
	outline := make([]Pt, 0, 8)
	for i, corner := range [...]Pt{b.At(0, 0), b.At(1, 0), b.At(1, 1), b.At(0, 1)} {
		cut := cuts[i%len(cuts)]
		if cut == 0 {
			outline = append(outline, corner)
			continue
		}
		ways := [...]Pt{{0, 1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, -1}}
		outline = append(outline, corner.Add(ways[2*i].Mul(cut)), corner.Add(ways[2*i+1].Mul(cut)))
	}
	return outline
}

// Round returns the box's outline with round corners.
func (b Box) Round(radius float32) []Pt {
	const steps = 4
	in := b.Inset(min(radius, b.W/2-0.1, b.H/2-0.1))
	outline := make([]Pt, 0, 4*(steps+1))
	for i, centre := range [...]Pt{in.At(1, 0), in.At(1, 1), in.At(0, 1), in.At(0, 0)} {
		for step := range steps + 1 {
			outline = append(outline, centre.Add(Dial(float32(i*steps+step)*math.Pi/2/steps, in.X-b.X)))
		}
	}
	return outline
}

// Arc returns points along a circle between two angles, as Dial takes them.
func Arc(centre Pt, radius, from, to float32) []Pt {
	steps := 1 + int(geom.Abs(to-from)*geom.Sqrt(max(radius, 3))*0.8)
	points := make([]Pt, steps+1)
	for i := range points {
		points[i] = centre.Add(Dial(geom.Mix(from, to, float32(i)/float32(steps)), radius))
	}
	return points
}

// Circle returns a circle's outline.
func Circle(centre Pt, radius float32) []Pt { return Arc(centre, radius, 0, 2*math.Pi)[1:] }

// Diamond returns the outline of a square on its corner.
func Diamond(centre Pt, radius float32) []Pt {
	return []Pt{centre.By(0, -radius), centre.By(radius, 0), centre.By(0, radius), centre.By(-radius, 0)}
}

// Dart returns the outline of an arrowhead that points along an angle.
func Dart(centre Pt, angle, size float32) []Pt {
	at := func(x, y float32) Pt { return centre.Add(Pt{x, y}.Turned(angle).Mul(size)) }
	return []Pt{at(0, -1), at(0.8, 0.8), at(0, 0.35), at(-0.8, 0.8)}
}

// Below returns the part of a convex outline that is lower than y.
func Below(outline []Pt, y float32) []Pt {
	var kept []Pt
	for i, a := range outline {
		if a.Y >= y {
			kept = append(kept, a)
		}
		if b := outline[(i+1)%len(outline)]; (a.Y-y)*(b.Y-y) < 0 {
			kept = append(kept, Pt{geom.Mix(a.X, b.X, (y-a.Y)/(b.Y-a.Y)), y})
		}
	}
	return kept
}
