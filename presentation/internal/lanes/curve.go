package lanes

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
)

// Sqrt is the square root of a, or 0 where that is negative.
func (r Row) Sqrt(a Row) Row {
	if a = a[:len(r)]; r.wide() {
		sqrtVectors(&r[0], len(r), &a[0])
		return r
	}
	for i := range r {
		r[i] = float32(math.Sqrt(float64(greater(a[i], 0))))
	}
	return r
}

// Abs is the magnitude of a.
func (r Row) Abs(a Row) Row {
	if a = a[:len(r)]; r.wide() {
		absVectors(&r[0], len(r), &a[0])
		return r
	}
	for i := range r {
		r[i] = geom.Abs(a[i])
	}
	return r
}

// Floor rounds a down.
func (r Row) Floor(a Row) Row {
	if a = a[:len(r)]; r.wide() {
		floorVectors(&r[0], len(r), &a[0])
		return r
	}
	for i := range r {
		r[i] = float32(math.Floor(float64(a[i])))
	}
	return r
}

// Cubic is k[0] + k[1]*a + k[2]*a² + k[3]*a³.
func (r Row) Cubic(a Row, k [4]float32) Row {
	if a = a[:len(r)]; r.wide() {
		cubicVectors(&r[0], len(r), &a[0], &k)
		return r
	}
	for i := range r {
		r[i] = cubic(a[i], &k)
	}
	return r
}

func cubic(x float32, k *[4]float32) float32 {
	return k[0] + float32(x*(k[1]+float32(x*(k[2]+float32(x*k[3])))))
}

// Smooth eases from 0 where a is lo to 1 where it is hi; hi may be the smaller.
func (r Row) Smooth(a Row, lo, hi float32) Row {
	return r.Cubic(r.Clamp(r.Line(a, 1/(hi-lo), lo/(lo-hi)), 0, 1), [4]float32{0, 0, 3, -2})
}

// rounder rounds what it is added to, to a whole number that is then in the sum's low bits.
const rounder = 3 << 22

// series is the constants of Exp or of Sin, as the assembly reads them.
type series struct {
	terms          [6]float32 // the highest first
	rounder, limit float32
}

func (s *series) at(x float32) float32 {
	k := &s.terms
	return float32((float32((float32((float32((float32(k[0]*x)+k[1])*x)+k[2])*x)+k[3])*x)+k[4])*x) + k[5]
}

var (
	// powersOfTwo gives 2^x from -1/2 to 1/2. Its limit is the least power.
	powersOfTwo = series{[6]float32{0.0013266971, 0.0096754595, 0.055507425, 0.24022122, 0.69314694, 1}, rounder, -60}
	// sines gives sin(2πx)/x from x², up to its limit of a quarter turn.
	sines = series{[6]float32{-14.337, 41.99998, -76.70367, 81.60521, -41.341702, 6.2831855}, rounder, 0.25}
)

// Exp is e to the power of a*k, which must not be positive. It never falls so low as to be slow to multiply.
func (r Row) Exp(a Row, k float32) Row {
	if a, k = a[:len(r)], k*math.Log2E; r.wide() {
		expVectors(&r[0], len(r), &a[0], &powersOfTwo, k)
		return r
	}
	for i := range r {
		r[i] = exp2(a[i] * k)
	}
	return r
}

func exp2(x float32) float32 {
	x = greater(x, powersOfTwo.limit)
	whole := x + rounder
	return math.Float32frombits(math.Float32bits(powersOfTwo.at(x-(whole-rounder))) + math.Float32bits(whole)<<23)
}

// Sin is the sine of a, in turns.
func (r Row) Sin(a Row) Row { return r.wave(a, 0) }

// Cos is the cosine of a, in turns.
func (r Row) Cos(a Row) Row { return r.wave(a, 0.25) }

func (r Row) wave(a Row, phase float32) Row {
	if a = a[:len(r)]; r.wide() {
		waveVectors(&r[0], len(r), &a[0], &sines, phase)
		return r
	}
	for i := range r {
		x := a[i] + phase
		x -= x + rounder - rounder
		// Past a quarter turn either way, it is its own reflection.
		near := lesser(greater(x, -sines.limit), sines.limit)
		x = near + near - x
		r[i] = sines.at(x*x) * x
	}
	return r
}
