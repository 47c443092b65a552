package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// infiltration is guards, and getting past them.
func infiltration() family {
	return family{
		verbs:  []script.Action{&takedownVerb{}, &disguiseVerb{}},
		orders: map[string]pursuit{"takedown": (*World).takedown, "search": (*World).search},
		events: []trace.Spec{
			event("heard", "A guard heard the target's footstep or shot, a lamp that it broke, or its missile's burst.", actorField(), targetField(), wordField("id", "footstep", "shot", "lamp", "burst")),
			event("noticed", "A guard saw enough of the target to grow suspicious.", actorField(), targetField()),
			event("spotted", "A guard became certain of the target.", actorField(), targetField()),
			event("lost", "An alert guard lost the target.", actorField(), targetField()),
			event("calmed", "A guard gave up and went back to its duty.", actorField(), targetField()),
			event("found", "A guard saw the body of the target.", actorField(), targetField()),
			event("takedown", "An actor seized the target.", actorField(), targetField()),
			event("disguised", "An actor put on the disguise in id, or took it off.", actorField(), refField("id", "kinds")),
		},
		readings: []trace.Reading[*Actor]{
			numberReading("suspicion", "From 0 to 1, where it is certain.", func(a *Actor) float64 { return a.Mind.Suspicion.Points() / 100 }),
		},
		drive: func(w *World, a *Actor) (took bool) {
			if a.Action == Grappling {
				w.grapple(a)
			}
			return a.Action == Grappling
		},
		controls: []Control{{Name: "takedown", Help: "Take down", press: (*World).pounce}},
		load:     func(_ *content.Source, s *Scene) { s.indexThickets() },
		landed: func(w *World, b *blow) {
			w.startle(b)
			w.leaveBody(b.victim)
		},
	}
}

// watchTraits is its part of a Kind.
type watchTraits struct {
	Sight       units.MM    `key:"sight" range:"0..200" help:"How far it sees a lit enemy, in metres. Only kinds with sight watch, listen and act by themselves."`
	NearSight   units.MM    `key:"near_sight" range:"0..200" help:"Beyond this many metres it sees only someone upright; it sees any stance throughout if left out."`
	Cone        units.Angle `key:"cone" default:"50" range:"1..180" help:"The half-angle of its sight, in degrees."`
	Hearing     units.Milli `key:"hearing" default:"1" range:"0..10" help:"Scales the distance at which it hears."`
	FindsBodies bool        `key:"finds_bodies" help:"It investigates the body of a comrade whose kind also does, and raises the alarm."`
}

// watchPart is its part of a Role.
type watchPart struct{}

// watchState is its part of an Actor.
type watchState struct {
	Found bool // it is dead, and a guard has seen its body
}

// watchAffairs is its part of a World. Slices are replaced, never written to.
type watchAffairs struct {
	bodies []int // indices of those who have died
}

// watchContent is its part of a Scene.
type watchContent struct {
	thickets map[[2]int][]*stage.Prop // the props that conceal, by each tile that they reach
}

// startle tells a wounded guard where the blow came from.
func (w *World) startle(b *blow) {
	if m := &b.victim.Mind; b.victim.Alive() && b.victim.Watches() && b.by.Team != b.victim.Team && !m.Sees {
		m.Suspect, m.Clue, m.StirredAt = b.by.index, b.by.Pos, w.Tick
		if m.State != Alert {
			m.State, m.Suspicion = Suspicious, max(m.Suspicion, hearsayUpTo)
		}
	}
}
