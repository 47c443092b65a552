package engine

import (
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

const darkYard = `
stage: {ambient: 0, lights: [{id: lamp, pos: [20, 10], radius: 3}]}
actors: [{id: p, pos: [20, 28], player: true}, {id: g, kind: guard, pos: [12, 10], facing: 180, stance: crouch}]
script:
  - {at: 1s, do: fire, actor: p, target: lamp}
`

func TestAGuardInvestigatesAndReturnsToItsPost(t *testing.T) {
	r := start(t, darkYard)
	nearest := units.MM(8000)
	r.until("calmed", func() { nearest = min(nearest, r.Actor("g").Pos.Sub(at(20, 10)).Ground()) })
	between(t, "how near it came to the lamp", nearest, 1100, 1200)
	g := r.to(30).Actor("g")
	equal(t, "position", g.Pos, at(12, 10))
	equal(t, "facing", g.Facing, -units.HalfTurn)
	equal(t, "stance", g.Stance, Crouch)
	equal(t, "order", g.Order.Verb, "")
	r.tells("fired p lamp suppressed-pistol", "light p lamp broken", "heard g p lamp", "calmed g p")
}

func TestAGuardTakesUpAPatrolGivenWhileItSearched(t *testing.T) {
	r := start(t, darkYard+"  - {when: heard, after: 1s, do: patrol, actor: g, route: [[4, 4], [4, 8]]}")
	r.until("calmed")
	equal(t, "arrivals before it calmed", len(r.events("arrived")), 0)
	equal(t, "first point", r.until("arrived").At, at(4, 4))
	equal(t, "second point", r.until("arrived").At, at(4, 8))
}

func TestHaltEndsAGuardsPatrol(t *testing.T) {
	r := start(t, `
actors: [{id: p, pos: [1, 30], player: true}, {id: g, kind: guard, pos: [12, 10]}]
script:
  - {at: 0s, do: patrol, actor: g, route: [[14, 10], [12, 10]], as: round}
  - {at: 2s, do: move, actor: g, to: [14, 8], as: errand}
  - {when: {event: arrived, id: errand}, after: 1s, do: halt, actor: g, queue: true}`)
	r.to(20).tells("arrived g round", "arrived g errand", "arrived g round")
	equal(t, "order", r.Actor("g").Order.Verb, "")
}

func TestAGuardGivesUpOnAClueOutOfReach(t *testing.T) {
	r := start(t, `
stage: {map: "...#...\n...#...\n"}
actors: [{id: p, pos: [5.5, 0.5], player: true}, {id: g, kind: guard, pos: [1.5, 0.5], facing: 90}]
script: [{at: 0s, do: equip, actor: p, id: pistol}, {at: 0s, do: fire, actor: p, pos: [9, 0.5]}]`)
	r.to(15).tells("equipped p pistol", "fired p pistol", "heard g p shot", "calmed g p")
	equal(t, "facing", r.Actor("g").Facing, 90*units.Degree)
}

func TestAnAlertGuardShootsAndItsComradeJoinsIn(t *testing.T) {
	r := start(t, `
actors:
  - {id: p, pos: [16, 10], player: true}
  - {id: g, kind: guard, pos: [10, 10]}
  - {id: h, kind: guard, pos: [16, 26], facing: 90}
kinds: {operative: {health: 300}}`)
	spotted := r.until("spotted")
	equal(t, "ticks from spotting to the first shot", r.until("fired").Tick-spotted.Tick, 31)
	equal(t, "h's state", r.Actor("h").Mind.State, Suspicious)
	equal(t, "who spots next", r.until("spotted").Actor, "h")
	r.until("died")
	r.to(60)
	equal(t, "guards who report losing the dead", len(r.events("lost")), 0)
	equal(t, "guards who calm down", len(r.events("calmed")), 2)
	equal(t, "h's post", r.Actor("h").Pos, at(16, 26))
}

func TestAGuardWhoIsHitTurnsOnTheShooter(t *testing.T) {
	r := start(t, `
actors: [{id: p, pos: [4, 10], player: true}, {id: g, kind: guard, pos: [10, 10]}]
script: [{at: 0s, do: fire, actor: p, target: g}]`)
	hit := r.until("hit")
	between(t, "ticks to spot the shooter", r.until("spotted").Tick-hit.Tick, 20, 40)
}

func TestTakedown(t *testing.T) {
	const scene = `
actors: [{id: p, pos: [4, 10], player: true}, {id: g, kind: guard, pos: [10, 10]}]
script:
`
	t.Run("from behind", func(t *testing.T) {
		r := start(t, scene+"  - {at: 0s, do: takedown, actor: p, target: g, stance: crouch}\n  - {at: 9s, do: takedown, actor: p, target: g}")
		grab := r.until("takedown")
		equal(t, "the victim's action", r.Actor("g").Action, Held)
		equal(t, "ticks to the blow", r.until("died").Tick-grab.Tick, TakedownBlow)
		equal(t, "how close they stand", r.apart("p", "g"), 400)
		r.to(10).tells("takedown p g", "hit p g takedown", "died g takedown", "order p takedown refused g is already dead")
		equal(t, "score", r.Team("blue").Score, 100)
	})
	t.Run("of a guard on patrol", func(t *testing.T) {
		r := start(t, scene+"  - {at: 0s, do: patrol, actor: g, route: [[18, 12], [10, 10]], pause: 8s}\n  - {at: 0s, do: takedown, actor: p, target: g, stance: crouch}")
		r.to(20).tells("arrived g", "takedown p g", "hit p g takedown", "died g takedown")
	})
	t.Run("of a guard who sees it coming", func(t *testing.T) {
		r := start(t, scene+"  - {at: 0s, do: face, actor: g, target: p}\n  - {at: 0s, do: takedown, actor: p, target: g}\nkinds: {guard: {accuracy: 0}}")
		equal(t, "why", r.until("order").Why, "g is alert and sees p coming")
	})
	t.Run("cut short", func(t *testing.T) {
		r := start(t, `
actors: [{id: p, pos: [9, 10]}, {id: g, kind: guard, pos: [10, 10]}, {id: s, pos: [9, 20], team: red, facing: -90}]
weapons: {suppressed-pistol: {damage: 100}}
script: [{at: 0s, do: takedown, actor: p, target: g}, {at: 0s, do: fire, actor: s, target: p}]`)
		equal(t, "who dies", r.until("died").Actor, "p")
		equal(t, "the victim's action", r.Actor("g").Action, "")
		equal(t, "the victim's health", r.to(3).Actor("g").Health, 100)
	})
}
