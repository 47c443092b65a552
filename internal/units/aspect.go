package units

import (
	"fmt"
	"strings"
)

// Aspect is the width of a picture over its height, written 2.39, 2.39:1 or 16:9.
type Aspect float32

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Aspect) UnmarshalText(text []byte) error {
	across, down, ratio := strings.Cut(string(text), ":")
	if !ratio {
		down = "1"
	}
	width, isWidth := ParseNumber(across)
	height, isHeight := ParseNumber(down)
	if !isWidth || !isHeight || height <= 0 {
		return fmt.Errorf("%q is not a shape; write 2.39, 2.39:1 or 16:9", text)
	}
	*a = Aspect(width / height)
	return nil
}
