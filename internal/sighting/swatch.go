package sighting

import (
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/units"
)

// The Meanings of the two sides.
const (
	Friend = "friend"
	Enemy  = "enemy"
)

// Swatch is a colour that was drawn to mean something. It has to be told from the others of its Owner and its Set.
type Swatch struct {
	finding.Owner
	Set     string      // what its kind of colours tell, such as sides or health
	Meaning string      // such as Friend, or "suspicious"
	Color   units.Color // opaque: as it comes out over what is usually behind it
}

// Over returns a colour as it comes out over an opaque one, with some of its opacity.
func Over(c, ground units.Color, opacity float32) units.Color {
	c = ground.Mix(c, c.A*opacity)
	c.A = 1
	return c
}
