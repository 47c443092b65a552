package engine

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func TestFiringOnTheMove(t *testing.T) {
	r := armed(t, "damage: 10, interval: 0.1s", dummy, `script:
  - {at: 0s, do: move, actor: p, to: [4, 16]}
  - {at: 0s, do: aim, actor: p, target: d, sights: true}
  - {at: 1s, do: fire, actor: p, target: d, shots: 4, burst: 2, moving: true}
  - {at: 5s, do: aim, actor: p}`)
	p := r.to(2).Actor("p")
	equal(t, "its order", p.Order.Verb, "move")
	equal(t, "its course", p.Course, 90*units.Degree)
	between(t, "the angle between its facing and the target", p.Facing.Apart(p.bearing(r.Actor("d").Pos)), 0, 2*units.Degree)
	equal(t, "health after four hits", r.Actor("d").Health, 960)
	for i, tick := range []units.Tick{60, 66, 96, 102} {
		equal(t, "the tick of a shot", r.events("fired")[i].Tick, tick)
	}
	equal(t, "sights while it aims", r.to(4.9).Actor("p").Sights, units.One)
	equal(t, "sights once lowered", r.to(5.3).Actor("p").Sights, 0)
	equal(t, "where it ends", p.Pos, at(4, 16))
}

func TestAShotForTheHeadDoublesItsDamage(t *testing.T) {
	r := armed(t, "damage: 10", dummy, "script: [{at: 0s, do: fire, actor: p, target: d, head: true}]")
	equal(t, "health", r.to(1).Actor("d").Health, 980)
}

func TestAGrenadeComesToRestNearItsMark(t *testing.T) {
	for _, x := range []float64{9, 16, 24} {
		r := start(t, fmt.Sprintf(`actors: [{id: p, kind: assaulter, pos: [2, 10], passive: true}]
script: [{at: 0s, do: grenade, actor: p, pos: [%g, 10]}]`, x))
		primed := r.until("grenade")
		equal(t, "ticks in the hand", r.until("grenade").Tick-primed.Tick, ReleaseTicks)
		between(t, fmt.Sprint("the miss at ", x), r.until("burst").At.Sub(at(x, 10)).Ground(), 0, 1300)
	}
}

func TestGrenadesRunOut(t *testing.T) {
	r := start(t, `actors: [{id: p, kind: assaulter, pos: [2, 10]}, {id: d, pos: [12, 10], team: red}]
kinds: {assaulter: {grenades: 1}}
script:
  - {at: 0s, do: grenade, actor: p, pos: [30, 10]}
  - {at: 1s, do: grenade, actor: p, target: d}
  - {at: 5s, do: grenade, actor: p, pos: [9, 9]}`).to(6)
	equal(t, "the first refusal", r.events("order")[0].Why, "[30, 10] is 28 m away, and a throw carries 25 m")
	equal(t, "the cause of death", r.events("died")[0].ID, "frag")
	equal(t, "the second refusal", r.events("order")[1].Why, "p has no grenades left")
}

const house = `
stage:
  map: |
    ......######
    ......#....#
    ......#....#
    ......D....#
    ......#....#
    ......#....#
    ......######
  legend: {D: {door: front, locked: true}}
actors:
  - {id: p, kind: assaulter, pos: [2.5, 3.5], player: true}
  - {id: mate, pos: [1.5, 1.5]}
  - {id: inside, pos: [9.5, 3.5], team: red}
  - {id: outside, pos: [2.5, 5.5], team: red}
`

