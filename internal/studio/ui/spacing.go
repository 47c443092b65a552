package ui

import (
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// Spacing is the time between a ruler's figures, and how many parts that has.
type Spacing struct{ Major, Parts units.Time }

// SpacingFor returns the finest that is no shorter than a time: one of some below a second, or else a round one.
func SpacingFor(least units.Time, fine ...Spacing) Spacing {
	const s, m = units.Second, 60 * units.Second
	all := append(fine, []Spacing{{s / 2, 5}, {s, 4}, {2 * s, 4}, {5 * s, 5}, {10 * s, 5}, {15 * s, 3}, {30 * s, 6},
		{m, 4}, {2 * m, 4}, {5 * m, 5}, {10 * m, 5}, {15 * m, 3}, {30 * m, 6}, {60 * m, 4}}...)
	for _, one := range all {
		if one.Major >= least {
			return one
		}
	}
	return Spacing{(least/(60*m) + 1) * 60 * m, 1}
}

// Figure writes a time with no more places than it needs.
func (s Spacing) Figure(t units.Time) string {
	if s.Major < units.Second {
		return Timecode(t)
	}
	return strings.TrimSuffix(Timecode(t), ".00")
}
