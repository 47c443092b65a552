package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// acrossBand measures a scene at the easy edge of its cell's band, at the fixed tuning and at the hard edge. The Director holds still.
func acrossBand(t *testing.T, cell, fields string, measure func(*run) int) (got [3]int) {
	t.Helper()
	scene := mustCompile(t, t.TempDir(), "cell: "+cell+"\nduration: 200s\nmatch: {campaign: true}\ndirector: {deadband: 1}\n"+fields)
	for i := range got {
		scene.Director().Level = (i - 1) * StepsToEdge
		got[i] = measure(&run{World: NewWorld(scene), t: t})
	}
	return got
}

func TestTheDirectorScalesAim(t *testing.T) {
	const scene = `weapons: {gun: {damage: 1, interval: 1t, magazine: 5000, range: 30}}
kinds: {wall: {health: 9000, weapon: gun, accuracy: 0.5}, foe: {like: wall, team: red}}
actors: [{id: p, kind: wall, pos: [4, 10]}, {id: e, kind: foe, pos: [10, 10]}]
script: [{at: 0, do: fire, actor: e, target: p, shots: 2000}, {at: 0, do: fire, actor: p, target: e, shots: 2000}]`
	var own []int
	hits := acrossBand(t, "tactical", scene, func(r *run) int {
		own = append(own, r.to(35).Actor("e").Health)
		return 9000 - r.Actor("p").Health
	})
	for i, want := range [...]int{850, 1000, 1150} { // of 2,000 shots; chance gives or takes 22
		between(t, "hits", hits[i], want-50, want+50)
	}
	equal(t, "the player's own aim is left alone", own[0], own[2])
}

func TestTheDirectorSetsReaction(t *testing.T) {
	for _, cover := range []bool{false, true} {
		scene := fmt.Sprintf("weapons: {gun: {damage: 1, range: 30}}\nkinds: {foe: {team: red, weapon: gun, sight: 20, speed: 0, cover: %v}}\n", cover) +
			"actors: [{id: p, pos: [14, 10]}, {id: e, kind: foe, pos: [10, 10]}]"
		got := acrossBand(t, "tactical", scene, func(r *run) int {
			var since units.Tick
			fired := r.until("fired", func() {
				if verb := r.Actor("e").Order.Verb; since == 0 && (verb == "fire" || verb == "skirmish") {
					since = r.Tick
				}
			})
			return int(fired.Tick - since)
		})
		equal(t, fmt.Sprint("ticks to fire, from cover ", cover), got, [3]int{31, 24, 17}) // 520, 400 and 280 ms
	}
}

func TestTheDirectorScalesGrenades(t *testing.T) {
	const scene = "kinds: {foe: {like: irregular, grenades: 12}, ghost: {health: 999999}}\nactors: [{id: p, kind: ghost, pos: [20, 10]}, {id: e, kind: foe, pos: [5, 10]}]"
	got := acrossBand(t, "tactical", scene, func(r *run) int {
		for r.step(); r.Actor("e").Grenades > 0 && !r.Ended(); r.step() {
			if e := r.Actor("e"); !e.Throwing(r.Tick) { // it has just peeked in vain, as it does at someone behind a wall
				e.Mind.State, e.Mind.Suspect, e.Mind.Sees, e.Mind.clue, e.vainPeeks = Alert, 0, false, at(20, 10), 1
				e.decide("skirmish", "").leg = ducking
			}
		}
		return strings.Count(strings.Join(r.story(), "\n"), "frag primed")
	})
	equal(t, "throws from 12 grenades", got, [3]int{9, 12, 15})
}

func TestTheDirectorScalesPatrolsAndCones(t *testing.T) {
	const scene = "kinds: {eye: {team: red, sight: 10}}\nactors: [{id: p, pos: [15, 10]}, {id: e, kind: eye, pos: [10, 10], passive: true}, {id: g, kind: eye, pos: [2, 28]}]\n" +
		"script: [{at: 0, do: patrol, actor: g, route: [[30, 28], [2, 28]], pause: 5s}]"
	laps := acrossBand(t, "tactics", scene, func(r *run) int {
		began := r.until("arrived").Tick
		return int(r.until("arrived").Tick - began)
	})
	between(t, "the easiest patrol's rate, in thousandths", 1000*laps[1]/laps[0], 840, 860)
	between(t, "the hardest", 1000*laps[1]/laps[2], 1135, 1160)

	widest := acrossBand(t, "tactics", scene, func(r *run) (degrees int) {
		for e := r.to(0).Actor("e"); ; degrees++ {
			if e.Facing = units.Angle(degrees+1)*units.Degree - 100; !r.to(float64(r.Tick+1) / 60).Actor("e").Mind.Sees {
				return degrees
			}
		}
	})
	equal(t, "the most degrees off at which the player is seen", widest, [3]int{45, 55, 65})
}

