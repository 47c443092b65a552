package engine

import (
	"fmt"
	"strings"
	"testing"
)

// oddCast has a person, a machine, a building and a camera, by a wall at x = 9 and a prop that holds bodies.
const oddCast = `
stage:
  map: |
    .........#..
    .........#..
    .........#..
    .........#..
  props: [{id: dumpster, pos: [4, 1]}]
actors:
  - {id: mara, kind: assaulter, pos: [1, 3]}
  - {id: mule, kind: mule, pos: [2, 3]}
  - {id: keep, kind: keep, pos: [6, 3]}
  - {id: eye, kind: security-camera, pos: [8, 1], mount: 3}
  - {id: tank, kind: lancer, pos: [3, 3]}
`

func TestWhatAnActorCanNeverDoIsAnErrorAtItsLine(t *testing.T) {
	steps := []struct{ step, want string }{
		{"takedown, actor: mule, target: mara", "mule cannot take anyone down: the kind mule has a height, so it is no person"},
		{"takedown, actor: eye, target: mara", "eye cannot take anyone down"},
		{"drop, actor: keep", "keep cannot drop a body"},
		{"hide, actor: keep", "keep cannot hide a body"},
		{"disguise, actor: keep, kind: guard", "keep cannot wear a disguise"},
		{"disguise, actor: mara, kind: hive", "nobody can pass for the kind hive: it has a height"},
		{"stance, actor: keep, stance: prone", "keep cannot lie prone"},
		{"stance, actor: keep, stance: sprint", "keep cannot sprint: the kind keep has no speed"},
		{"move, actor: mule, to: [1, 1], stance: crouch", "mule cannot crouch"},
		{"lock, actor: keep, target: mara", "keep cannot lock on"},
		{"lock, actor: mara, target: mara", "mara cannot be its own target"},
		{"equip, actor: keep, id: carbine", "keep cannot take a weapon"},
		{"rally, actors: mule, to: [1, 1]", "mule cannot rally: the kind mule trains nothing"},
		{"charm, actor: mara, id: ember", "mara cannot cast ember: the kind assaulter has no charms; give it some, like charms: [ember]"},
		{"build, actor: keep, id: relay, pos: [1, 1]", "keep cannot build relay: the kind keep has only mule in its builds"},
		{"grenade, actor: mara, pos: [9.5, 1]", "[9.5, 1] is inside a wall"},
		{"grenade, actor: mara, pos: [5, -8]", "[5, -8] is off the stage"},
		{"hide, actor: mara, pos: [9.5, 1]", "[9.5, 1] is inside a wall"},
		{"hide, actor: mara, pos: [90, 1]", "[90, 1] is off the stage"},
		// These are all possible.
		{"hide, actor: mara, pos: [4, 1]", ""},
		{"grenade, actor: mara, pos: [4, 1]", ""},
		{"fire, actor: mara, pos: [90, 5]", ""},
		{"equip, actor: tank, id: anvil.shell", ""},
		{"lock, actor: tank, target: mara", ""},
		{"stance, actor: mule, stance: sprint", ""},
		{"rally, actors: keep, to: [1, 1]", ""},
	}
	text := "cell: rts\nduration: 1s" + oddCast + "script:\n"
	first := strings.Count(text, "\n") + 1
	for _, s := range steps {
		text += "  - {at: 0, do: " + s.step + "}\n"
	}
	_, err := compile(t.TempDir(), text)
	if err == nil {
		t.Fatal("no error")
	}
	for i, s := range steps {
		_, rest, _ := strings.Cut(err.Error(), fmt.Sprintf("s.yaml:%d:", first+i))
		if got, _, _ := strings.Cut(rest, "\n"); !strings.Contains(got, s.want) || (got == "") != (s.want == "") {
			t.Errorf("%s gives %q, want %q", s.step, got, s.want)
		}
	}
}

func TestAMachineCannotStartCrouched(t *testing.T) {
	_, err := compile(t.TempDir(), "cell: rts\nduration: 1s\nactors: [{id: m, kind: mule, pos: [2, 2], stance: crouch}]")
	equal(t, "error", fmt.Sprint(err), "s.yaml:3:51: m cannot crouch: the kind mule has a height, so it is no person")
}

func TestAnOrderThatFailsSaysWhy(t *testing.T) {
	const (
		corpse = "kinds: {frail: {health: 1, team: red}}\nactors: [{id: a, kind: assaulter, pos: [2, 2], player: true}, {id: b, kind: frail, pos: [6, 2]}]\n" +
			"script: [{at: 0, do: fire, actor: a, target: b}, {at: 2, actor: a, target: b, do: "
		afar  = "weapons: {kr7: {range: 10}}\nactors: [{id: a, kind: assaulter, pos: [2, 2]}, {id: b, team: red, pos: [22, 2]}]\nscript: [{at: 0, do: fire, actor: a, target: b, shots: 6"
		army  = "actors: [{id: k, kind: keep, pos: [4, 4]}]\nscript: [{at: 0, do: "
		short = "b is 20.002 m away, and the kr7 of a reaches 10 m"
	)
	for scene, want := range map[string]string{
		afar + "}]":               short,
		afar + ", moving: true}]": short,
		corpse + "aim}]":          "b is already dead",
		corpse + "grenade}]":      "b is already dead",
		"actors: [{id: a, kind: monk, pos: [2, 2]}]\nscript: [{at: 0, do: charm, actor: a, id: mend}]": "a has all 140 hit points",
		army + "march, to: [9, 9]}]":                                 "nobody is selected; select first, or give actors, a group or a team",
		army + "select, actors: k}, {at: 0, do: march, to: [9, 9]}]": "nobody who is selected is able to march",
		army + "march, team: blue, to: [9, 9]}]":                     "the team blue has nobody alive and able to march",
		army + "select, group: 5}]":                                  "nobody in group 5 is alive and of the team blue",
	} {
		r := start(t, scene).to(4)
		equal(t, scene, r.refusals(), want)
		if a := &r.Actors[0]; a.Will != Full || len(r.events("grenade")) > 0 || len(r.events("fired")) > 1 {
			t.Errorf("%s\nspent something: %q", scene, r.story())
		}
	}
}

func TestARallyPointWithNoPathIsRefusedAsEachComesOut(t *testing.T) {
	r := start(t, `stage: {map: "..........#..\n..........#..\n..........#.."}
actors: [{id: f, kind: foundry, pos: [3, 1.5]}]
script:
  - {at: 0, do: rally, actors: f, to: [12, 1.5]}
  - {at: 0, do: train, id: lancer}`)
	e := r.until("order")
	if e.ID != "rally" || e.Source.Line != 6 || !strings.HasSuffix(e.Why, "to the rally point [12, 1.5]") || r.Actor(e.Actor).Kind.ID != "lancer" {
		t.Errorf("the verdict is %s", e.AppendJSON(nil))
	}
}

func TestTheScriptCannotChangeThePlayersLock(t *testing.T) {
	r := start(t, "actors: [{id: a, kind: monk, pos: [2, 2], player: true}, {id: b, team: red, pos: [6, 2]}]\nscript: [{at: 5t, do: lock, actor: a, target: b}]")
	r.steered(10, Input{Mode: FromShoulder})
	equal(t, "refusals", r.refusals(), "the player has the controls")
	equal(t, "lock", r.Actor("a").Lock, -1)
}
