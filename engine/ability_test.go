package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// specialists is the three of them, and the start of a list of blind enemies for them.
const specialists = `
kinds: {dummy: {team: red, health: 60}}
actors:
  - {id: w, kind: knife-thrower, pos: [2, 2], player: true}
  - {id: c, kind: long-rifle, pos: [2, 8]}
  - {id: o, kind: demolisher, pos: [2, 14]}
`

func TestAnAbilityWalksIntoRangeWindsUpAndCools(t *testing.T) {
	r := start(t, specialists+`  - {id: a, kind: dummy, pos: [12, 2]}
  - {id: b, kind: dummy, pos: [8, 5]}
script:
  - {at: 0s, do: ability, actor: w, id: thrown-knife, target: a, stance: crouch}
  - {when: died, after: 1s, do: ability, actor: w, id: thrown-knife, target: b}`)
	started := r.until("ability")
	between(t, "the distance, for a range of 6.5 m", r.apart("w", "a"), 6300, 6500)
	equal(t, "her stance as she throws", r.Actor("w").Stance, Stand)
	equal(t, "ticks of wind-up", r.until("ability").Tick-started.Tick, 30)
	used := r.Tick
	refused := r.until("order")
	equal(t, "why", refused.Why, "thrown-knife is ready again in "+(used+480-refused.Tick).Time().String())
	equal(t, "her stance after", r.Actor("w").Stance, Crouch)
	equal(t, "the first target's health", r.Actor("a").Health, 0)
}

func TestChargesRunOutAndDressingsMend(t *testing.T) {
	r := start(t, specialists+`  - {id: a, kind: dummy, pos: [12, 8]}
  - {id: e, kind: fusilier, pos: [9, 14], facing: 180, passive: true}
abilities: {long-shot: {damage: 10, charges: 2}, field-dressing: {heal: 15}}
script:
  - {at: 0s, every: 4s, times: 3, do: ability, actor: c, id: long-shot, target: a}
  - {at: 9s, do: ability, actor: c, id: field-dressing, target: c}
  - {at: 9s, do: fire, actor: e, target: o, shots: 2}
  - {at: 13s, do: ability, actor: c, id: field-dressing, target: o}`)
	hurt := r.to(13).Actor("o").Health
	between(t, "his health under fire", hurt, 1, 150-26)
	equal(t, "his health when dressed", r.to(20).Actor("o").Health, hurt+15)
	equal(t, "the target's health, 60 - 2 x 10", r.Actor("a").Health, 40)
	refusals := r.events("order")
	equal(t, "refusals", len(refusals), 2)
	equal(t, "the third shot", refusals[0].Why, "c has used all 2 charges of long-shot")
	equal(t, "a needless dressing", refusals[1].Why, "c has all 100 hit points")
}

func TestAnAbilityIsRefusedWhenItsMarkCannotBeHad(t *testing.T) {
	r := start(t, `
stage: {map: "......#..\n......#..\n......#..\n"}
actors: [{id: w, kind: knife-thrower, pos: [1.5, 1.5]}, {id: a, pos: [7.5, 1.5], team: red}]
script: [{at: 0s, do: ability, actor: w, id: thrown-knife, target: a}]`)
	equal(t, "behind a wall", r.until("order").Why, "thrown-knife reaches 6.5 m, and no path leads from [1.5, 1.5] to within that of [7.5, 1.5] and in sight of it")

	r = start(t, specialists+`  - {id: a, kind: dummy, pos: [3, 14]}
script:
  - {at: 0s, do: ability, actor: o, id: spade-blow, target: a}
  - {at: 0s, do: move, actor: a, to: [20, 14], stance: sprint}`)
	if why := r.until("order").Why; !strings.HasPrefix(why, "a got out of reach or out of sight of spade-blow") || r.Actor("a").Health != 60 {
		t.Errorf("a swing at someone who ran: %q, and %d health", why, r.Actor("a").Health)
	}
}

func TestMistakenAbilitiesAreErrors(t *testing.T) {
	for fields, want := range map[string]string{
		"script: [{at: 0s, do: ability, actor: w, id: long-shot, target: a}]":       "w cannot use long-shot: the kind knife-thrower has only thrown-knife, thrown-stone in its abilities",
		"script: [{at: 0s, do: ability, actor: a, id: long-shot, target: w}]":       "the kind dummy has no abilities",
		"script: [{at: 0s, do: ability, actor: c, id: long-shot, pos: [5, 5]}]":     "long-shot is used on an actor; give a target",
		"script: [{at: 0s, do: ability, actor: c, id: long-shot, target: w}]":       "long-shot is used on an enemy, and w is on the team of c",
		"script: [{at: 0s, do: ability, actor: c, id: field-dressing, target: a}]":  "field-dressing is used on a friend",
		"script: [{at: 0s, do: ability, actor: w, id: thrown-stone, pos: [50, 5]}]": "is off the stage",
		"script: [{at: 0s, do: ability, actor: w, id: thrown-stone}]":               "ability needs exactly one of",
		"abilities: {x: {aimed_at: ground}}":                                        "needs a missile",
		"abilities: {thrown-knife: {damage: 5}}":                                    "give the damage there",
		"abilities: {x: {heal: 5}}":                                                 "heal needs aimed_at: friend",
	} {
		_, err := compile(t.TempDir(), "cell: tactics\nduration: 9s"+specialists+"  - {id: a, kind: dummy, pos: [9, 9]}\n"+fields)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", fields, err, want)
		}
	}
}

