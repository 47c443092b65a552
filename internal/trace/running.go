package trace

import "github.com/v4preview/v4preview/internal/units"

// Running is something that an Entry began, as it stands at a later tick.
type Running struct {
	Subject
	Level float64    // a layer's volume, a duck's decibels, the dilation; for a cinematic 1, or 0 while it is paused
	Until units.Time // the show time at which it will end unless something happens, or units.Never
}

// Subject tells one Running from another, and is the same from tick to tick.
type Subject struct {
	Event, ID string // those of the Entry
	Part      string // a music's layer, or a duck's bus
	Instance  int64
}
