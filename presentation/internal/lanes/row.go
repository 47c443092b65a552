// Package lanes does arithmetic on rows of numbers, so that a formula written once runs over many things at a time.
//
// Each operation takes eight lanes a step, in AVX2 assembly where the processor has that, and otherwise in a portable
// loop that gives the same bits. The conversions in those loops keep a compiler from fusing a product with a sum.
package lanes

import (
	"math"

	"github.com/v4preview/v4preview/internal/pcm"
)

// Width is the most lanes in a Row. That is enough to hide the cost of a call, and a formula's rows still stay in the cache.
const Width = 512

// step is how many lanes a vector has.
const step = 8

// Row is a number for each of some things. An operation sets all of its receiver and returns it. The operands must be at
// least as long, and any of them may be the receiver itself.
type Row []float32

func (r Row) wide() bool { return vectors && len(r) > 0 && len(r)%step == 0 }

// Fill sets every lane to k.
func (r Row) Fill(k float32) Row {
	if r.wide() {
		fillVectors(&r[0], len(r), k)
		return r
	}
	for i := range r {
		r[i] = k
	}
	return r
}

// Line is a*k + c.
func (r Row) Line(a Row, k, c float32) Row {
	if a = a[:len(r)]; r.wide() {
		lineVectors(&r[0], len(r), &a[0], k, c)
		return r
	}
	for i := range r {
		r[i] = float32(a[i]*k) + c
	}
	return r
}

// Between runs from lo where a is 0 to hi where it is 1.
func (r Row) Between(a Row, lo, hi float32) Row { return r.Line(a, hi-lo, lo) }

// Clamp limits a to lo..hi.
func (r Row) Clamp(a Row, lo, hi float32) Row {
	if a = a[:len(r)]; r.wide() {
		clampVectors(&r[0], len(r), &a[0], lo, hi)
		return r
	}
	for i := range r {
		r[i] = lesser(greater(a[i], lo), hi)
	}
	return r
}

// AtLeast is the greater of a and k.
func (r Row) AtLeast(a Row, k float32) Row { return r.Clamp(a, k, math.MaxFloat32) }

// Add is a + b.
func (r Row) Add(a, b Row) Row {
	if a, b = a[:len(r)], b[:len(r)]; r.wide() {
		addVectors(&r[0], len(r), &a[0], &b[0])
		return r
	}
	for i := range r {
		r[i] = a[i] + b[i]
	}
	return r
}

// Sub is a - b.
func (r Row) Sub(a, b Row) Row { return r.Along(a, b, -1) }

// Mul is a * b.
func (r Row) Mul(a, b Row) Row {
	if a, b = a[:len(r)], b[:len(r)]; r.wide() {
		mulVectors(&r[0], len(r), &a[0], &b[0])
		return r
	}
	for i := range r {
		r[i] = a[i] * b[i]
	}
	return r
}

// Div is a / b.
func (r Row) Div(a, b Row) Row {
	if a, b = a[:len(r)], b[:len(r)]; r.wide() {
		divVectors(&r[0], len(r), &a[0], &b[0])
		return r
	}
	for i := range r {
		r[i] = a[i] / b[i]
	}
	return r
}

// Min is the lesser of a and b.
func (r Row) Min(a, b Row) Row {
	if a, b = a[:len(r)], b[:len(r)]; r.wide() {
		minVectors(&r[0], len(r), &a[0], &b[0])
		return r
	}
	for i := range r {
		r[i] = lesser(a[i], b[i])
	}
	return r
}

// Max is the greater of a and b.
func (r Row) Max(a, b Row) Row {
	if a, b = a[:len(r)], b[:len(r)]; r.wide() {
		maxVectors(&r[0], len(r), &a[0], &b[0])
		return r
	}
	for i := range r {
		r[i] = greater(a[i], b[i])
	}
	return r
}

// Along is a + b*k.
func (r Row) Along(a, b Row, k float32) Row {
	pcm.Along(r, a, b, k)
	return r
}

// AddProduct is a + b*c.
func (r Row) AddProduct(a, b, c Row) Row {
	if a, b, c = a[:len(r)], b[:len(r)], c[:len(r)]; r.wide() {
		addProductVectors(&r[0], len(r), &a[0], &b[0], &c[0])
		return r
	}
	for i := range r {
		r[i] = a[i] + float32(b[i]*c[i])
	}
	return r
}

// Pick is a where test is below k, and b elsewhere.
func (r Row) Pick(a, b, test Row, k float32) Row {
	if a, b, test = a[:len(r)], b[:len(r)], test[:len(r)]; r.wide() {
		pickVectors(&r[0], len(r), &a[0], &b[0], &test[0], k)
		return r
	}
	for i := range r {
		if test[i] < k {
			r[i] = a[i]
		} else {
			r[i] = b[i]
		}
	}
	return r
}

// lesser and greater are min and max as the vector instructions have them: b, unless a is strictly beyond it.
func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}
