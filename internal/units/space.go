package units

import (
	"math"
	"strings"
	"unicode"
)

// MM is a length in millimetres. Files give it in metres.
type MM int32

// Metre is also the side of a tile.
const Metre MM = 1000

// Float converts to metres.
func (m MM) Float() float64 { return float64(m) / 1000 }

// Scale multiplies by a ratio, rounding toward zero.
func (m MM) Scale(by Milli) MM { return MM(by.Of(int32(m))) }

// UnmarshalText reads metres, with or without the "m".
func (m *MM) UnmarshalText(text []byte) error {
	number := string(text)
	if bare := strings.TrimSuffix(number, "m"); !strings.ContainsFunc(bare, unicode.IsLetter) {
		number = bare
	}
	v, err := parseThousandths(number)
	*m = MM(v)
	return err
}

// Vec is a point or an offset in the world: x runs right, y down the map, z up.
type Vec struct{ X, Y, Z MM }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Raised returns v moved up by h.
func (v Vec) Raised(h MM) Vec { return Vec{v.X, v.Y, v.Z + h} }

// Part returns v * num / den, rounding toward zero.
func (v Vec) Part(num, den int64) Vec {
	return Vec{MM(int64(v.X) * num / den), MM(int64(v.Y) * num / den), MM(int64(v.Z) * num / den)}
}

// Ground returns the length of v seen from above.
func (v Vec) Ground() MM { return root(square(v.X) + square(v.Y)) }

// Length returns the length of v.
func (v Vec) Length() MM { return root(square(v.X) + square(v.Y) + square(v.Z)) }

// Within reports whether v, seen from above, is no longer than r.
func (v Vec) Within(r MM) bool { return square(v.X)+square(v.Y) <= square(r) }

func square(m MM) int64 { return int64(m) * int64(m) }

// root is the same on every processor: IEEE 754 fixes the result of a square root.
func root(n int64) MM { return MM(math.Sqrt(float64(n)) + 0.5) }
