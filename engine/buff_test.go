package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestABuffHoldsFromItsStartUpToItsEnd(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [5, 5]}]
script:
  - {at: 1s, do: buff, actor: a, id: haste, for: 1s}
  - {at: 2s, do: buff, actor: a, id: haste, for: 20ms}
`)
	var held []units.Tick
	r.to(3, func() {
		if len(r.Actor("a").Conditions) > 0 {
			held = append(held, r.Tick)
		}
	})
	equal(t, "first, last and count", fmt.Sprint(held[0], held[len(held)-1], len(held)), fmt.Sprint(units.Tick(60), units.Tick(121), 62))
	r.tells("buff a haste applied", "buff a haste expired", "buff a haste applied", "buff a haste expired")
}

func TestRenewingRemovingAndImmunity(t *testing.T) {
	r := start(t, `
actors: [{id: a, pos: [5, 5]}]
script:
  - {at: 0s, do: buff, actor: a, id: haste, for: 5s}
  - {at: 0s, do: buff, actor: a, id: shield}
  - {at: 1s, do: buff, actor: a, id: haste, for: 1s, strength: 2}
  - {at: 3s, do: unbuff, actor: a, id: shield, for: 1s}
  - {at: 3s, do: unbuff, actor: a, id: curse}
  - {at: 3.5s, do: buff, actor: a, id: shield}
  - {at: 4s, do: buff, actor: a, id: shield}
`)
	before := r.to(0.5).Clone()
	haste := r.to(1).Actor("a").Conditions[0]
	equal(t, "the renewed buff", haste, Condition{Buff: r.Scene.Buffs.Get("haste"), Strength: 2000, Until: 300})
	equal(t, "its strength in an earlier copy", before.Actor("a").Conditions[0].Strength, units.One)
	r.to(6).tells("buff a haste applied", "buff a shield applied", "buff a haste renewed", "buff a shield removed",
		"order a buff refused a is immune to shield for 0.5s more", "buff a shield applied", "buff a haste expired")
}

func TestBuffsAreInTheHashUntilTheyEnd(t *testing.T) {
	hashes := func(fields string) (during, after string) {
		r := start(t, "auras: {halo: {overlay: {}}}\nactors: [{id: a, pos: [5, 5]}]\nscript: ["+fields+"]")
		return r.to(0.5).Hash(), r.to(2).Hash()
	}
	plain, plainAfter := hashes("")
	seen := map[string]bool{plain: true}
	for _, fields := range []string{"id: haste, for: 1s", "id: halo, for: 1s", "id: haste, for: 1.5s", "id: haste, for: 1s, strength: 2"} {
		during, after := hashes("{at: 0s, do: buff, actor: a, " + fields + "}")
		if seen[during] || after != plainAfter {
			t.Errorf("%s: the hash repeats another's (%t), or differs once the buff is over (%t)", fields, seen[during], after != plainAfter)
		}
		seen[during] = true
	}
}

func TestSpeedUnderBuffs(t *testing.T) {
	const flat = "stage: {plane: side, map: \"..............................\\n..............................\\n..............................\\n##############################\"}\n"
	for _, c := range []struct {
		kind, stage, buffs string
		want               units.MM // its kind's speed is 2 m/s
	}{
		{"operative", "", "haste", 3000},
		{"operative", "", "haste, strength: 0.5", 2500},
		{"operative", "", "haste; curse", 2100},
		{"operative", "", "curse, strength: 10", 200},
		{"operative", "", "haste, strength: 10; rush", 12000},
		{"lancer", "", "haste", 3000},
		{"commando", flat, "haste", 3000},
	} {
		text := c.stage + "buffs: {rush: {speed: 4}}\nkinds: {k: {like: " + c.kind + ", speed: 2}}\nactors: [{id: a, kind: k, pos: [1.5, 2.5]}]\nscript:\n"
		for buff := range strings.SplitSeq(c.buffs, ";") {
			text += "  - {at: 0s, do: buff, actor: a, id: " + buff + "}\n"
		}
		r := start(t, text+"  - {at: 0s, do: move, actor: a, to: [28.5, 2.5]}")
		from := r.to(1.5).Actor("a").Pos
		between(t, c.kind+" with "+c.buffs+", in half a second", r.to(2).Actor("a").Pos.Sub(from).Ground(), c.want/2-5, c.want/2+5)
	}
}

func TestHasteSpeedsThePlayersOwnWalking(t *testing.T) {
	r := start(t, "actors: [{id: a, pos: [5, 5], player: true}]\nscript: [{at: 0s, do: buff, actor: a, id: haste}]")
	for range 60 {
		r.StepWith(Input{Mode: FromEyes, Move: units.Vec{X: units.Metre}})
	}
	equal(t, "speed", r.Actor("a").Speed, 2400)
}

func TestDamageUnderBuffs(t *testing.T) {
	for _, c := range []struct {
		dealer, victim, cause string
		lost, absorbed        int // by a blow of 20
	}{
		{"carnage", "haste", "pistol", 40, 0},
		{"carnage, strength: 0.5", "haste", "pistol", 30, 0},
		{"haste", "shield", "pistol", 10, 10},
		{"carnage", "shield", "pistol", 20, 20},
		{"haste", "shield, strength: 3", "pistol", 0, 20},
		{"poison, strength: 4", "haste", "pistol", 0, 0},
		{"shield", "curse", "pistol", 30, 0},
		{"haste", "shield, strength: 2", "takedown", 20, 0},
	} {
		r := start(t, fmt.Sprintf("actors: [{id: a, pos: [5, 5]}, {id: b, pos: [8, 5]}]\nscript: [{at: 0s, do: buff, actor: a, id: %s}, {at: 0s, do: buff, actor: b, id: %s}]", c.dealer, c.victim))
		b, absorbed := r.to(0.1).Actor("b"), 0
		r.hurt(b, r.Actor("a"), c.cause, 20, b.Chest())
		for _, e := range r.Events {
			if e.Event == "absorbed" {
				absorbed = int(e.Get("damage").Number)
			}
		}
		equal(t, fmt.Sprint(c), [...]int{100 - b.Health, absorbed, int(b.HitAt)}, [...]int{c.lost, c.absorbed, map[bool]int{true: 6, false: int(LongAgo)}[c.lost > 0]})
	}
}

func TestCarnageCannotCarryABossPastItsPhase(t *testing.T) {
	r := start(t, "actors: [{id: a, pos: [5, 5]}, {id: b, kind: warden, pos: [25, 25]}]\nscript: [{at: 0s, do: buff, actor: a, id: carnage}]")
	b := r.to(0).Actor("b")
	r.hurt(b, r.Actor("a"), "pistol", b.Health*2/5, b.Chest())
	equal(t, "health", b.Health, b.Kind.Health/2)
}

func TestPulsesAddUpAndCanKill(t *testing.T) {
	r := start(t, `
