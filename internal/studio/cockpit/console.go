package cockpit

import (
	"slices"

	"github.com/v4preview/v4preview/hud/paint"
)

// console turns clicks on the HUD into the controls that they stand for.
type console struct {
	clicking, commanding bool          // select, or command, was down at the last frame
	clicked              paint.Hotspot // where that click began
	swallowed            bool          // that command began on a console, and is not for the world behind
	placing              string        // a building's control, held for the player from its button until a click in the world
}

// translate returns the controls that the engine is to get, given those that are down and what the pointer is on,
// and whether their point is a place on the minimap.
func (c *console) translate(held []string, under paint.Hotspot) (controls []string, onMap bool) {
	clicking, commanding := slices.Contains(held, "select"), slices.Contains(held, "command")
	if commanding && !c.commanding {
		c.swallowed, c.placing = under.Covered && !under.OnMap && c.placing == "", ""
	}
	switch {
	case !clicking || c.clicking:
	case c.placing != "": // letting go places it, so on a console the click is ignored
		if c.clicked = (paint.Hotspot{Covered: true}); !under.Covered {
			c.placing = ""
		}
	case under.Places:
		c.clicked, c.placing = paint.Hotspot{Covered: true}, under.Control
	default:
		c.clicked = under
	}
	boxing := (clicking || c.clicking) && !c.clicked.Covered
	c.clicking, c.commanding = clicking, commanding
	controls = slices.DeleteFunc(slices.Clone(held), func(name string) bool {
		return (name == "select" && c.clicked.Covered) || (name == "command" && c.swallowed)
	})
	if clicking && c.clicked.Control != "" && (under.OnMap || !c.clicked.OnMap) {
		controls = append(controls, c.clicked.Control)
	}
	if c.placing != "" {
		controls = append(controls, c.placing)
	}
	return controls, under.OnMap && !boxing
}
