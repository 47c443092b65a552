package paint

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
)

// What is drawn for the tool's user and not the game's player, such as the budgets, has these in place of a theme.

func amber() units.Color { return units.Color{R: 1, G: 0.76, B: 0.3, A: 1} }

func slate(alpha float32) units.Color { return units.Color{R: 0.045, G: 0.055, B: 0.075, A: alpha} }

func plain(size, brightness float32) ink.Type {
	return ink.Type{Font: ink.Sans, Size: size, Color: white(brightness)}
}
