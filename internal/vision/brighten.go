package vision

import "github.com/v4preview/v4preview/internal/units"

// Brightened returns a colour, opaque, with the least white mixed in that gives it some contrast over a darker one.
func Brightened(c, over units.Color, contrast float32) units.Color {
	c.A = 1
	needed := contrast*(Of(over).Luminance()+0.05) - 0.05
	if Of(c).Luminance() >= needed {
		return c
	}
	white := units.Color{R: 1, G: 1, B: 1, A: 1}
	var low, high float32 = 0, 1
	for range 7 {
		if middle := (low + high) / 2; Of(c.Mix(white, middle)).Luminance() >= needed {
			high = middle
		} else {
			low = middle
		}
	}
	return c.Mix(white, high)
}
