package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

// armyKinds is a cast with round numbers.
const armyKinds = `
kinds:
  seam: {speed: 0, girth: 1, ore: 25, team: nobody}
  digger: {troop: true, speed: 4, girth: 0.4, carries: 10, dig_time: 1s, cost: 10, build_time: 1s, builds: [hut]}
  hut: {troop: true, speed: 0, girth: 2, health: 1000, cost: 150, supply: 5, depot: true, builds: [digger, gunner]}
  gunner: {troop: true, speed: 3, girth: 0.4, weapon: popgun, cost: 50, build_time: 2s, vision: 8}
  mortar: {like: gunner, weapon: lobber, speed: 2}
  dummy: {troop: true, team: red, girth: 0.4, health: 30}
weapons:
  popgun: {damage: 10, range: 5, interval: 1s}
  lobber: {damage: 10, range: 12, interval: 1s, missile: lob}
missiles:
  lob: {speed: 8, gravity: 20, blast: 1}
`

func startArmy(t testing.TB, fields string) *run {
	t.Helper()
	return start(t, armyKinds+fields)
}

// walled is a stage 20 m by 12 m, with a wall down its middle that is open at the bottom.
var walled = "stage:\n  map: |\n" + strings.Repeat("    ..........#.........\n", 8) + strings.Repeat("    ....................\n", 4)

// point holds controls at a place for a tick.
func (r *run) point(place units.Vec, held ...string) *run {
	r.StepWith(Input{Mode: ByPointer, Point: place, Held: held})
	r.log = append(r.log, r.Events...)
	return r
}

// click holds controls at a place for a tick, and lets them go.
func (r *run) click(place units.Vec, held ...string) *run {
	return r.point(place, held...).point(place)
}

func (r *run) selected() string {
	var ids []string
	for _, a := range r.selection() {
		ids = append(ids, a.ID)
	}
	return strings.Join(ids, " ")
}

func (r *run) refusals() string {
	var whys []string
	for _, e := range r.events("order") {
		whys = append(whys, e.Why)
	}
	return strings.Join(whys, "; ")
}

func TestABlockStandsInRanks(t *testing.T) {
	r := startArmy(t, `actors: [{id: wing, kind: gunner, pos: [10, 10], count: 5, columns: 3, spacing: 2, group: 4}]`)
	for id, want := range map[string]units.Vec{"wing": at(11, 8), "wing#2": at(11, 10), "wing#3": at(11, 12), "wing#4": at(9, 9), "wing#5": at(9, 11)} {
		equal(t, id, r.Actor(id).Pos, want)
		equal(t, id+"'s group", r.Actor(id).Group, 4)
	}
}

func TestAWorkerDigsADepositOut(t *testing.T) {
	r := startArmy(t, `
actors: [{id: home, kind: hut, pos: [5, 5]}, {id: w, kind: digger, pos: [9, 5]}, {id: s, kind: seam, pos: [15, 5]}]
script: [{at: 0, do: harvest, actors: w}]`)
	r.until("mined")
	between(t, "its distance from the deposit", r.apart("w", "s"), 1400, 1750)
	equal(t, "its load", r.Actor("w").Ore, 10)
	equal(t, "the team's ore on the way", r.Team("blue").Ore, 200)
	r.until("delivered")
	between(t, "its distance from the depot", r.apart("w", "home"), 2400, 2750)
	equal(t, "the team's ore after a trip", r.Team("blue").Ore, 210)
	r.to(30)
	equal(t, "trips", len(r.events("delivered")), 3)
	equal(t, "the team's ore at the end", r.Team("blue").Ore, 225)
	equal(t, "the deposit stands", r.Actor("s").Alive(), false)
	equal(t, "its order", r.Actor("w").Order.Verb, "")
	equal(t, "refusals", r.refusals(), "")
}

