package engine

import (
	"testing"
)

func TestAShowdownLandsEverySortOfBlowWithTheRest(t *testing.T) {
	for _, c := range []struct{ kind, steps string }{
		{"long-rifle", "{at: 0, do: fire, actor: t, target: c}"},
		{"commando", "{at: 0, do: fire, actor: t, target: c}"}, // its shots take time to fly
		{"monk", "{at: 0, do: attack, actor: t, target: c}"},
		{"operative", "{at: 0, do: takedown, actor: t, target: c}"},
		{"assaulter", "{at: 0, do: grenade, actor: t, target: c}"},
		{"long-rifle", "{at: 0, do: move, actor: t, to: [2, 28]}, {at: 0, do: fire, actor: t, target: c, queue: true}"},
	} {
		r := start(t, `kinds: {dummy: {team: red}}
actors:
  - {id: w, kind: knife-thrower, pos: [5, 5], player: true}
  - {id: t, kind: `+c.kind+`, pos: [14, 20], facing: 90, passive: true}
  - {id: b, kind: dummy, pos: [25, 5]}
  - {id: c, kind: dummy, pos: [20, 20]}
script: [{at: 0, do: showdown}, {at: 0, do: ability, actor: w, id: thrown-knife, target: b}, `+c.steps+`, {at: 1, do: showdown, state: execute}]`).to(12)
		hits := r.events("hit")
		if len(hits) != 2 || hits[1].Tick-hits[0].Tick > 2 || r.Showdown.State != ShowdownOff {
			t.Errorf("%s, %s: %q with hits %v", c.kind, c.steps, r.story(), hits)
		}
	}
}

func TestAShowdownOutlastsItsOnlyGrenade(t *testing.T) {
	r := start(t, `actors: [{id: a, kind: assaulter, pos: [5, 5], player: true}]
script: [{at: 0, do: showdown}, {at: 0, do: grenade, actor: a, pos: [5, 20]}, {at: 1, do: showdown, state: execute}]`)
	burst := r.until("burst").Tick
	equal(t, "when it bursts", burst, r.Showdown.Lands)
	equal(t, "ticks from then to the end", r.until("showdown").Tick-burst, 30)
}
