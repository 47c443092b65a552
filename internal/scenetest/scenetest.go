// Package scenetest draws random, valid scenes for property tests.
package scenetest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Stage makes a small, cluttered stage, and lists points on it where actors can stand.
func Stage(t *rapid.T) (fields string, free []string) {
	const side = 9
	rows := make([]string, side)
	for y := range rows {
		for x := range side {
			c := rapid.SampledFrom(strings.Split(".......#12bD", "")).Draw(t, "tile")
			if x == y {
				c = "."
			} else if x+y == 1 {
				c = "D"
			}
			if rows[y] += c; c != "#" && c != "b" {
				free = append(free, fmt.Sprintf("[%d.%d, %d.%d]", x, rapid.IntRange(0, 9).Draw(t, "x"), y, rapid.IntRange(0, 9).Draw(t, "y")))
			}
		}
	}
	return fmt.Sprintf(`props: {b: {model: lamp.post, solid: [0.8, 0.8, 1.2]}}
stage:
  map: %q
  legend: {1: {height: 0.5}, 2: {height: 1}, b: {prop: b}, D: {door: d}}
  lights: [{id: l, pos: [4.5, 4.5], lux: 2}]
`, strings.Join(rows, "\n")), free
}

// Scene makes a small, busy scene of 4 s out of every gameplay verb. It ends with its script, so steps can be appended.
func Scene(t *rapid.T, cell string) string {
	fields, free := Stage(t)
	pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "choice") }
	text := fmt.Sprintf(`cell: %s
duration: 4s
seed: %d
kinds: {operative: {charms: [ember], builds: [guard], lives: 2}, guard: {build_time: 0.5s, charms: [ember], builds: [guard], health: 50}}
%s
actors:
`, cell, rapid.IntRange(0, 9).Draw(t, "seed"), fields)
	cast := rapid.SampledFrom([]int{2, 3, 5, 18}).Draw(t, "cast") // above 16, the engine sorts actors into blocks
	for i := range cast {
		text += fmt.Sprintf("  - {id: a%d, kind: %s, pos: %s, facing: %s}\n", i, pick("operative", "guard"), pick(free...), pick("0", "90", "200"))
	}
	text += "script:\n"
	for range rapid.IntRange(4, 24).Draw(t, "steps") {
		who := rapid.IntRange(0, cast-1).Draw(t, "actor")
		fill := strings.NewReplacer("WHO", fmt.Sprint("actor: a", who), "FOE", fmt.Sprint("target: a", (who+1)%cast),
			"HERE", pick(free...), "THERE", pick(free...), "HOW", "stance: "+pick("stand", "crouch", "prone", "sprint")+", queue: "+pick("no", "no", "yes"))
		text += fmt.Sprintf("  - {%s, do: %s}\n",
			pick("at: 0s", "at: 0s", "at: 0.5s", "at: 2s", "every: 1.5s", "when: footstep, times: 3", "when: spotted, after: 0.2s", "when: arrived"),
			fill.Replace(pick("move, WHO, to: HERE, HOW", "move, WHO, to: HERE, via: [THERE], HOW", "patrol, WHO, route: [HERE, THERE], pause: 0, HOW",
				"stance, WHO, HOW", "face, WHO, FOE", "halt, WHO", "fire, WHO, FOE, shots: 3", "fire, WHO, target: l", "fire, WHO, pos: HERE", "reload, WHO",
				"equip, WHO, id: pistol", "equip, WHO, id: sabre", "equip, WHO, id: dirk, slot: off_hand", "unequip, WHO",
				"takedown, WHO, FOE, HOW", "charm, WHO, id: ember", "lock, WHO, FOE", "disguise, WHO, kind: guard",
				"carry, WHO, FOE", "drop, WHO", "alarm, WHO", "alarm, WHO, on: no",
				"door, id: d, state: locked", "door, id: d, state: closed", "light, id: l, on: no", "objective, text: x, FOE",
				"showdown", "showdown, state: execute", "build, WHO, id: guard, pos: HERE")))
	}
	return text
}

// Extremes writes fields of a T, for use between braces, each at one end of its range or left out.
func Extremes[T any](t *rapid.T, except ...string) string {
	var fields []string
	for _, f := range yamldoc.Fields(reflect.TypeFor[T]()) {
		choices := f.OneOf
		if lo, hi, ranged := strings.Cut(f.Range, ".."); ranged && f.Type.Kind() != reflect.Slice {
			choices = []string{lo, hi}
		}
		if choices != nil && !slices.Contains(except, f.Key) && rapid.Bool().Draw(t, f.Key) {
			fields = append(fields, f.Key+": "+rapid.SampledFrom(choices).Draw(t, f.Key))
		}
	}
	return strings.Join(fields, ", ")
}