func TestABuildingRisesThenGivesSupplyAndStandsInTheWay(t *testing.T) {
	r := startArmy(t, `
actors: [{id: w, kind: digger, pos: [3, 5]}, {id: g, kind: gunner, pos: [15, 2]}, {id: p, pos: [22, 10]}]
script:
  - {at: 0, do: build, actor: w, id: hut, pos: [15, 10]}
  - {at: 10s, do: march, actors: g, to: [15, 18]}
  - {at: 10s, do: move, actor: p, to: [8, 10]}`)
	equal(t, "ore on the way", r.to(1).Team("blue").Ore, 200)
	began := r.until("build").Tick
	equal(t, "ore at the site", r.Team("blue").Ore, 50)
	equal(t, "health at first", r.Actor("hut#4").Health, 100)
	r.to((began + 120).Time().Seconds())
	equal(t, "health half way", r.Actor("hut#4").Health, 550)
	_, limit := r.Supply("blue")
	equal(t, "supply half way", limit, 10)
	equal(t, "ticks to build", r.until("build").Tick-began, 240)
	equal(t, "health at last", r.Actor("hut#4").Health, 1000)
	equal(t, "supply at last", fmt.Sprint(r.Supply("blue")), "3 15")
	r.to(25, func() {
		between(t, "the troop's distance", r.apart("g", "hut#4"), 2300, 20000)
		between(t, "the person's distance", r.apart("p", "hut#4"), 2200, 20000)
	})
	equal(t, "arrivals", len(r.events("arrived")), 2)
}

func TestTrainingIsOneAtATimeAndRallies(t *testing.T) {
	r := startArmy(t, `
actors: [{id: h, kind: hut, pos: [5, 5]}]
script: [{at: 0, do: rally, actors: h, to: [15, 5]}, {at: 0, do: train, id: gunner, count: 5, group: 2}]`).to(15)
	var finished []units.Tick
	for _, e := range r.events("train") {
		if e.Result == "finished" {
			finished = append(finished, e.Tick)
		}
	}
	equal(t, "when they came out", fmt.Sprint(finished), fmt.Sprint([]units.Tick{120, 240, 360, 480}))
	equal(t, "refusals", r.refusals(), "gunner costs 50 ore and the team has 0")
	for _, a := range r.Actors[1:] {
		between(t, a.ID+"'s distance from the rally point", a.Pos.Sub(at(15, 5)).Ground(), 0, 2000)
		equal(t, a.ID+"'s group", a.Group, 2)
	}
}

func TestALostTrainerRefundsItsQueue(t *testing.T) {
	r := startArmy(t, `
actors: [{id: h, kind: hut, pos: [5, 5]}]
script: [{at: 0, do: train, id: gunner, count: 2}]`).to(1)
	r.hurt(r.Actor("h"), r.Actor("h"), "popgun", 1000, units.Vec{})
	r.to(6).tells("train h gunner queued", "train h gunner queued", "train h gunner lost", "train h gunner lost")
	equal(t, "ore", r.Team("blue").Ore, 200)
}

func TestAGroupMarchesRoundAWallIntoRanks(t *testing.T) {
	r := startArmy(t, walled+`
actors: [{id: m, kind: mortar, pos: [6, 3], count: 4}, {id: g, kind: gunner, pos: [3, 3], count: 8}]
script: [{at: 0, do: march, team: blue, to: [16, 4]}]`).to(25)
	equal(t, "arrivals", len(r.events("arrived")), 12)
	equal(t, "footsteps", len(r.events("footstep")), 0)
	depth := map[string]units.MM{}
	for i, a := range r.Actors {
		between(t, a.ID+"'s distance from the place", a.Pos.Sub(at(16, 4)).Ground(), 0, 4500)
		depth[a.Kind.ID] += a.Pos.X
		for _, b := range r.Actors[:i] {
			between(t, a.ID+" from "+b.ID, r.apart(a.ID, b.ID), 800, 10000)
		}
	}
	if depth["gunner"]/8 <= depth["mortar"]/4 {
		t.Errorf("the gunners stand at x = %d and the mortars at %d; the shorter range should be in front", depth["gunner"]/8, depth["mortar"]/4)
	}
}