buffs: {rot: {damage: 5}}
kinds: {k: {like: operative, lives: 2}}
actors: [{id: a, kind: k, pos: [5, 5]}]
script:
  - {at: 0s, do: buff, actor: a, id: rot, for: 3s}
  - {at: 4s, do: buff, actor: a, id: regeneration, for: 1s}
  - {at: 6s, do: buff, actor: a, id: regeneration, for: 2s}
  - {at: 9s, do: buff, actor: a, id: rot, strength: 10}
  - {at: 9s, do: buff, actor: a, id: haste}
  - {at: 12s, do: buff, actor: a, id: haste}
`)
	equal(t, "health after 3 s at 5 a second", r.to(3.9).Actor("a").Health, 85)
	equal(t, "pulses", len(r.events("pulse")), 6)
	equal(t, "flinched", r.Actor("a").HitAt, LongAgo)
	equal(t, "health after 1 s at 8 a second", r.to(5.9).Actor("a").Health, 93)
	equal(t, "health, healed past full", r.to(8.9).Actor("a").Health, 100)
	r.log = nil
	r.to(14).tells("buff a rot applied", "buff a haste applied", "pulse a rot hurt", "pulse a rot hurt", "pulse a rot hurt",
		"hit a a rot", "died a rot", "buff a rot lost", "buff a haste lost", "order a buff refused a is dead", "respawned a")
	equal(t, "buffs in its next life", len(r.Actor("a").Conditions), 0)
}
