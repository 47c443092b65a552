package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type doorVerb struct {
	yamldoc.Origin
	ID    string `key:"id,required" ref:"doors" help:"Which door."`
	State string `key:"state" oneof:"open|closed|locked" default:"open" help:"What to make it. Open and closed also unlock it."`
	index int
}

func (*doorVerb) Verb() (name, help string) { return "door", "Opens, closes or locks a door." }

func (v *doorVerb) bind(b binder) {
	v.index = b.scene.doorIndex(v.ID)
	if v.index < 0 && v.ID != "" && b.scene.Stage.Width > 0 {
		b.Errorf(v.Where("id"), "the door %q is in the legend, but its character is nowhere on the map", v.ID)
	}
}

func (v *doorVerb) apply(w *World, _ *script.Step) {
	w.Doors[v.index].Locked = v.State == "locked"
	w.setDoor(v.index, v.State == "open", "")
}

// doorIndex returns the index of the door with an id, or -1.
func (s *Scene) doorIndex(id string) int {
	return slices.IndexFunc(s.Stage.Doors, func(d stage.Door) bool { return d.ID == id })
}

func (w *World) setDoor(i int, open bool, by string) {
	if w.Doors[i].Open == open {
		return
	}
	w.Doors[i].Open, w.Doors[i].Blown = open, stage.Blast{}
	result, door := "closed", &w.Scene.Stage.Doors[i]
	if open {
		result = "opened"
	}
	w.emit(trace.Entry{Event: "door", Actor: by, ID: door.ID, Result: result, At: door.Leaves[0].Hinge})
}

func (w *World) swingDoors() {
	const swing = 28 // thousandths a tick: 0.6 s from shut to open
	for i := range w.Doors {
		var target units.Milli
		if w.Doors[i].Open {
			target = units.One
		}
		was := w.Doors[i].Shut()
		w.Doors[i].Swing = approach(w.Doors[i].Swing, target, swing)
		w.relit = w.relit || was != w.Doors[i].Shut()
	}
}
