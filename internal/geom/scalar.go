package geom

import "math"

// Degree converts degrees to radians.
const Degree = math.Pi / 180

// Sin is math.Sin in float32.
func Sin(x float32) float32 { return float32(math.Sin(float64(x))) }

// Cos is math.Cos in float32.
func Cos(x float32) float32 { return float32(math.Cos(float64(x))) }

// Tan is math.Tan in float32.
func Tan(x float32) float32 { return float32(math.Tan(float64(x))) }

// Upward returns the slope of a picture's top edge, whatever its shape, given the angle across one of 16:9.
func Upward(fov float32) float32 { return Tan(fov/2) * 9 / 16 }

// Atan is math.Atan in float32.
func Atan(x float32) float32 { return float32(math.Atan(float64(x))) }

// Exp is math.Exp in float32.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Pow is math.Pow in float32.
func Pow(x, y float32) float32 { return float32(math.Pow(float64(x), float64(y))) }

// Sqrt is math.Sqrt in float32.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Floor is math.Floor in float32.
func Floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// Abs is math.Abs in float32.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Mix blends from a at 0 to b at 1.
func Mix(a, b, t float32) float32 { return a + (b-a)*t }

// Clamp limits x to 0..1.
func Clamp(x float32) float32 {
	switch {
	case x > 1:
		return 1
	case x > 0:
		return x
	}
	return 0
}

// Smooth eases from 0 where x is a to 1 where x is b; b may be the smaller.
func Smooth(a, b, x float32) float32 {
	t := Clamp((x - a) / (b - a))
	return t * t * (3 - 2*t)
}

// Turn returns the shorter turn from heading a to heading b, in radians.
func Turn(a, b float32) float32 { return float32(math.Remainder(float64(b-a), 2*math.Pi)) }
