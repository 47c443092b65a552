package presentation

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// armoury ends with its script, whose first step is on line 17.
const armoury = `cell: arpg
duration: 3s
buffs: {hex: {speed: 0.9}}
weapons:
  three: {like: longsword, on_hit: [bleed, fire, shock]}
  hexed: {like: dirk, on_hit: [hex, poison]}
  brisk: {like: sabre, on_hit: [frost], draw: 0.25s}
  timely: {like: brisk, draw: 60t}
  tardy: {like: brisk, draw: 61t}
  cannon: {like: pistol, damage: 500}
kinds: {post: {team: red, health: 1000}}
actors:
  - {id: a, kind: duellist, pos: [10, 10], player: true}
  - {id: v, kind: post, pos: [11.5, 10]}
  - {id: g, kind: operative, team: red, pos: [10, 14], facing: -90}
script:
`

// elementVerdicts gives each as its tick, slot, id, result, reason and line.
func elementVerdicts(s *Scene) (lines []string) {
	for e := range s.Log() {
		if e.Event == "element" {
			lines = append(lines, fmt.Sprintf("%d %s %s %s: %s (%d)", e.Tick, e.Get("slot").Text, e.ID, e.Result, e.Why, e.Source.Line))
		}
	}
	return lines
}

func TestEveryDecisionOnAnElementIsAVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		script string
		want   []string
	}{
		"the top two in each slot": {`  - {at: 0s, do: equip, actor: a, id: three}
  - {at: 1s, do: equip, actor: a, id: hexed, slot: off_hand}
  - {at: 2s, do: unequip, actor: a}`, []string{
			"0 main_hand bleed outranked: its priority of 10 ranks 3 of 3 on three, and the top 2 show (17)",
			"0 main_hand fire shown: its priority of 50 ranks 1 of 3 on three, and the top 2 show (17)",
			"0 main_hand shock shown: its priority of 30 ranks 2 of 3 on three, and the top 2 show (17)",
			"60 off_hand hex unknown_element: hexed grants it, but no pack has an element of that id (18)",
			"60 off_hand poison shown: its priority of 20 ranks 1 of 1 on hexed, and the top 2 show (18)",
			"120 main_hand fire ended: three was unequipped, after 2s (19)",
			"120 main_hand shock ended: three was unequipped, after 2s (19)",
		}},
		"there at the last try": {"  - {at: 0s, do: equip, actor: a, id: timely}", []string{
			"0 main_hand frost waiting: timely is 1s from being drawn; it tries again each tick for 1s (17)",
			"60 main_hand frost shown: its priority of 40 ranks 1 of 1 on timely, and the top 2 show, after a wait of 1s (17)",
		}},
		"a tick too late": {"  - {at: 0s, do: equip, actor: a, id: tardy}", []string{
			"0 main_hand frost waiting: tardy is 1.017s from being drawn; it tries again each tick for 1s (17)",
			"60 main_hand frost gave_up: it has tried for 1s, and tardy is 0.017s from being drawn (17)",
		}},
		"a busy hand, and then death": {`  - {at: 0s, do: equip, actor: a, id: brisk, slot: off_hand}
  - {at: 0.5s, do: equip, actor: a, id: carbine}
  - {at: 2s, do: equip, actor: a, id: pistol}
  - {at: 0s, do: equip, actor: g, id: cannon}
  - {at: 0s, do: fire, actor: g, target: a, aim: 2.5s}`, []string{
			"0 off_hand frost waiting: brisk is 0.25s from being drawn; it tries again each tick for 1s (17)",
			"15 off_hand frost shown: its priority of 40 ranks 1 of 1 on brisk, and the top 2 show, after a wait of 0.25s (17)",
			"30 off_hand frost paused: the hand is too busy to hold brisk (17)",
			"120 off_hand frost shown: its priority of 40 ranks 1 of 1 on brisk, and the top 2 show (17)",
			"150 off_hand frost ended: brisk was dropped by the dead, after 2.5s (17)",
		}},
	} {
		if diff := cmp.Diff(c.want, elementVerdicts(load(t, armoury+c.script))); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestHowManyElementsShowIsASettingThatLeavesTheWorldAlone(t *testing.T) {
	const scene = armoury + "  - {at: 0s, do: equip, actor: a, id: three}\n  - {at: 0s, do: attack, actor: a}"
	hashes := map[string]bool{}
	for n, want := range map[int]trace.Value{1: trace.Set("fire"), 3: trace.Set("fire", "shock", "bleed")} {
		s := load(t, scene, fmt.Sprint("weapon_effects=", n))
		values := valuesOf(frameAt(s, 0.5))
		if got := values["actor.a.main_hand.elements"]; got != want || values["actor.v.buffs"] != trace.Set("bleed", "fire", "shock") {
			t.Errorf("with %d, %v show and the victim has %v", n, got, values["actor.v.buffs"])
		}
		hashes[finalHash(s)] = true
	}
	if len(hashes) != 1 {
		t.Error("the setting changes the hash")
	}
}

func TestElementsGoRoundTheGateAndBurstsThroughIt(t *testing.T) {
	holds(t, load(t, armoury+`  - {at: 0s, do: equip, actor: a, id: three}
  - {at: 1s, do: attack, actor: a}
expect:
  - {from: 0s, to: 1s, value: vfx.systems, is: 0}
  - {at: 0.9s, value: vfx.particles, above: 40}
  - {event: cue, id: element.bleed.burst, actor: v, result: spawned, count: 1}
  - {at: 1.3s, value: hud.damage, is: 20}
  - {at: 1.3s, value: hud.damage.element, is: fire}
  - {at: 1.8s, value: hud.damage.element, is: shock}`))
}

func TestABurstOfFireMakesOneGrowingNumber(t *testing.T) {
	holds(t, load(t, `cell: arpg
duration: 3s
weapons: {hot: {like: carbine, on_hit: [frost], damage: 10}}
kinds: {post: {team: red}}
actors: [{id: g, kind: operative, pos: [10, 10]}, {id: v, kind: post, pos: [14, 10]}]
script: [{at: 0s, do: equip, actor: g, id: hot}, {at: 0s, do: fire, actor: g, target: v, shots: 3}, {at: 1.2s, do: fire, actor: g, target: v}]
expect: [{at: 1s, value: hud.damage, is: 30}, {at: 2s, value: hud.damage, is: 10}, {at: 3s, value: hud.damage, is: 0}]`))
}

// Loading would be most of the time, so each random case is an actor of one scene.
func TestWhatShowsFollowsFromTheLastStepOnEachSlot(t *testing.T) {
	type change struct {
		gap    int
		slot   engine.Hand
		weapon string
	}
	shows := map[string][]string{"three": {"fire", "shock"}, "hexed": {"poison"}, "brisk": {"frost"}}
	cases := rapid.SliceOfN(rapid.Custom(func(r *rapid.T) change {
		return change{
			rapid.SampledFrom([]int{0, 1, 14}).Draw(r, "gap"), engine.Hand(rapid.IntRange(0, 1).Draw(r, "slot")),
			rapid.SampledFrom([]string{"", "three", "hexed", "brisk", "tardy"}).Draw(r, "weapon"),
		}
	}), 2, 8)
	actors, script, last := "", "", map[string]string{}
	for i := range 100 {
		actors += fmt.Sprintf("  - {id: a%d, kind: duellist, pos: [%d, %d]}\n", i, 20+i%10, 20+i/10)
		tick := 0
		for _, c := range cases.Example(i) {
			deed := "unequip"
			if c.weapon != "" {
				deed = "equip, id: " + c.weapon
			}
			tick, last[fmt.Sprintf("a%d.%s", i, c.slot)] = tick+c.gap, c.weapon
			script += fmt.Sprintf("  - {at: %dt, do: %s, actor: a%d, slot: %s}\n", tick, deed, i, c.slot)
		}
	}
	s := load(t, strings.Replace(armoury, "script:\n", actors+"script:\n", 1)+script)
	values, logged := valuesOf(frameAt(s, 3)), map[string][]string{}
	for e := range s.Log() {
		if slot := e.Actor + "." + e.Get("slot").Text; e.Result == elementShown {
			logged[slot] = append(logged[slot], e.ID)
		} else if e.Result == elementEnded {
			logged[slot] = slices.DeleteFunc(logged[slot], func(id string) bool { return id == e.ID })
		}
	}
	for slot, weapon := range last {
		if got := values["actor."+slot+".elements"]; got != trace.Set(shows[weapon]...) || !slices.Equal(logged[slot], shows[weapon]) {
			t.Errorf("%s has %q and shows %v, and the log says %v", slot, weapon, got, logged[slot])
		}
	}
}

func TestElementsAndTheirNumbersAreTheSameSoughtOrPlayed(t *testing.T) {
	s := load(t, armoury+`  - {at: 0s, do: equip, actor: a, id: three}
  - {at: 1.9s, do: equip, actor: a, id: brisk, slot: off_hand}
  - {at: 2s, do: attack, actor: a}`)
	played, sought := NewShow(s), NewShow(s)
	for played.Frame().Time() < 2800*units.Millisecond {
		played.Advance(nil)
	}
	sought.Seek(3 * Second)
	sought.Seek(played.Frame().Time())
	at := played.Frame().Time() + 300
	a, b := played.Frame().At(at), sought.Frame().At(at)
	numbers, _ := a.HUD()
	again, _ := b.HUD()
	if particles := particlesOf(a); len(particles) < 100 || !reflect.DeepEqual(particles, particlesOf(b)) {
		t.Errorf("%d particles when played, and %d or others when sought", len(particles), len(particlesOf(b)))
	}
	if numbers.Tallies != again.Tallies || numbers.Tallies[3].Element != "fire" {
		t.Errorf("the numbers are %v when played and %v when sought", numbers.Tallies[:5], again.Tallies[:5])
	}
}

func TestBadWeaponEffectsAreErrorsAtTheirLines(t *testing.T) {
	_, problems := tryLoad(t, `cell: arpg
duration: 1s
elements:
  bare: {priority: 3}
  odd: {cue: element.fire, socket: elbow}
  dull: {cue: element.fier, overlay: heatd}
weapons:
  typo: {like: sabre, on_hit: [frots]}
  twice: {like: sabre, on_hit: [fire, fire]}
  unseen: {melee: true}
  sharp: {like: sabre, damage: 90}
kinds: {akimbo: {off_hand: pistol}}
models: {stub: {fx_weapon: {from: [1, 0, 0], to: [1, 0, 0]}}}
actors: [{id: a, kind: duellist, pos: [5, 5]}, {id: b, kind: duellist, pos: [7, 5]}]
script:
  - {at: 0s, do: equip, actor: a, id: pistol, slot: off_hand}
  - {at: 0s, do: fire, actor: b, pos: [1, 1]}`, Options{})
	lines := strings.Split(problems, "\n")
	for _, want := range [][2]string{
		{"4", `needs "cue"`}, {"5", "elbow"}, {"6", `"element.fire"`}, {"6", `"heated"`}, {"8", `"frost"`}, {"9", "on_hit has fire twice"},
		{"10", "needs a model"}, {"11", "damage is for a gun"}, {"12", "pistol is a gun"}, {"13", "has no length"}, {"16", "pistol is a gun"}, {"17", "has a melee weapon"},
	} {
		if !slices.ContainsFunc(lines, func(l string) bool {
			return strings.HasPrefix(l, "s.yaml:"+want[0]+":") && strings.Contains(l, want[1])
		}) {
			t.Errorf("nothing on line %s says %s:\n%s", want[0], want[1], problems)
		}
	}
}