func TestAShowdownsBlowsLandTogether(t *testing.T) {
	r := start(t, specialists+`  - {id: a, kind: dummy, pos: [14, 2]}
  - {id: b, kind: dummy, pos: [22, 8]}
  - {id: d, kind: dummy, pos: [12, 15]}
script:
  - {at: 0s, do: showdown}
  - {at: 0s, do: ability, actor: w, id: thrown-stone, pos: [4, 4]}
  - {at: 1t, do: ability, actor: w, id: thrown-knife, target: a}
  - {at: 1t, do: ability, actor: c, id: long-shot, target: b}
  - {at: 1t, do: ability, actor: o, id: satchel-charge, pos: [12, 14]}
  - {at: 1s, do: showdown, state: execute}`)
	w := r.to(0.9).Actor("w")
	equal(t, "orders that she holds", len(w.Queue), 1)
	end := w.Route[len(w.Route)-1]
	between(t, "the end of her route, 6.5 m short of her mark", end.X, 7500, 7700)
	r.until("poised")
	between(t, "how far she stops from there", r.Actor("w").Pos.Sub(end).Ground(), 0, 250)
	lands := r.Showdown.Lands
	equal(t, "ticks until they land: the satchel's 0.6 s and 1.3 s, from the next", lands-r.Tick, 1+36+78)
	deaths := r.to(9).events("died")
	equal(t, "deaths", len(deaths), 3)
	for _, e := range deaths {
		between(t, "the tick of "+e.ID, e.Tick, lands-2, lands+1)
	}
	equal(t, "the showdown", r.Showdown.State, ShowdownOff)
}

func TestACancelledShowdownDropsItsOrders(t *testing.T) {
	r := start(t, specialists+`script:
  - {at: 0s, do: showdown}
  - {at: 0s, do: move, actor: w, to: [9, 2]}
  - {at: 1s, do: showdown, state: cancel}`)
	r.to(9).tells("showdown planning", "planned w", "showdown off")
	equal(t, "her place", r.Actor("w").Pos, at(2, 2))
}

func TestThoseInPlaceDoNotWaitForEver(t *testing.T) {
	r := start(t, specialists+`  - {id: a, kind: dummy, pos: [30, 30]}
  - {id: b, kind: dummy, pos: [22, 8]}
script:
  - {at: 0s, do: showdown}
  - {at: 0s, do: ability, actor: o, id: spade-blow, target: a, stance: prone}
  - {at: 0s, do: ability, actor: c, id: long-shot, target: b}
  - {at: 0s, do: showdown, state: execute}`)
	equal(t, "the tick of the shot: 15 s, and 0.9 s from the next", r.until("fired").Tick, 900+1+54)
}

func TestAPlayerPlansAndExecutes(t *testing.T) {
	r := start(t, specialists+`  - {id: a, kind: dummy, pos: [7, 2]}
  - {id: b, kind: dummy, pos: [22, 8]}
script: [{at: 5t, do: showdown, state: cancel}]`)
	hands := func(point units.Vec, held ...string) {
		r.StepWith(Input{Mode: ByPointer, Point: point, Held: held})
		r.log = append(r.log, r.Events...)
	}
	tap := func(control string, point units.Vec) {
		hands(point, control)
		hands(point)
	}
	tap("duck", at(0, 0))
	equal(t, "the stances", [2]Stance{r.Actor("w").Stance, r.Actor("c").Stance}, [2]Stance{Crouch, Stand})
	tap("showdown", at(0, 0))
	tap("ability1", at(20, 20))
	hands(at(8, 3), "ability1")
	equal(t, "what she points at", r.Intent().To, at(7, 2))
	hands(at(8, 3))
	tap("next", at(0, 0))
	tap("ability1", at(22, 8))
	tap("specialist3", at(0, 0))
	tap("command", at(4, 14))
	tap("execute", at(0, 0))
	for range 150 {
		hands(at(0, 0))
	}
	story := r.story()
	for _, line := range []string{
		"order w showdown refused the player has the controls", "order w ability refused thrown-knife is used on an enemy, and none is under the pointer",
		"planned w a", "planned c b", "planned o", "died a thrown-knife", "died b long-shot", "arrived o", "showdown off",
	} {
		if !slices.Contains(story, line) {
			t.Errorf("no %q in %q", line, story)
		}
	}
}

func TestASentrySweepsItsGaze(t *testing.T) {
	r := start(t, `
kinds: {fusilier: {sweep: 30, sweep_time: 6s}}
actors: [{id: p, pos: [2, 2]}, {id: g, kind: fusilier, pos: [20, 20], facing: 90}]`)
	least, most, last := 90*units.Degree, 90*units.Degree, r.to(1).Actor("g").Facing
	r.to(7, func() {
		facing := r.Actor("g").Facing
		between(t, "a tick's turn", facing.Apart(last), 0, units.Degree)
		least, most, last = min(least, facing), max(most, facing), facing
	})
	between(t, "its furthest left", least, 60*units.Degree, 61*units.Degree)
	between(t, "its furthest right", most, 119*units.Degree, 120*units.Degree)
	equal(t, "its place", r.Actor("g").Pos, at(20, 20))
}