func TestABreachOpensALockedDoorAndDazesThoseBehindIt(t *testing.T) {
	for by, c := range map[string]struct {
		result string
		dazed  units.Tick
		left   int
	}{"charge": {"blown", 180, 0}, "kick": {"kicked", 90, 1}} {
		r := start(t, house+"script: [{at: 0s, do: breach, actor: p, door: front, by: "+by+", stack: [mate]}, {at: 9s, do: breach, actor: p, door: front}]")
		dazed := r.until("dazed")
		equal(t, "who is dazed", dazed.Target, "inside")
		equal(t, "ticks dazed", r.Actor("inside").ActionTo-dazed.Tick, c.dazed)
		equal(t, "the breach", r.events("breach")[len(r.events("breach"))-1].Result, c.result)
		equal(t, "the door's swing 0.15 s on", r.to(dazed.Tick.Time().Seconds() + 0.15).Doors[0].Swing, units.One)
		equal(t, "whether it is in pieces", r.Doors[0].Blown.At == dazed.Tick, by == "charge")
		equal(t, "charges left", r.to(10).Actor("p").Charges, c.left)
		equal(t, "dazes", len(r.events("dazed")), 1)
		equal(t, "the stack", r.Actor("mate").Pos, at(5.55, 2))
		equal(t, "a second breach", r.events("order")[0].Why, "the door front is already open")
	}
}

func TestThePlayerBreachesAndThrows(t *testing.T) {
	r := start(t, house)
	r.work(1, fromEyes("breach")).work(70, Input{Mode: FromEyes, Move: at(1, 0)}).work(1, fromEyes("breach")).work(180, fromEyes())
	equal(t, "the refusal from afar", r.events("order")[0].Why, "no shut door is within 1.8 m ahead")
	equal(t, "the door", r.Doors[0].Open, true)
	r.work(1, fromEyes("grenade")).work(20, fromEyes("fire")).work(200, fromEyes())
	equal(t, "grenades left", r.Actor("p").Grenades, 1)
	equal(t, "shots during the throw", len(r.events("fired")), 0)
	equal(t, "who died", r.events("died")[0].Actor, "inside")
}

func TestGunplayErrors(t *testing.T) {
	for step, want := range map[string]string{
		"grenade, actor: mate, pos: [1, 1]":                      "the kind operative has none",
		"breach, actor: mate, door: front, by: charge":           "the kind operative has no charges",
		"breach, actor: p, door: front, stack: [p]":              "p cannot join the stack",
		"breach, actor: p, door: back":                           `"back"`,
		"aim, actor: p, sights: true":                            "aim needs exactly one of target or pos",
		"fire, actor: p, pos: [1, 1], moving: true, queue: true": "it cannot be queued",
	} {
		_, err := compile(t.TempDir(), "script: [{at: 0s, do: "+step+"}]\ncell: tactical\nduration: 1s"+house)
		if err == nil || !strings.HasPrefix(err.Error(), "s.yaml:1:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error = %v, want %s", step, err, want)
		}
	}
}

// ambush has an irregular face a harmless player, with something to hide behind off to one side.
const ambush = `
kinds: {mark: {health: 100000}, irregular: {accuracy: 1, grenades: 0}}
actors: [{id: p, kind: mark, pos: [4, 10], player: true}, {id: e, kind: irregular, pos: [18, 10], facing: 180}]
props: {screen: {model: street.block, solid: [0.5, 2.2, %g]}}
stage: {props: [{id: screen, pos: [16, 13]}]}
`

func TestAnEnemyFightsFromCover(t *testing.T) {
	for name, height := range map[string]float64{"over a low wall": 1.2, "round a corner": 3} {
		t.Run(name, func(t *testing.T) {
			r := start(t, fmt.Sprintf(ambush, height))
			p, e := r.Actor("p"), r.Actor("e")
			for range 3 {
				r.until("hit")
				equal(t, "its stance as it fires", e.Stance, Stand)
				for e.Order.leg != ducking || e.Eyes > CrouchHeight || len(e.Path) > 0 {
					if r.step(); r.Ended() {
						t.Fatalf("it never ducked: %q", r.story())
					}
				}
				equal(t, "whether its chest shows as it ducks", r.Clear(p.Head(), e.Chest()), false)
				between(t, "its distance behind the screen", e.Pos.X, 16250, 17500)
			}
		})
	}
}