func TestAnAssaultStopsToFightAndAMarchDoesNot(t *testing.T) {
	for verb, want := range map[string]bool{"assault": false, "march": true} {
		r := startArmy(t, `
actors: [{id: g, kind: gunner, pos: [2, 5]}, {id: d, kind: dummy, pos: [12, 9.5]}]
script: [{at: 0, do: `+verb+`, actors: g, to: [30, 5]}]`)
		r.until("arrived")
		equal(t, "after "+verb+" the enemy lives", r.Actor("d").Alive(), want)
		between(t, "shots on "+verb, len(r.events("fired")), 1, 3)
	}
}

func TestOnlyALobbedShotClearsAWall(t *testing.T) {
	for kind, want := range map[string]bool{"gunner": true, "mortar": false} {
		r := startArmy(t, strings.Replace(walled, "map:", "legend: {'#': {height: 2}}\n  map:", 1)+
			"actors: [{id: g, kind: "+kind+", pos: ["+map[string]string{"gunner": "8", "mortar": "4"}[kind]+", 2]}, {id: d, kind: dummy, pos: [12.9, 2]}]").to(10)
		equal(t, "behind a wall from a "+kind+" it lives", r.Actor("d").Alive(), want)
	}
}

func TestTheFogHasThreeStates(t *testing.T) {
	r := startArmy(t, `
actors: [{id: g, kind: gunner, pos: [3, 3], passive: true}, {id: d, kind: dummy, pos: [25, 3]}, {id: h, kind: hut, team: red, pos: [25, 7]}]
script: [{at: 0, do: fog}, {at: 1s, do: march, actors: g, to: [20, 3]}, {at: 10s, do: march, actors: g, to: [3, 3]}, {at: 20s, do: fog, on: false}]`)
	state := func() string {
		seen, explored := r.Shroud.Over(23, 3)
		return fmt.Sprint(seen, explored, r.Actor("d").Unseen, r.Actor("h").Unseen)
	}
	r.to(0)
	equal(t, "unexplored", state(), "0 0 true true")
	equal(t, "sighted", r.until("sighted").Actor, "d")
	between(t, "the distance of the sighting", r.apart("g", "d"), 7500, 8200)
	r.to(9)
	equal(t, "in sight", state(), "255 255 false false")
	r.to(19)
	equal(t, "explored, where a building stays known", state(), "0 255 true false")
	r.to(20)
	equal(t, "lifted", state(), "255 255 false false")
}

func TestAShotFromTheFogGivesTheShooterAway(t *testing.T) {
	r := startArmy(t, `
actors: [{id: g, kind: gunner, pos: [3, 3], passive: true}, {id: m, kind: mortar, team: red, pos: [14.9, 3]}]
script: [{at: 0, do: fog}]`)
	equal(t, "unseen at first", r.to(0).Actor("m").Unseen, true)
	fired := r.until("fired").Tick
	between(t, "ticks to the sighting", r.to(3).events("sighted")[0].Tick-fired, 0, ShroudPeriod)
}

func TestThePointerSelectsAndAssigns(t *testing.T) {
	r := startArmy(t, `actors: [{id: h, kind: hut, pos: [5, 5]}, {id: a, kind: digger, pos: [9, 5]}, {id: b, kind: digger, pos: [12, 5]}, {id: d, kind: dummy, pos: [10, 7]}]`)
	equal(t, "a click", r.click(at(9.2, 5), "select").selected(), "a")
	equal(t, "a click that adds", r.point(at(12, 5), "select", "queue").point(at(12, 5), "queue").selected(), "a b")
	equal(t, "a click on an enemy", r.click(at(10, 7), "select").selected(), "")
	equal(t, "a box", r.point(at(1, 1), "select").click(at(11, 9), "select").selected(), "a")
	r.click(at(0, 0), "assign", "group3")
	equal(t, "a box with only a building", r.point(at(1, 1), "select").click(at(7, 9), "select").selected(), "h")
	equal(t, "a group", r.click(at(0, 0), "group3").selected(), "a")
}

