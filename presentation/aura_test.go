package presentation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

const heroAndFoe = "cell: stealth\nduration: 5s\nactors: [{id: hero, pos: [5, 5], player: true}, {id: foe, kind: guard, pos: [25, 25], passive: true}]\n"

func TestTheRimReturnsWhicheverAuraEndsFirst(t *testing.T) {
	for _, order := range [][2]string{{"haste", "shield"}, {"shield", "haste"}} {
		holds(t, load(t, heroAndFoe+fmt.Sprintf(`
script:
  - {at: 1s, do: buff, actor: foe, id: haste}
  - {at: 2s, do: buff, actor: foe, id: shield}
  - {at: 3s, do: unbuff, actor: foe, id: %s}
  - {at: 4s, do: unbuff, actor: foe, id: %s}
expect:
  - {to: 1s, value: actor.foe.overlay, is: rim}
  - {from: 1s, to: 2s, value: actor.foe.overlay, is: haste}
  - {from: 2s, to: 3s, value: actor.foe.overlay, is: shield}
  - {from: 2s, to: 3s, value: actor.foe.buffs, is: [shield, haste]}
  - {from: 3s, to: 4s, value: actor.foe.overlay, is: %[2]s}
  - {from: 4s, value: actor.foe.overlay, is: rim}
  - {from: 4s, value: vfx.particles, is: 0}
  - {from: 0s, value: actor.hero.overlay, is: none}
  - {event: cue, count: 0}
`, order[0], order[1])))
	}
}

func TestTheNewestLivingAuraHasTheOverlay(t *testing.T) {
	// One scene holds many trials, an enemy to each, since loading costs more than playing.
	type spell struct{ From, For int }
	ids := []string{"haste", "shield", "carnage", "regeneration", "curse", "bare"}
	spells := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) spell {
		return spell{rapid.IntRange(0, 20).Draw(t, "from"), rapid.IntRange(1, 20).Draw(t, "for")}
	}), len(ids), len(ids))
	var trials [60][]spell
	actors, script := "actors:\n  - {id: hero, pos: [1, 1]}\n", "script:\n"
	for n := range trials {
		trials[n] = spells.Example(n)
		actors += fmt.Sprintf("  - {id: e%d, team: red, pos: [%d, %d]}\n", n, 3+n%10*2, 3+n/10*2)
		for i, s := range trials[n] {
			if (n+i)%2 == 0 {
				script += fmt.Sprintf("  - {at: %dt, do: buff, actor: e%d, id: %s, for: %dt}\n", s.From, n, ids[i], s.For)
			} else {
				script += fmt.Sprintf("  - {at: %dt, do: buff, actor: e%d, id: %s}\n  - {at: %dt, do: unbuff, actor: e%[2]d, id: %[3]s}\n", s.From, n, ids[i], s.From+s.For)
			}
		}
	}
	for m := range load(t, "cell: stealth\nduration: 41t\nauras: {bare: {decal: {}}}\n"+actors+script).moments() {
		for n, trial := range trials {
			want, newest, now := "rim", -1, int(m.world.Tick)
			for i, s := range trial {
				if s.From <= now && now < s.From+s.For && s.From >= newest && ids[i] != "bare" {
					want, newest = ids[i], s.From
				}
			}
			if _, got := (Frame{now: m, next: m, time: m.time()}).OverlayOf(&m.world.Actors[n+1]); got != want {
				t.Fatalf("with %v at %v, the overlay at tick %d is %s, want %s", ids, trial, now, got, want)
			}
		}
	}
}

func TestWhoCarriesTheRim(t *testing.T) {
	holds(t, load(t, `
cell: stealth
duration: 3s
overlays: {gold: {color: "#ffd040"}}
looks: {night: {enemies: gold}}
actors:
  - {id: hero, pos: [5, 5], player: true}
  - {id: friend, pos: [5, 9]}
  - {id: spy, team: red, pos: [15, 15]}
  - {id: victim, team: red, pos: [8, 5]}
  - {id: seam, kind: ore.seam, pos: [25, 25]}
script:
  - {at: 0s, do: disguise, actor: hero, kind: guard}
  - {at: 0s, do: buff, actor: victim, id: curse, strength: 2}
  - {at: 1s, do: disguise, actor: spy, kind: operative}
  - {at: 1s, do: fire, actor: hero, target: victim}
expect:
  - {from: 0s, value: actor.hero.overlay, is: none}
  - {from: 0s, value: actor.friend.overlay, is: none}
  - {from: 0s, value: actor.seam.overlay, is: none}
  - {to: 1s, value: actor.spy.overlay, is: gold}
  - {from: 1s, value: actor.spy.overlay, is: none}
  - {at: 1s, value: actor.victim.overlay, is: curse}
  - {at: 3s, value: actor.victim.overlay, is: none}
`))
}