func TestAnOutflankedEnemyMoves(t *testing.T) {
	r := start(t, fmt.Sprintf(ambush, 1.2)+"script: [{when: hit, do: move, actor: p, via: [[12, 3]], to: [26, 10], stance: sprint}]")
	between(t, "its place once the player is behind it", r.to(25).Actor("e").Pos.X, 14000, 15750)
}

func TestAShotInTheBackIsAnswered(t *testing.T) {
	r := armed(t, "noise: 0", "{id: e, kind: irregular, pos: [18, 10]}", "script: [{at: 0s, do: fire, actor: p, target: e}]")
	r.until("hit")
	equal(t, "who fires next", r.until("fired").Actor, "e")
}

func TestThePlayerDrawsSomeOfTheFire(t *testing.T) {
	r := start(t, `kinds: {operative: {health: 100000}}
actors: [{id: p, pos: [4, 10], player: true}, {id: nearer, pos: [12, 12]}, {id: e, kind: irregular, pos: [18, 10], facing: 180}]`)
	shots := map[string]int{}
	for _, e := range r.work(3000, fromEyes()).events("fired") {
		shots[e.Target]++
	}
	between(t, "the percentage of shots at the player", 100*shots["p"]/max(shots["p"]+shots["nearer"], 1), 25, 75)
}

func TestASquadmateFollowsOnlyThePlayersHand(t *testing.T) {
	const squad = "actors: [{id: p, kind: assaulter, pos: [4, 10], player: true}, {id: m, kind: assaulter, pos: [3, 11]}]\n"
	r := start(t, squad).work(480, Input{Mode: FromEyes, Move: at(1, 0)}).work(120, fromEyes())
	between(t, "the gap", r.apart("p", "m"), 2000, 4500)
	r = start(t, squad+"script: [{at: 0s, do: move, actor: p, to: [22, 10]}]")
	equal(t, "its place under the script", r.to(10).Actor("m").Pos, at(3, 11))
}

func TestWoundsMend(t *testing.T) {
	r := armed(t, "damage: 50", "{id: d, kind: assaulter, team: red, pos: [12, 10], passive: true}", "script: [{at: 0s, do: fire, actor: p, target: d}]")
	hit := r.until("hit").Tick.Time().Seconds()
	equal(t, "health after 5 s", r.to(hit+5).Actor("d").Health, 50)
	equal(t, "health after 7 s, at 7 a second", r.to(hit+7).Actor("d").Health, 64)
	equal(t, "health in the end", r.to(20).Actor("d").Health, 100)
}

func TestAnyHandsKeepTheCountsSaneAndAClonePlaysAlike(t *testing.T) {
	scene := mustCompile(t, t.TempDir(), "cell: tactical\nduration: 60s\nkinds: {operative: {cover: true, sight: 20, grenade: frag, lives: 2}}"+house)
	controls := []string{"fire", "aim", "reload", "grenade", "breach", "sprint", "crouch", "prone"}
	rapid.Check(t, func(t *rapid.T) {
		w := NewWorld(scene)
		for range 4 {
			in := Input{
				Mode: rapid.SampledFrom([]Mode{FromEyes, FromEyes, FromShoulder, ""}).Draw(t, "mode"), Point: at(9, 3),
				Move: at(float64(rapid.IntRange(-1, 1).Draw(t, "push")), 0), Pitch: units.Angle(rapid.IntRange(-90, 90).Draw(t, "pitch")) * units.Degree,
				Held: rapid.SliceOfN(rapid.SampledFrom(controls), 0, 3).Draw(t, "held"),
			}
			twin, ticks := w.Clone(), rapid.IntRange(1, 80).Draw(t, "ticks")
			for _, world := range []*World{w, twin} {
				for range ticks {
					world.StepWith(in)
				}
			}
			if p := w.Player(); min(p.Ammo, p.Reserve, p.Grenades, p.Charges) < 0 || p.Recoil.Climb > maxRecoil || w.Hash() != twin.Hash() {
				t.Fatalf("the player is %+v, and the hashes are %s and %s", p.gunState, w.Hash(), twin.Hash())
			}
		}
	})
}
