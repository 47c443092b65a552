package coach

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Ink is a stroke's colour: one of Inks, or #rrggbb.
type Ink string

// Inks lists the colours that have names. The first is the usual one.
func Inks() []Ink { return []Ink{"yellow", "red", "blue", "green", "white"} }

var inkCodes = map[Ink]Ink{"yellow": "#ffe014", "red": "#ff4d40", "blue": "#45c2ff", "green": "#5cf07e", "white": "#ffffff"}

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Ink) UnmarshalText(text []byte) error {
	*k = Ink(strings.ToLower(string(text)))
	if _, named := inkCodes[*k]; named || len(text) == len("#rrggbb") && new(units.Color).UnmarshalText(text) == nil {
		return nil
	}
	var names []string
	for _, ink := range Inks() {
		names = append(names, string(ink))
	}
	return fmt.Errorf("%.40q is not a stroke's colour; use %s", text, yamldoc.Alternatives(append(names, `"#rrggbb"`)))
}

// Color returns it as light.
func (k Ink) Color() (c units.Color) {
	if code, named := inkCodes[k]; named {
		k = code
	}
	_ = c.UnmarshalText([]byte(k)) // it was checked as it was read
	return c
}
