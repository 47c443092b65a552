package engine

import (
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// shy launches the missile m from a's chest.
func shy(t *testing.T, missile, others string, aim units.Vec, target int) *run {
	t.Helper()
	r := start(t, "missiles: {m: {"+missile+"}}\nkinds: {dummy: {team: red, health: 500}}\nactors: [{id: a, pos: [2, 9]}"+others+"]").to(0)
	r.launch(r.Player(), r.Scene.Missiles.Get("m"), nil, r.Player().Chest(), aim, target)
	return r
}

func TestAMissileTakesItsTimeAndPassesFriends(t *testing.T) {
	r := shy(t, "speed: 6, damage: 40", ", {id: friend, pos: [5, 9]}, {id: b, kind: dummy, pos: [14.4, 9]}", at(20, 9).Raised(1237), -1)
	equal(t, "the tick of the hit: 12 m at 6 m/s", r.until("hit").Tick, 120)
	r.tells("burst a m", "hit a b m")
	equal(t, "health", r.Actor("b").Health, 460)
	equal(t, "flights", len(r.Flights), 0)
}

func TestALobComesDownOnItsAim(t *testing.T) {
	burst := shy(t, "speed: 10, gravity: 10", "", at(22, 9), -1).until("burst")
	between(t, "x", burst.At.X, 21900, 22050)
	between(t, "the tick: 20 m at 10 m/s", burst.Tick, 119, 122)
}

func TestABlastIsWholeToHalfItsReachAndThenFalls(t *testing.T) {
	r := shy(t, "speed: 0.1, life: 1t, damage: 100, blast: 4, phasing: true",
		", {id: near, kind: dummy, pos: [2, 11.3]}, {id: far, kind: dummy, pos: [2, 5.7]}, {id: out, kind: dummy, pos: [6.4, 9]}", at(9, 9), -1)
	r.until("burst")
	for id, want := range map[string]int{"a": 100, "near": 400, "far": 450, "out": 500} {
		equal(t, id, r.Actor(id).Health, want)
	}
}

func TestABouncingMissileComesToRestAndGoesOffOnTime(t *testing.T) {
	r := shy(t, "speed: 8, gravity: 10, bounce: 0.4, life: 4s, blast: 1", ", {id: b, kind: dummy, pos: [4, 9]}", at(8, 9), -1)
	burst := r.until("burst")
	equal(t, "tick", burst.Tick, 240)
	between(t, "height", burst.At.Z, 0, 20)
	between(t, "x", burst.At.X, 9000, 12500)
	between(t, "bounces heard", len(r.events("bounced")), 2, 3)
	equal(t, "hits", len(r.events("hit")), 0)
}

func TestOnlyAHomingMissileFindsATargetThatItWasNotAimedAt(t *testing.T) {
	for homing, hits := range map[string]int{"true": 1, "false": 0} {
		r := shy(t, "damage: 1, homing: "+homing, ", {id: b, kind: dummy, pos: [9, 20]}", at(20, 9).Raised(1237), 1).to(4)
		equal(t, "hits with homing "+homing, len(r.events("hit")), hits)
	}
}

func TestAMissilePassesAGhost(t *testing.T) {
	r := shy(t, "damage: 1", ", {id: b, kind: dummy, pos: [6, 9]}, {id: c, kind: dummy, pos: [9, 9]}", at(20, 9).Raised(1237), -1)
	r.Actor("b").ghostUntil = 60
	equal(t, "who is hit", r.until("hit").Target, "c")
}
