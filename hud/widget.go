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
	Least         Extent   // the smallest box that it can rearrange itself in, when the HUD is enlarged
	Compact       Extent   // the box of a sparer form, for a HUD that is enlarged further than that allows; 0 if it has none
	Hollow        bool     // it is drawn about the middle of the picture, and its box is empty but for a core as large as Least
	Showy         bool     // its type is large already, so it grows only into the room that the rest leave
}

// Extent is a size on the canvas.
type Extent struct{ Width, Height float32 }

func widget(name string, width, height float32, help string, bindings ...string) Widget {
	return Widget{Name: name, Help: help, Bindings: bindings, Width: width, Height: height, Least: Extent{width, height}}
}

// downTo returns a widget that can rearrange itself in any box from its own down to some size.
func (w Widget) downTo(width, height float32) Widget {
	w.Least = Extent{width, height}
	return w
}

// compact returns a widget that has a sparer form of some size.
func (w Widget) compact(width, height float32) Widget {
	w.Compact = Extent{width, height}
	return w
}

// hollow returns a widget that needs only a core of some size kept clear.
func (w Widget) hollow(width, height float32) Widget {
	w.Hollow = true
	return w.downTo(width, height)
}

func (w Widget) showy() Widget {
	w.Showy = true
	return w
}

// panel is widgets of one manner, with the bindings that they bring. Any layout may use any of them.
type panel struct {
	widgets  []Widget
	bindings []binding
}

func panels() []panel {
	return []panel{
		heroPanel(), stealthPanel(), tacticalPanel(), tacticsPanel(), arpgPanel(), rtsPanel(), arcadePanel(), rhythmPanel(),
		marksmanPanel(), drillPanel(), directorPanel(), hordePanel(), ghostPanel(), spectatorPanel(), subtitlePanel(), generalPanel(),
	}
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
