package geom

import "math"

// Frame is a place and three axes: X forward, Y to the right, Z up.
type Frame struct{ Origin, X, Y, Z Vec }

// Identity is the world's own frame.
func Identity() Frame { return Frame{X: Vec{X: 1}, Y: Vec{Y: 1}, Z: Vec{Z: 1}} }

// Facing returns the frame at origin that looks along forward, with its top as near to up as can be.
func Facing(origin, forward, up Vec) Frame {
	x := forward.Unit()
	y := up.Cross(x)
	if y.Dot(y) < 1e-8 {
		y = Vec{Y: 1}
	}
	y = y.Unit()
	return Frame{origin, x, y, x.Cross(y)}
}

// Point converts a point in the frame to the world.
func (f Frame) Point(p Vec) Vec { return f.Origin.Add(f.Vector(p)) }

// Vector converts a direction in the frame to the world.
func (f Frame) Vector(v Vec) Vec { return f.X.Mul(v.X).Along(f.Y, v.Y).Along(f.Z, v.Z) }

// Local converts a point in the world to the frame, whose axes must be of length 1.
func (f Frame) Local(p Vec) Vec {
	d := p.Sub(f.Origin)
	return Vec{d.Dot(f.X), d.Dot(f.Y), d.Dot(f.Z)}
}

// Carry converts a frame given inside f to the world.
func (f Frame) Carry(g Frame) Frame {
	return Frame{f.Point(g.Origin), f.Vector(g.X), f.Vector(g.Y), f.Vector(g.Z)}
}

// Moved shifts the frame along its own axes.
func (f Frame) Moved(by Vec) Frame {
	f.Origin = f.Point(by)
	return f
}

// Scaled lengthens the axes.
func (f Frame) Scaled(k float32) Frame { return Frame{f.Origin, f.X.Mul(k), f.Y.Mul(k), f.Z.Mul(k)} }

// Yawed turns the frame to its right, in radians.
func (f Frame) Yawed(a float32) Frame {
	f.X, f.Y = rotate(f.X, f.Y, a)
	return f
}

// Pitched tips the frame's nose down, in radians.
func (f Frame) Pitched(a float32) Frame {
	f.Z, f.X = rotate(f.Z, f.X, a)
	return f
}

// Rolled tips the frame's top to its right, in radians.
func (f Frame) Rolled(a float32) Frame {
	f.Z, f.Y = rotate(f.Z, f.Y, a)
	return f
}

// rotate turns u toward v.
func rotate(u, v Vec, a float32) (Vec, Vec) {
	if a == 0 { // as most joints of most poses are
		return u, v
	}
	sin, cos := math.Sincos(float64(a))
	s, c := float32(sin), float32(cos)
	return u.Mul(c).Along(v, s), v.Mul(c).Along(u, -s)
}
