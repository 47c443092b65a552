// Package geom is the floating-point geometry of the picture: metres, with x right, y down the map and z up.
package geom

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// Vec is a point or a direction in metres.
type Vec struct{ X, Y, Z float32 }

// V makes a Vec.
func V(x, y, z float32) Vec { return Vec{x, y, z} }

// Of converts a world position to metres.
func Of(v units.Vec) Vec { return Vec{float32(v.X) / 1000, float32(v.Y) / 1000, float32(v.Z) / 1000} }

// World rounds to the engine's millimetres.
func (v Vec) World() units.Vec {
	return units.Vec{X: units.MM(Floor(v.X*1000 + 0.5)), Y: units.MM(Floor(v.Y*1000 + 0.5)), Z: units.MM(Floor(v.Z*1000 + 0.5))}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Mul returns v * k.
func (v Vec) Mul(k float32) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Along returns v + w * k.
func (v Vec) Along(w Vec, k float32) Vec { return Vec{v.X + w.X*k, v.Y + w.Y*k, v.Z + w.Z*k} }

// Raised returns v moved up by h.
func (v Vec) Raised(h float32) Vec { return Vec{v.X, v.Y, v.Z + h} }

// Mix blends from v at 0 to w at 1.
func (v Vec) Mix(w Vec, t float32) Vec { return v.Along(w.Sub(v), t) }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float32 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the cross product.
func (v Vec) Cross(w Vec) Vec { return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X} }

// Length returns the length of v.
func (v Vec) Length() float32 { return Sqrt(v.Dot(v)) }

// Ground returns the length of v seen from above.
func (v Vec) Ground() float32 { return Sqrt(v.X*v.X + v.Y*v.Y) }

// Unit returns v at length 1; straight up if v has no length.
func (v Vec) Unit() Vec {
	if l := v.Length(); l > 1e-9 {
		return v.Mul(1 / l)
	}
	return Vec{Z: 1}
}

// Heading returns the direction of v seen from above, in radians from +x toward +y.
func (v Vec) Heading() float32 { return float32(math.Atan2(float64(v.Y), float64(v.X))) }

// Elevation returns the angle of v above the horizon, in radians.
func (v Vec) Elevation() float32 { return float32(math.Atan2(float64(v.Z), float64(v.Ground()))) }

// Direction returns the unit vector with a heading and a pitch above the horizon, in radians.
func Direction(heading, pitch float32) Vec {
	return Vec{Cos(heading) * Cos(pitch), Sin(heading) * Cos(pitch), Sin(pitch)}
}
