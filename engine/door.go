package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type doorVerb struct {
	ID    string `key:"id,required" ref:"doors" help:"Which door."`
	State string `key:"state" oneof:"open|closed|locked" default:"open" help:"What to make it. Open and closed also unlock it."`
}

func (*doorVerb) Verb() (name, help string) { return "door", "Opens, closes or locks a door." }

func (v *doorVerb) apply(w *World, _ *script.Step) {
	i := slices.IndexFunc(w.Scene.Stage.Doors, func(d stage.Door) bool { return d.ID == v.ID })
	if i >= 0 { // a legend may name a door that the map does not use
		w.Doors[i].Locked = v.State == "locked"
		w.setDoor(i, v.State == "open", "")
	}
}

func (w *World) setDoor(i int, open bool, by string) {
	if w.Doors[i].Open == open {
		return
	}
	w.Doors[i].Open = open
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
		w.Doors[i].Swing = approach(w.Doors[i].Swing, target, swing)
	}
}
