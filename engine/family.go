package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
)

// family is a set of mechanics that belong together. Any scene may use any of them, whatever its cell: an actor takes
// part by the fields of its kind and the orders that it is given. Every hook may be nil.
type family struct {
	verbs    []script.Action
	orders   map[string]pursuit // by Order.Verb
	events   []trace.Spec
	readings []trace.Reading[*Actor]
	controls []Control

	load  func(*content.Source, *Scene) // once the stage and the cast stand, before the script is read
	open  func(*World)                  // before the first tick
	spawn func(*Scene, *Actor)          // as an actor begins a life

	// These are asked of each living actor each tick, until a family takes it.
	think func(*World, *Actor) (took bool) // chooses its orders, unless the player has it
	drive func(*World, *Actor) (took bool) // moves its body, in place of its order and the player's walking

	tick  func(*World) // once every actor has moved
	close func(*World) // last of all, when the tick has all its events

	ward   func(*World, *blow) // before a blow lands, to change it or turn it aside
	landed func(*World, *blow) // after that, whether or not the victim lives
}

// pursuit carries an actor's order on by one tick.
type pursuit func(*World, *Actor) (done bool)

// families lists them in the order of their hooks: a cinematic shelters before anything is absorbed, and the difficulty and buffs change a blow before a boss's phase limits it.
func families() []family {
	return []family{
		footwork(), cinematography(), assistance(), directing(), conditions(), marksmanship(), gunplay(), infiltration(), squadwork(), melee(), warfare(), platforming(),
		ballistics(), outfitting(), climate(), stagecraft(), besieging(), drilling(),
	}
}

// collect joins one list of every family's.
func collect[T any](list func(*family) []T) (all []T) {
	for _, f := range families() {
		all = append(all, list(&f)...)
	}
	return all
}

// Verbs lists the steps that change the world.
func Verbs() []script.Action { return collect(func(f *family) []script.Action { return f.verbs }) }

// rulebook is the families, arranged for a tick to run.
type rulebook struct {
	families       []family
	thinks, drives []func(*World, *Actor) bool // the hooks that are not nil
	orders         map[string]pursuit
	controls       []Control
}

func newRulebook() rulebook {
	r := rulebook{families: families(), orders: map[string]pursuit{}, controls: Controls()}
	for _, f := range r.families {
		for verb, pursue := range f.orders {
			r.orders[verb] = pursue
		}
		if f.think != nil {
			r.thinks = append(r.thinks, f.think)
		}
		if f.drive != nil {
			r.drives = append(r.drives, f.drive)
		}
	}
	return r
}

// offer asks each family's hook about an actor, until one takes it.
func (w *World) offer(a *Actor, hooks []func(*World, *Actor) bool) (took bool) {
	for _, ask := range hooks {
		if ask(w, a) {
			return true
		}
	}
	return false
}

// footwork is getting about on the ground.
func footwork() family {
	return family{
		verbs: []script.Action{&moveVerb{}, &patrolVerb{}, &stanceVerb{}, &faceVerb{}, &haltVerb{}},
		orders: map[string]pursuit{
			"move": (*World).move, "patrol": (*World).patrol, "face": (*World).face, "halt": (*World).halt,
			"stance": func(*World, *Actor) bool { return true }, // the change is made as any order begins
		},
		events: []trace.Spec{
			event("arrived", "An actor reached the end of a move, or a point of its patrol. id is the step's name.", actorField(), refField("id", "names")),
			event("footstep", "A foot landed.", actorField(), refField("surface", "surfaces"), wordField("stance", stances()...), numberField("volume")),
		},
		controls: walkingControls(),
	}
}

// stagecraft is the script's hand on the stage and the mission.
func stagecraft() family {
	return family{
		verbs: []script.Action{&doorVerb{}, &lightVerb{}, &objectiveVerb{}},
		events: []trace.Spec{
			event("door", "A door began to move.", actorField(), refField("id", "doors"), wordField("result", "opened", "closed")),
			event("light", "A light changed.", actorField(), refField("id", "lights"), wordField("result", "on", "off", "broken"), trace.FieldSpec{Name: "source"}),
			event("objective", "An objective was given or achieved. id is the step's name.", refField("id", "names"), wordField("result", "set", "done")),
		},
	}
}
