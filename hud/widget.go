package hud

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Widget declares something that a layout can place.
type Widget struct {
	Name          string
	Help          string
	Bindings      []string // what it shows; each names a reading, or is the start of some
	Width, Height float32  // on the canvas; 0 for one that marks places in the world
}

func widget(name string, width, height float32, help string, bindings ...string) Widget {
	return Widget{name, help, bindings, width, height}
}

// panel is widgets of one manner, with the bindings that they bring. Any layout may use any of them.
type panel struct {
	widgets  []Widget
	bindings []binding
}

func panels() []panel {
	return []panel{heroPanel(), stealthPanel(), tacticalPanel(), tacticsPanel(), arpgPanel(), rtsPanel(), arcadePanel(), rhythmPanel(), subtitlePanel(), generalPanel()}
}

// Widgets lists the widgets in the order that they are drawn: those that mark the world first.
func Widgets() []Widget {
	var marks, placed []Widget
	for _, p := range panels() {
		for _, w := range p.widgets {
			if w.Width == 0 {
				marks = append(marks, w)
			} else {
				placed = append(placed, w)
			}
		}
	}
	return append(marks, placed...)
}

// tick is what a part of the Model is updated from.
type tick struct {
	w       *engine.World
	hero    *engine.Actor
	now     units.Time
	changed units.Time // now, except at the first tick, when nothing makes an entrance
}
