package engine

import (
	"fmt"
	"strings"
	"testing"
)

const duel = `
actors: [{id: p, pos: [4, 10]}, {id: d, pos: [12, 10], team: Red}]
`

func TestTwoPistolShotsKill(t *testing.T) {
	r := start(t, duel+`script:
  - {at: 0s, do: lock, actor: p, target: d}
  - {at: 0s, do: fire, actor: p, target: d, shots: 5, aim: 1s}
  - {at: 3s, do: fire, actor: p, target: d}
  - {at: 3s, do: move, actor: d, to: [1, 1]}
  - {at: 3s, do: lock, actor: p, target: d}`)
	first := r.until("hit")
	equal(t, "the tick of the first hit", first.Tick, 60)
	equal(t, "health left", first.Get("health").Number, 50)
	equal(t, "posture", r.Actor("d").Posture, 7500)
	equal(t, "lock", r.Actor("p").Lock, 1)
	equal(t, "the tick of the second", r.until("died").Tick, 78)
	equal(t, "lock on the dead", r.Actor("p").Lock, -1)
	const shot, hit = "fired p d suppressed-pistol", "hit p d suppressed-pistol"
	r.to(4).tells("locked p d on", shot, hit, shot, hit, "died d suppressed-pistol",
		"order d move refused d is dead", "order p lock refused d is already dead", "order p fire refused d is already dead")
	equal(t, "ammunition", r.Actor("p").Ammo, 6)
}

func TestFiringReloadsUntilTheReserveIsGone(t *testing.T) {
	r := start(t, duel+`weapons: {suppressed-pistol: {magazine: 2, reserve: 1}}
script: [{at: 0s, do: fire, actor: p, pos: [4, 20], shots: 9}]`)
	began := r.until("reload")
	equal(t, "ticks to reload", r.until("reload").Tick-began.Tick, 84)
	const shot = "fired p suppressed-pistol"
	r.to(5).tells(shot, shot, "reload p suppressed-pistol started", "reload p suppressed-pistol finished", shot,
		"empty p suppressed-pistol", "order p fire refused p has no ammunition for its suppressed-pistol")
	for i, want := range []float64{1, 0, 0} {
		equal(t, "ammo after a shot", r.events("fired")[i].Get("ammo").Number, want)
	}
}

func TestReloadAndEquip(t *testing.T) {
	r := start(t, `
actors: [{id: p, pos: [4, 10]}, {id: m, kind: civilian, pos: [9, 9]}]
kinds: {civilian: {}}
script:
  - {at: 0s, do: reload, actor: p}
  - {at: 0s, do: fire, actor: m, target: p}
  - {at: 1s, do: fire, actor: p, pos: [9, 10]}
  - {at: 1s, do: reload, actor: p, queue: true}
  - {at: 4s, do: equip, actor: p, id: carbine}
  - {at: 9s, do: equip, actor: m, id: carbine}`)
	p := r.to(3).Actor("p")
	equal(t, "rounds", [2]int{p.Ammo, p.Reserve}, [2]int{8, 15})
	r.to(4).tells("order p reload refused the magazine is full, with 8 rounds", "order m fire refused m has no weapon",
		"fired p suppressed-pistol", "impact p", "reload p suppressed-pistol started", "reload p suppressed-pistol finished", "equipped p carbine")
	equal(t, "the carbine's rounds", [2]int{p.Ammo, p.Reserve}, [2]int{30, 90})
}

func TestABulletStopsAtTheFirstThingInItsWay(t *testing.T) {
	block := func(height float64) string {
		return fmt.Sprintf("]\nstage: {props: [{id: b, pos: [11, 10]}]}\nprops: {b: {model: lamp.post, solid: [1, 1, %g], surface: metal}}", height)
	}
	for name, c := range map[string]struct{ more, want string }{
		"a friend":     {", {id: x, pos: [8, 10]}]", "hit p d suppressed-pistol"},
		"an enemy":     {", {id: x, pos: [8, 10.2], team: red}]", "hit p x suppressed-pistol"},
		"one prone":    {", {id: x, pos: [8, 10], team: red, stance: prone}]", "hit p d suppressed-pistol"},
		"chest cover":  {block(1.4), "hit p d suppressed-pistol, died d suppressed-pistol"}, // in the head
		"a whole wall": {block(2), "impact p"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, "script: [{at: 0s, do: fire, actor: p, target: d}]\nactors: [{id: p, pos: [4, 10]}, {id: d, pos: [12, 10], team: red}"+c.more)
			r.to(1).tells(strings.Split("fired p d suppressed-pistol, "+c.want, ", ")...)
		})
	}
}

func TestRangeAndAccuracy(t *testing.T) {
	hits := func(fields string) int {
		return len(start(t, duel+"script: [{at: 0s, do: fire, actor: p, target: d, shots: 1000}]\n"+fields).to(20).events("hit"))
	}
	const gun = "weapons: {suppressed-pistol: {damage: 0, magazine: 1000, interval: 1t, range: %g}}\n"
	equal(t, "hits in range", hits(fmt.Sprintf(gun, 8.1)), 1000)
	equal(t, "hits out of range", hits(fmt.Sprintf(gun, 7.9)), 0)
	shaky := fmt.Sprintf(gun, 30.0) + "kinds: {operative: {accuracy: 0.3}}\n"
	between(t, "hits at an accuracy of 0.3", hits(shaky), 260, 340)
	if hits(shaky) == hits(shaky+"seed: 1") {
		t.Error("the seed changed nothing")
	}
}

func TestTheDeadReturnWhileTheyHaveLives(t *testing.T) {
	r := start(t, duel+`kinds: {operative: {lives: 2, health: 50}}
script:
  - {at: 0s, do: move, actor: d, to: [12, 20]}
  - {at: 1s, every: 4s, times: 2, do: fire, actor: p, target: d}`)
	died := r.until("died")
	equal(t, "the killer", died.Get("by").Text, "p")
	equal(t, "ticks dead", r.until("respawned").Tick-died.Tick, 120)
	equal(t, "position", r.Actor("d").Pos, at(12, 10))
	equal(t, "alive after a second death", r.to(20).Actor("d").Alive(), false)
}