func TestACommandSuitsWhatIsUnderThePointer(t *testing.T) {
	r := startArmy(t, `
actors:
  - {id: h, kind: hut, pos: [5, 5]}
  - {id: w, kind: digger, pos: [9, 5]}
  - {id: g, kind: gunner, pos: [9, 7]}
  - {id: s, kind: seam, pos: [20, 5]}
  - {id: d, kind: dummy, pos: [28, 28]}
script: [{at: 0, do: select, actors: [h, w, g]}]`).to(0)
	for _, c := range []struct {
		control string
		place   units.Vec
		want    string
	}{
		{"command", at(20, 5), "harvest march"}, {"command", at(28, 28), "march assault"}, {"command", at(15, 15), "march march"},
		{"assault", at(15, 20), "assault assault"}, {"stop", at(15, 20), " "},
	} {
		r.click(c.place, c.control)
		equal(t, fmt.Sprint(c.control, " at ", c.place), r.Actor("w").Order.Verb+" "+r.Actor("g").Order.Verb, c.want)
		equal(t, "the rally point", r.Actor("h").Rally, c.place)
	}
}

func TestTheMenuTrainsAndPlaces(t *testing.T) {
	r := startArmy(t, `actors: [{id: h, kind: hut, pos: [5, 5]}, {id: w, kind: digger, pos: [9, 5]}]`)
	equal(t, "ore after training the first item", r.click(at(0, 0), "build1").Team("blue").Ore, 190)
	equal(t, "it fits on the hut", r.point(at(7, 7), "build3").Blueprint.Fits, false)
	equal(t, "letting go there", r.point(at(7, 7)).refusals(), "h is in the way at [7, 7]")
	r.point(at(15, 15), "build3").point(at(15, 15), "build3", "command").click(at(15, 15), "build3")
	equal(t, "the worker's order after a cancel", r.Actor("w").Order.Verb, "")
	equal(t, "it fits in the open", r.point(at(15, 15), "build3").Blueprint.Fits, true)
	r.point(at(15, 15)).click(at(0, 0), "build6").until("build")
	equal(t, "where it rises", r.Sites[0].Pos, at(15, 15))
}

func TestArmyOrdersAreRefusedWithAReason(t *testing.T) {
	const cast = "actors: [{id: w, kind: digger, pos: [2, 2]}, {id: g, kind: gunner, pos: [4, 2]}"
	for _, c := range []struct{ scene, want string }{
		{cast + "]\nscript: [{at: 0, do: harvest, actors: w}]", "there is no ore left within 1000 m of [2, 2]"},
		{cast + ", {id: s, kind: seam, pos: [2, 4]}]\nscript: [{at: 0, do: harvest, actors: w}]", "the team blue has no depot to take 10 ore to"},
		{cast + "]\nscript: [{at: 0, do: march, group: 7, to: [9, 9]}]", "group 7 of the team blue has nobody alive and able to march"},
		{cast + "]\nscript: [{at: 0, do: assault, actors: g, target: w}]", "w is of the same team, blue"},
		{cast + "]\nscript: [{at: 0, do: train, id: gunner}]", "nobody of the team blue can train gunner"},
		{cast + "]\nscript: [{at: 0, do: fund, ore: 9}, {at: 0, do: build, actor: w, id: hut, pos: [4, 4]}]", "hut costs 150 ore and the team has 9"},
		{"stage: {map: '.....#..'}\nactors: [{id: g, kind: gunner, pos: [2, 0.5]}]\nscript: [{at: 0, do: march, team: blue, to: [7, 0.5]}]", "no path leads from [2, 0.5] to [7, 0.5]"},
	} {
		equal(t, c.scene, startArmy(t, c.scene).to(3).refusals(), c.want)
	}
}

