package engine

import "testing"

func TestObjectives(t *testing.T) {
	r := start(t, duel+`script:
  - {at: 0s, do: objective, text: Get there, pos: [4, 16], radius: 2, as: there}
  - {at: 0s, do: move, actor: p, to: [4, 16]}
  - {when: arrived, do: objective, text: Get him, target: d, as: him}
  - {when: arrived, do: takedown, actor: p, target: d}`)
	r.to(0).until("objective")
	between(t, "y when it is done", r.Actor("p").Pos.Y, 14000, 14030)
	r.to(15).tells("objective there set", "objective there done", "arrived p", "objective him set",
		"takedown p d", "hit p d takedown", "died d takedown", "objective him done")
}

func TestAShowdownStartsTheTeamTogether(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [2, 2]}, {id: b, pos: [2, 6]}, {id: e, pos: [2, 20], team: red}]
script:
  - {at: 0s, do: showdown, state: execute}
  - {at: 0s, do: showdown}
  - {at: 1s, do: move, actor: a, to: [4, 2]}
  - {at: 2s, do: move, actor: b, to: [4, 6]}
  - {at: 2s, do: patrol, actor: b, route: [[20, 6], [4, 6]], queue: true}
  - {at: 2s, do: move, actor: e, to: [3, 20]}
  - {at: 5s, do: showdown, state: execute}`)
	equal(t, "a while planning", r.to(4.9).Actor("a").Pos, at(2, 2))
	r.to(8).tells("order showdown refused no showdown is being planned", "showdown planning", "planned a", "planned b", "planned b", "arrived e",
		"showdown executing", "arrived a", "arrived b", "showdown off")
	equal(t, "b's arrival", r.events("arrived")[2].Tick, r.events("arrived")[1].Tick)
}

func TestCharms(t *testing.T) {
	r := start(t, `
actors: [{id: m, kind: monk, pos: [9, 9]}, {id: near, pos: [13, 9], team: red}, {id: far, pos: [13.1, 8], team: red}, {id: friend, pos: [8, 9]}]
script:
  - {at: 0s, do: charm, actor: m, id: ember}
  - {at: 1s, do: charm, actor: m, id: ember}
  - {at: 2s, do: fire, actor: far, target: m}
  - {at: 3s, do: charm, actor: m, id: mend}
  - {at: 5s, do: charm, actor: m, id: ember}
  - {at: 6s, do: charm, actor: m, id: tide}`)
	r.to(7).tells("casting m ember", "cast m ember", "hit m near ember", "order m charm refused ember is ready again in 4s",
		"fired far m suppressed-pistol", "hit far m suppressed-pistol", "casting m mend", "cast m mend",
		"casting m ember", "cast m ember", "hit m near ember",
		"order m charm refused tide takes 45 will and m has 30.8")
	equal(t, "health, 140 - 50 + 40", r.Actor("m").Health, 130)
}

func TestBuildingSpendsOreAndSupply(t *testing.T) {
	r := start(t, `
actors: [{id: e, kind: engineer, pos: [9, 9]}]
script: [{at: 0s, every: 1t, times: 5, do: build, actor: e, id: soldier, pos: [12, 9], group: 2}]`)
	const started, finished = "build e soldier started", "build e soldier finished"
	r.to(6).tells(started, started, started, started, "order e build refused soldier costs 50 ore and the team has 0", finished, finished, finished, finished)
	equal(t, "ore, at 5 a second", r.Team("blue").Ore, 30)
	equal(t, "the first one's place", r.Actor("soldier#2").Pos, at(12, 9))
	equal(t, "its light", r.Actor("soldier#2").Lux, 1000)
	between(t, "the second from the first", r.apart("soldier#2", "soldier#3"), 500, 700)

	r = start(t, `
actors: [{id: e, kind: engineer, pos: [9, 9]}]
kinds: {soldier: {cost: 0}}
script: [{at: 0s, every: 1t, times: 12, do: build, actor: e, id: soldier, pos: [12, 9]}]`)
	equal(t, "why", r.until("order").Why, "the team's supply is used up, at 12 of 12")
}