func TestTheDirectorScalesABossAndKeepsSixFramesOfParry(t *testing.T) {
	const pair = sparring + "actors: [{id: p, kind: pupil, pos: [10, 10]}, {id: m, kind: master, pos: [12, 10], facing: 180, boss: %v}]\nscript: [{at: 0, do: attack, actor: m}]"
	lost := func(r *run) int { return 100 - r.to(1).Actor("p").Health }
	equal(t, "a boss's blow of 10", acrossBand(t, "arpg", fmt.Sprintf(pair, true), lost), [3]int{8, 10, 12})
	equal(t, "anyone else's", acrossBand(t, "arpg", fmt.Sprintf(pair, false), lost), [3]int{10, 10, 10})

	for window, want := range map[string][3]int{"6": {9, 6, 6}, "10": {13, 10, 7}, "2": {6, 6, 6}} {
		got := acrossBand(t, "arpg", strings.Replace(fmt.Sprintf(pair, true), "parry: 6", "parry: "+window, 1), func(r *run) (frames int) {
			const blow = 28
			for ; ; frames++ {
				try := (&run{World: r.Clone(), t: t}).to(float64(blow-frames-1) / 60)
				try.give(try.Actor("p"), newOrder("parry"), false)
				if try.to(1).Actor("p").Health < 100 {
					return frames
				}
			}
		})
		equal(t, "the frames that parry, from a window of "+window, got, want)
	}
}

func TestTheDirectorScalesEconomyWavesAndScouting(t *testing.T) {
	const base = armyKinds + `actors:
  - {id: p, kind: hut, pos: [4, 4]}
  - {id: hut, kind: hut, team: red, pos: [26, 26]}
  - {id: mine, kind: engineer, team: red, pos: [20, 28]}
  - {id: own, kind: engineer, pos: [9, 4]}
  - {id: scout, kind: gunner, team: red, pos: [16, 4], passive: true}
`
	equal(t, "20 s of an income of 5", acrossBand(t, "rts", base, func(r *run) int {
		equal(t, "the player's", r.to(20).Team("blue").Ore, startingOre+100)
		return r.Team("red").Ore - startingOre
	}), [3]int{85, 100, 115})
	equal(t, "20 ore harvested", acrossBand(t, "rts", base+"  - {id: seam, kind: seam, pos: [21, 22]}\n  - {id: w, kind: digger, team: red, pos: [23, 22]}\nscript: [{at: 0, do: harvest, actors: [w]}]", func(r *run) int {
		r.Actor("mine").Health, r.Actor("mine").Lives = 0, 0
		r.until("delivered")
		r.until("delivered")
		return r.Team("red").Ore - startingOre
	}), [3]int{17, 20, 23})
	equal(t, "a wave of 10", acrossBand(t, "rts", base+"script: [{at: 0, do: train, actor: hut, id: digger, count: 10}]", func(r *run) int {
		return len(r.to(0).Sites)
	}), [3]int{8, 10, 12})
	got := acrossBand(t, "rts", base, func(r *run) (far int) {
		for r.to(0); ; far += 100 {
			r.Actor("scout").Pos = at(9, 10).Add(units.Vec{Y: units.MM(far)})
			if r.gather(); r.pickFoe(r.Actor("scout")) < 0 {
				return 6000 + far - 100
			}
		}
	})
	equal(t, "how far off a troop with a vision of 8 m finds a target", got, [3]int{6800, 8000, 9200})
}

func TestTheDirectorScalesSpawnsAndPatterns(t *testing.T) {
	var minions []string
	for i := range 20 {
		minions = append(minions, fmt.Sprintf("{id: m%d, kind: imp, pos: [%d, 12]}", i, i+2))
	}
	scene := "kinds: {imp: {team: red, wakes: 30}}\nactors: [{id: p, pos: [10, 10]}, " + strings.Join(minions, ", ") + "]"
	equal(t, "of 20 minions, those that wake", acrossBand(t, "arcade", scene, func(r *run) int {
		r.to(10, func() {
			for i := range r.Actors[1:] {
				r.hurt(&r.Actors[i+1], r.Player(), "gun", 100, units.Vec{})
			}
		})
		return len(r.events("woke"))
	}), [3]int{16, 20, 24})

	const gunner = "patterns: {beat: {missile: bolt, volleys: 3, interval: 0.5s, windup: 0.5s, rest: 1.5s}}\n" +
		"kinds: {gun: {team: red, barrage: [{patterns: [beat]}]}, wall: {health: 999}}\nactors: [{id: p, kind: wall, pos: [4, 10]}, {id: g, kind: gun, pos: [14, 10]}]"
	equal(t, "volleys in a minute", acrossBand(t, "arcade", gunner, func(r *run) int {
		return strings.Count(strings.Join(r.to(60).story(), "\n"), "beat fired")
	}), [3]int{51, 60, 69})
}
