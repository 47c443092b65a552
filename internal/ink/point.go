package ink

import (
	"image"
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

// The functions that return outlines are small enough to be inlined, so that an outline of usual length
// stays on its caller's stack.

// Cut returns the box's outline with its corners cut off, each by a length, clockwise from the top left.
func (b Box) Cut(cuts ...float32) []Pt { return b.appendCut(make([]Pt, 0, 8), cuts) }

func (b Box) appendCut(outline []Pt, cuts []float32) []Pt {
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
func (b Box) Round(radius float32) []Pt { return b.appendRound(make([]Pt, 0, 20), radius) }

func (b Box) appendRound(outline []Pt, radius float32) []Pt {
	in := b.Inset(min(radius, b.W/2-0.1, b.H/2-0.1))
	quarter := [...]Pt{{0, -1}, {0.38268343, -0.9238795}, {0.70710677, -0.70710677}, {0.9238795, -0.38268343}, {1, 0}}
	for _, centre := range [...]Pt{in.At(1, 0), in.At(1, 1), in.At(0, 1), in.At(0, 0)} {
		for i, way := range quarter {
			outline, quarter[i] = append(outline, centre.Add(way.Mul(in.X-b.X))), Pt{-way.Y, way.X}
		}
	}
	return outline
}

// Arc returns points along a circle between two angles, as Dial takes them.
func Arc(centre Pt, radius, from, to float32) []Pt {
	return appendArc(make([]Pt, 0, 64), centre, radius, from, to)
}

// Circle returns a circle's outline.
func Circle(centre Pt, radius float32) []Pt {
	return appendArc(make([]Pt, 0, 64), centre, radius, 0, 2*math.Pi)[1:]
}

func appendArc(points []Pt, centre Pt, radius, from, to float32) []Pt {
	const mostSteps = 1000
	steps := 1 + int(mostSteps*geom.Clamp(geom.Abs(to-from)*geom.Sqrt(max(radius, 3))*0.8/mostSteps))
	sin, cos := math.Sincos(float64(from))
	stepSin, stepCos := math.Sincos(float64(to-from) / float64(steps))
	for range steps + 1 {
		points = append(points, centre.By(float32(sin)*radius, float32(-cos)*radius))
		sin, cos = sin*stepCos+cos*stepSin, cos*stepCos-sin*stepSin
	}
	return points
}

// Diamond returns the outline of a square on its corner.
func Diamond(centre Pt, radius float32) []Pt {
	return []Pt{centre.By(0, -radius), centre.By(radius, 0), centre.By(0, radius), centre.By(-radius, 0)}
}

// Dart returns the outline of an arrowhead that points along an angle.
func Dart(centre Pt, angle, size float32) []Pt {
	return appendDart(make([]Pt, 0, 4), centre, angle, size)
}

func appendDart(outline []Pt, centre Pt, angle, size float32) []Pt {
	ahead := Dial(angle, size)
	tail, right := centre.Sub(ahead.Mul(0.8)), Pt{-ahead.Y, ahead.X}.Mul(0.8)
	return append(outline, centre.Add(ahead), tail.Add(right), centre.Sub(ahead.Mul(0.35)), tail.Sub(right))
}

// Below returns the part of a convex outline that is lower than y.
func Below(outline []Pt, y float32) []Pt { return appendBelow(make([]Pt, 0, 32), outline, y) }

func appendBelow(kept, outline []Pt, y float32) []Pt {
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

func pt(p image.Point) Pt { return Pt{float32(p.X), float32(p.Y)} }

// point converts a Pt that lies on whole pixels.
func (p Pt) point() image.Point { return image.Pt(int(p.X), int(p.Y)) }
