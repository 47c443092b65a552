package access

import "github.com/v4preview/v4preview/internal/vision"

// Colour is the options for colour blindness, and the designer's aids that are laid over the whole picture.
type Colour struct {
	Palette  vision.Deficiency `key:"palette" default:"none" oneof:"none|protanopia|deuteranopia|tritanopia|monochrome" flag:"KIND" menu:"Vision/Palette" help:"Recolours the HUD, the minimap and the cones for a kind of colour blindness."`
	Simulate vision.Deficiency `key:"simulate" default:"none" oneof:"none|protanopia|deuteranopia|tritanopia|monochrome" flag:"KIND" menu:"Vision/Simulate" help:"Shows the whole picture as it looks with a kind of colour blindness. It is for designers, and helps no player."`
	Guides   bool              `key:"guides" flag:"" menu:"Vision/Safe-area guides" help:"Whether the title-safe and action-safe areas are outlined."`
}

func usualColour() Colour { return Colour{Palette: "none", Simulate: "none"} }
