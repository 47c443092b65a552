package lanes

import "github.com/v4preview/v4preview/internal/geom"

// Vec is a vector in each lane. As with a Row, an operation sets its receiver and returns it.
type Vec [3]Row

// At returns one lane.
func (v *Vec) At(lane int) geom.Vec { return geom.Vec{X: v[0][lane], Y: v[1][lane], Z: v[2][lane]} }

// Set sets one lane.
func (v *Vec) Set(lane int, to geom.Vec) { v[0][lane], v[1][lane], v[2][lane] = to.X, to.Y, to.Z }

// Fill sets every lane to k.
func (v *Vec) Fill(k geom.Vec) *Vec {
	v[0].Fill(k.X)
	v[1].Fill(k.Y)
	v[2].Fill(k.Z)
	return v
}

// Scale is a*k.
func (v *Vec) Scale(a *Vec, k float32) *Vec {
	for i := range v {
		v[i].Line(a[i], k, 0)
	}
	return v
}

// Mul is a*b.
func (v *Vec) Mul(a *Vec, b Row) *Vec {
	for i := range v {
		v[i].Mul(a[i], b)
	}
	return v
}

// Along is a + b*k.
func (v *Vec) Along(a, b *Vec, k float32) *Vec {
	for i := range v {
		v[i].Along(a[i], b[i], k)
	}
	return v
}

// AddProduct is a + b*c.
func (v *Vec) AddProduct(a, b *Vec, c Row) *Vec {
	for i := range v {
		v[i].AddProduct(a[i], b[i], c)
	}
	return v
}

// Cross is a × b. Neither may be the receiver. It writes over spare.
func (v *Vec) Cross(a, b *Vec, spare Row) *Vec {
	for i := range v {
		j, k := (i+1)%3, (i+2)%3
		v[i].Sub(v[i].Mul(a[j], b[k]), spare.Mul(a[k], b[j]))
	}
	return v
}

// Unit is a at length 1, or straight up where it has no length. It writes over spare, and leaves the length there.
func (v *Vec) Unit(a *Vec, spare Row) *Vec {
	const tiny = 1e-12
	v[2].Line(a[2], 1, tiny)
	spare.Sqrt(spare.Dot(&Vec{a[0], a[1], v[2]}, &Vec{a[0], a[1], v[2]}))
	v[0].Div(a[0], spare)
	v[1].Div(a[1], spare)
	v[2].Div(v[2], spare)
	return v
}

// Local is the points a of the world, in a frame whose axes are of length 1. a may not be the receiver.
func (v *Vec) Local(a *Vec, f *geom.Frame) *Vec {
	for i, axis := range [...]geom.Vec{f.X, f.Y, f.Z} {
		v[i].Plane(a, axis, -f.Origin.Dot(axis))
	}
	return v
}

// Plane is a · k + c.
func (r Row) Plane(a *Vec, k geom.Vec, c float32) Row {
	x, y, z := a[0][:len(r)], a[1][:len(r)], a[2][:len(r)]
	if r.wide() {
		planeVectors(&r[0], len(r), a, &[4]float32{k.X, k.Y, k.Z, c})
		return r
	}
	for i := range r {
		r[i] = float32(x[i]*k.X) + float32(y[i]*k.Y) + float32(z[i]*k.Z) + c
	}
	return r
}

// Dot is a · b.
func (r Row) Dot(a, b *Vec) Row {
	if r.coveredBy(a, b); r.wide() {
		dotVectors(&r[0], len(r), a, b)
		return r
	}
	for i := range r {
		r[i] = float32(a[0][i]*b[0][i]) + float32(a[1][i]*b[1][i]) + float32(a[2][i]*b[2][i])
	}
	return r
}
