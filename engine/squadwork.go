package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
)

// squadwork is a few specialists who act together.
func squadwork() family {
	return family{
		verbs:  []script.Action{&showdownVerb{}},
		events: []trace.Spec{event("showdown", "A showdown changed phase.", wordField("result", "planning", "executing", "off"))},
		open:   func(w *World) { w.Showdown = Showdown{State: ShowdownOff, Since: LongAgo} },
		tick:   (*World).followShowdown,
	}
}

// squadTraits is its part of a Kind.
type squadTraits struct{}

// squadPart is its part of a Role.
type squadPart struct{}

// squadState is its part of an Actor.
type squadState struct{}

// squadAffairs is its part of a World. Slices are replaced, never written to.
type squadAffairs struct {
	Showdown Showdown
}

// squadContent is its part of a Scene.
type squadContent struct{}
