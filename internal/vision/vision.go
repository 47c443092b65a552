// Package vision is how colours look: luminance, contrast and difference, to usual eyes and to colour-blind ones.
package vision

import (
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/v4preview/v4preview/internal/units"
)

// Light is a colour in linear RGB, from 0 to 1.
type Light [3]float32

// Of returns the light of a colour in sRGB, whatever its alpha.
func Of(c units.Color) Light {
	r, g, b := colorful.Color{R: float64(c.R), G: float64(c.G), B: float64(c.B)}.LinearRgb()
	return Light{float32(r), float32(g), float32(b)}
}

// Levels returns the linear light of each 8-bit level of sRGB.
var Levels = sync.OnceValue(func() *[256]float32 {
	var table [256]float32
	for i := range table {
		table[i] = Of(units.Color{R: float32(i) / 255})[0]
	}
	return &table
})

// OfPixel returns the light of the first three bytes of a pixel.
func OfPixel(pixel []byte) Light {
	table := Levels()
	return Light{table[pixel[0]], table[pixel[1]], table[pixel[2]]}
}

func (l Light) colorful() colorful.Color {
	return colorful.LinearRgb(float64(l[0]), float64(l[1]), float64(l[2])).Clamped()
}

// Color returns it in sRGB, opaque.
func (l Light) Color() units.Color {
	c := l.colorful()
	return units.Color{R: float32(c.R), G: float32(c.G), B: float32(c.B), A: 1}
}

// Hex writes it as #rrggbb.
func (l Light) Hex() string { return l.colorful().Hex() }

// Luminance is WCAG's relative luminance, from 0 to 1.
func (l Light) Luminance() float32 { return 0.2126*l[0] + 0.7152*l[1] + 0.0722*l[2] }

// Contrast is WCAG's ratio of two luminances, in either order: from 1 to 21.
func Contrast(a, b float32) float32 { return (max(a, b) + 0.05) / (min(a, b) + 0.05) }

// Difference is CIEDE2000, on which 1 can just be seen and black is 100 from white. A difference of lightness is divided
// by kL, which is 1 for large patches that touch.
func Difference(a, b Light, kL float64) float64 {
	return math.Min(100*a.colorful().DistanceCIEDE2000klch(b.colorful(), kL, 1, 1), 100)
}
