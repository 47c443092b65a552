package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// warfare is raising an army and leading it.
func warfare() family {
	return family{
		verbs: []script.Action{&selectVerb{}, &buildVerb{}},
		events: []trace.Spec{
			event("build", "An actor began or finished building the kind in id.", actorField(), refField("id", "kinds"), progressField()),
			event("selected", "The selection changed. actor is the first of the count that it now holds.", actorField(), numberField("count")),
		},
		readings: []trace.Reading[*Actor]{truthReading("selected", "Whether it is selected.", func(a *Actor) bool { return a.Selected })},
		controls: append(selectionControls(), Control{Name: "command", Help: "Move or attack", press: (*World).command}),
		spawn:    func(_ *Scene, a *Actor) { a.Group, a.SelectedAt = a.Role.Group, LongAgo },
		tick:     (*World).produce,
	}
}

// armyTraits is its part of a Kind.
type armyTraits struct {
	Builds    []string   `key:"builds" ref:"kinds" help:"The kinds that it can build."`
	Cost      int        `key:"cost" range:"0..999999999" help:"The ore that building one takes."`
	BuildTime units.Time `key:"build_time" default:"4s" range:"1t..7200s" help:"How long building one takes."`
	Income    int        `key:"income" range:"0..1000000" help:"The ore that it earns its team each second."`
	Supply    int        `key:"supply" range:"0..2000" help:"How many actors it lets its team field, beyond the first 10."`
}

// armyPart is its part of a Role.
type armyPart struct {
	Group int    `key:"group" range:"1..9" help:"Its control group."`
	block string // the id of the entry that it is one of many from
}

// armyState is its part of an Actor.
type armyState struct {
	Selected   bool
	SelectedAt units.Tick
	Group      int // its control group now, or 0
}

// armyAffairs is its part of a World. Slices are replaced, never written to.
type armyAffairs struct {
	Lasso Lasso
}

// armyContent is its part of a Scene.
type armyContent struct{}
