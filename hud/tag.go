package hud

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Tag is a script's label at one moment. It is no part of a layout, and looks the same in every cell.
type Tag struct {
	Text, Detail string
	Pos          geom.Vec    // what it points at
	Placed       bool        // otherwise it heads the picture
	Below        bool        // it hangs under its place, and not over it
	Shown        float32     // from 0 to 1, as it comes and goes
	Source       yamldoc.Pos // of the step that shows it
}