func TestArmyMistakesAreErrors(t *testing.T) {
	const cast = "actors: [{id: h, kind: hut, pos: [4, 4]}, {id: w, kind: digger, pos: [8, 2]}, {id: d, kind: dummy, pos: [8, 6]}]\nscript: [{at: 0, do: "
	for scene, want := range map[string]string{
		cast + "march, actors: h, to: [2, 9]}]":                             "h cannot march: the kind hut has no speed",
		cast + "assault, actors: w, to: [2, 9]}]":                           "w cannot assault: the kind digger is not a troop with a weapon",
		cast + "harvest, actors: w, target: d}]":                            "d cannot be harvested: the kind dummy has no ore",
		cast + "march, team: rad, to: [2, 9]}]":                             `unknown team "rad"`,
		cast + "select, actors: d}]":                                        "d cannot be selected: it is not of the player's team, blue",
		cast + "train, actor: w, id: gunner}]":                              "w cannot train gunner: the kind digger has only hut in its builds",
		cast + "train, id: hut}]":                                           "hut cannot be trained, since it has no speed",
		cast + "build, actor: w, id: hut, pos: [12, 4]}]":                   "hut needs bare, level ground for 2 m about [12, 4]",
		"actors: [{id: b, kind: gunner, pos: [9.6, 4], count: 6}]":          "number 1 of the block b would stand at [10.2, 2.2], where there is no room",
		"actors: [{id: a, pos: [1, 1]}, {id: b, pos: [4, 4], count: 2000}]": "this block brings the scene to 2001 actors",
	} {
		if _, err := compile(t.TempDir(), "cell: rts\nduration: 1s\n"+armyKinds+walled+scene); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %q", scene, err, want)
		}
	}
}

// Whatever a player does, troops keep to the floor, ore is never owed, and a clone plays on as the world does.
func TestAnyCommandsKeepTheWorldSound(t *testing.T) {
	scene := mustCompile(t, t.TempDir(), "cell: rts\nduration: 60s\n"+armyKinds+walled+`
actors:
  - {id: h, kind: hut, pos: [3, 3]}
  - {id: w, kind: digger, pos: [7, 7], count: 2}
  - {id: g, kind: gunner, pos: [4, 9], count: 4, group: 1}
  - {id: s, kind: seam, pos: [8, 2]}
  - {id: m, kind: mortar, team: red, pos: [17, 4], count: 2}
script: [{at: 0, do: fog}]`)
	controls := []string{"select", "command", "assault", "stop", "army", "queue", "assign", "group1", "build1", "build2", "build3"}
	rapid.Check(t, func(t *rapid.T) {
		w := NewWorld(scene)
		var twin *World
		for turn := range 12 {
			in := Input{
				Mode: ByPointer, Held: rapid.SliceOfN(rapid.SampledFrom(controls), 0, 3).Draw(t, "held"),
				Point: units.Vec{X: units.MM(rapid.IntRange(-2, 22).Draw(t, "x")) * 997, Y: units.MM(rapid.IntRange(-2, 14).Draw(t, "y")) * 997},
			}
			if turn == 6 {
				twin = w.Clone()
			}
			for range 25 {
				if w.StepWith(in); twin != nil {
					twin.StepWith(in)
				}
			}
			if i := slices.IndexFunc(w.Actors, func(a Actor) bool { return !scene.Stage.Treads(a.footing()) }); i >= 0 || w.Team("blue").Ore < 0 {
				t.Fatalf("actor %d is off the floor, or the ore is %d", i, w.Team("blue").Ore)
			}
		}
		if w.Hash() != twin.Hash() {
			t.Fatalf("a clone went its own way")
		}
	})
}

// BenchmarkBattle is a tick with 240 troops fighting under fog.
func BenchmarkBattle(b *testing.B) {
	r := start(b, `
actors:
  - {id: a, kind: lancer, pos: [8, 16], count: 120, columns: 20}
  - {id: b, kind: skitter, pos: [24, 16], count: 120, columns: 20, facing: 180}
script: [{at: 0, do: fog}, {at: 0, do: assault, team: blue, to: [24, 16]}, {at: 0, do: assault, team: red, to: [8, 16]}]`).to(1.5)
	w := r.Clone()
	b.ReportAllocs()
	for b.Loop() {
		if w.Step(); w.Tick == r.Tick+120 {
			w = r.Clone()
		}
	}
}
