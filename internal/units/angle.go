package units

import "math"

// Angle is a heading or a turn in thousandths of a degree: 0 faces +x, 90 degrees faces +y. Files give degrees.
type Angle int32

// Common angles.
const (
	Degree   Angle = 1000
	HalfTurn       = 180 * Degree
)

// Float converts to degrees.
func (a Angle) Float() float64 { return float64(a) / 1000 }

// Radians converts to radians.
func (a Angle) Radians() float64 { return a.Float() * math.Pi / 180 }

// Wrapped returns the same heading from -180 up to 180 degrees.
func (a Angle) Wrapped() Angle {
	const turn = 2 * HalfTurn
	if a >= -HalfTurn && a < HalfTurn {
		return a
	}
	return ((a+HalfTurn)%turn+turn)%turn - HalfTurn
}

// Apart returns the size of the shorter turn between two headings.
func (a Angle) Apart(b Angle) Angle {
	d := (a - b).Wrapped()
	return max(d, -d)
}

// UnmarshalText reads degrees.
func (a *Angle) UnmarshalText(text []byte) error {
	v, err := parseThousandths(string(text))
	*a = Angle(v)
	return err
}

// Headings are found by CORDIC, in integers, because math.Sin differs between processors.
// arcTangents[i] is atan(2^-i); cordicShrink is 2^24 over the growth that the rotations cause.
var arcTangents = [...]Angle{45000, 26565, 14036, 7125, 3576, 1790, 895, 448, 224, 112, 56, 28, 14, 7, 3, 2, 1}

const cordicShrink = 10188014

// signed returns n for a way of 0, and -n for -1. Which way CORDIC turns next is a toss-up, so a branch would cost far more.
func signed[T ~int32 | ~int64](n, way T) T { return n ^ way - way }

// Heading returns the direction of v seen from above: exact along axes and diagonals, and 0 for no offset.
func (v Vec) Heading() Angle {
	if v.X == 0 && v.Y == 0 {
		return 0
	}
	x, y, a := int64(v.X)<<24, int64(v.Y)<<24, Angle(0)
	if x < 0 {
		x, y, a = -x, -y, HalfTurn
	}
	for i, step := range arcTangents {
		way := (y - 1) >> 63
		x, y, a = x+signed(y>>i, way), y-signed(x>>i, way), a+signed(step, Angle(way))
	}
	if v.X == 0 || v.Y == 0 || v.X == v.Y || v.X == -v.Y {
		const eighth = 45 * Degree
		a = (a + 2*HalfTurn + eighth/2) / eighth * eighth
	}
	return a.Wrapped()
}

// Reach returns the level offset of the given length along the heading.
func (a Angle) Reach(length MM) Vec {
	a = a.Wrapped()
	x, y := int64(length)*cordicShrink, int64(0)
	if a.Apart(0) > HalfTurn/2 {
		x, a = -x, (a + HalfTurn).Wrapped()
	}
	for i, step := range arcTangents {
		way := (a - 1) >> 31
		x, y, a = x-signed(y>>i, int64(way)), y+signed(x>>i, int64(way)), a-signed(step, way)
	}
	return Vec{X: MM((x + 1<<23) >> 24), Y: MM((y + 1<<23) >> 24)}
}
