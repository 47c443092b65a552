package units

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Color is sRGB with straight alpha, each channel from 0 to 1.
type Color struct{ R, G, B, A float32 }

// UnmarshalText reads "#rrggbb" or "#rrggbbaa".
func (c *Color) UnmarshalText(text []byte) error {
	digits, found := strings.CutPrefix(strings.TrimSpace(string(text)), "#")
	b, err := hex.DecodeString(digits)
	if !found || err != nil || (len(b) != 3 && len(b) != 4) {
		return fmt.Errorf(`%q is not a colour; write "#rrggbb" or "#rrggbbaa", in quotes`, text)
	}
	b = append(b, 255)
	*c = Color{float32(b[0]) / 255, float32(b[1]) / 255, float32(b[2]) / 255, float32(b[3]) / 255}
	return nil
}

// Mix blends from c at 0 to d at 1.
func (c Color) Mix(d Color, t float32) Color {
	return Color{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Fade multiplies the alpha.
func (c Color) Fade(alpha float32) Color {
	c.A *= alpha
	return c
}