func TestAFlourishIsTheSameSoughtOrStronger(t *testing.T) {
	scene := func(id, fields string) *Scene {
		return load(t, heroAndFoe+"buffs: {rage: {damage_dealt: 3, aura: carnage}}\nscript: [{at: 0.5s, do: buff, actor: hero, id: "+id+fields+"}, {at: 0s, do: move, actor: hero, to: [20, 5]}]")
	}
	s := scene("carnage", "")
	show := NewShow(s)
	for show.Frame().Time() < 3*units.Second {
		show.Advance(nil)
	}
	played := particlesOf(show.Frame())
	if len(played) == 0 {
		t.Fatal("the flourish has no particles")
	}
	show.Seek(4 * units.Second)
	show.Seek(3 * units.Second)
	for what, f := range map[string]Frame{"sought": show.Frame(), "stronger": frameAt(scene("carnage", ", strength: 5"), 3), "another buff's": frameAt(scene("rage", ""), 3)} {
		got := particlesOf(f)
		if len(got) != len(played) {
			t.Fatalf("%s, it has %d particles and not %d", what, len(got), len(played))
		}
		for i := range got {
			if got[i].Pos != played[i].Pos || got[i].Color != played[i].Color {
				t.Fatalf("%s, particle %d is %+v and not %+v", what, i, got[i], played[i])
			}
		}
	}
}

func TestBadAurasAreErrorsAtTheirLines(t *testing.T) {
	_, problems := tryLoad(t, heroAndFoe+`auras:
  empty: {}
  blank:
  adrift: {decal: {}, socket: head}
  odd: {decal: {strokes: [[0, 1, 0]]}}
  dense: {decal: {rings: [], repeat: 24, strokes: [[`+strings.Repeat("0, 1, ", 17)+`1, 0]]}}
script:
  - {at: 0s, do: buff, actor: hero, id: hast}
  - {at: 0s, do: buff, actor: hero, id: haste, for: 0s}
expect:
  - {at: 0s, value: actor.foe.overlay, is: rimm}
`, Options{})
	want := []string{
		`s.yaml:5:10: aura "empty" has no layer; give it a decal, an overlay or a flourish, like overlay: {color: "#40c0ff"}`,
		`s.yaml:6:9: aura "blank" has no layer; give it a decal, an overlay or a flourish, like overlay: {color: "#40c0ff"}`,
		`s.yaml:7:31: aura "adrift" has a socket but no flourish to put there`,
		"s.yaml:8:27: a stroke is a list of x, y for two or more points, and this has 3 numbers",
		"s.yaml:9:18: the decal has 408 lines, with its repeats and 40 for each ring; the limit is 400",
		`s.yaml:11:41: unknown buff "hast"; did you mean "haste"?`,
		"s.yaml:12:53: for must be from 1ms to 7200s, not 0s",
		`s.yaml:14:44: unknown aura "rimm"; did you mean "rim"?`,
	}
	if diff := cmp.Diff(want, strings.Split(problems, "\n")); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyTheNearestOfACrowdWearTheirFlourishes(t *testing.T) {
	var actors, script string
	for i := range maxWorn + 2 {
		aura, y := "near", 2+i/25
		if i < 2 {
			aura, y = "far", 30
		}
		actors += fmt.Sprintf("{id: a%d, pos: [%d, %d], player: %t}, ", i, 2+i%25, y, i == 12)
		script += fmt.Sprintf("{at: 0s, do: buff, actor: a%d, id: %s}, ", i, aura)
	}
	holds(t, load(t, fmt.Sprintf(`cell: stealth
duration: 1t
cues: {one: {emitters: {e: {count: 1}}}, many: {emitters: {e: {count: 1000}}}}
auras: {near: {flourish: one}, far: {flourish: many}}
actors: [%s]
script: [%s]
expect: [{at: 1t, value: vfx.worn, is: %d}]`, actors, script, maxWorn)))
}
