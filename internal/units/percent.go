package units

import (
	"fmt"
	"strings"
)

// Percent is a share, in hundredths.
type Percent float64

// Share returns 1 for 100%.
func (p Percent) Share() float32 { return float32(p / 100) }

// UnmarshalText reads 80% or 80.
func (p *Percent) UnmarshalText(text []byte) error {
	number, ok := ParseNumber(strings.TrimSpace(strings.TrimSuffix(string(text), "%")))
	if !ok {
		return fmt.Errorf("%.40q is not a percentage, like 80%%", text)
	}
	*p = Percent(number)
	return nil
}
