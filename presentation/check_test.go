package presentation

import (
	"strings"
	"testing"
)

const judged = `cell: stealth
duration: 2s
actors: [{id: mara, pos: [2, 2]}]
cues: {once: {like: debris.sparks, cooldown: 1s}}
script:
  - {at: 0.5s, every: 0.25s, times: 3, do: cue, id: once, actor: mara}
  - {at: 1s, do: stance, actor: mara, stance: crouch}
expect:
  - `

func TestExpectations(t *testing.T) {
	for expect, want := range map[string]string{
		"{at: 1s, value: actor.mara.stance, is: Crouch}":            "",
		"{at: 59t, value: actor.mara.stance, is: crouch}":           "actor.mara.stance is stand at 0.983s (59t); expected crouch",
		"{from: 0s, to: 1s, value: actor.mara.stance, is: stand}":   "",
		"{from: 0s, to: 61t, value: actor.mara.stance, is: stand}":  "actor.mara.stance is crouch at 1s (60t); expected stand",
		"{from: 1s, value: time.world, below: 2}":                   "time.world is 2 at 2s (120t); expected below 2",
		"{at: 0s, value: actor.mara.x, above: 1, below: 3}":         "",
		"{at: 0s, value: actor.mara.x, above: 2}":                   "actor.mara.x is 2 at 0s (0t); expected above 2",
		"{at: 0s, value: actor.mara.x, near: 2.1, within: 0.1}":     "",
		"{at: 0s, value: actor.mara.x, near: 2.1, within: 0.09}":    "actor.mara.x is 2 at 0s (0t); expected within 0.09 of 2.1",
		"{at: 0s, value: hud.light_gauge.pulse, is: true}":          "",
		"{event: cue, result: cooling_down, count: 2}":              "",
		"{event: cue, from: 0.75s, to: 1s, count: 1}":               "",
		"{event: cue, t: 0.75, count: 1}":                           "",
		"{at: 0s, value: music.id, is: None}":                       "",
		"{event: cue, above: 2}":                                    "",
		"{event: died}":                                             "the count of {event: died} is 0; expected at least 1",
		"{event: cue, result: cooling_down, count: 0}":              "the count of {event: cue, result: cooling_down} is 2; expected 0; the first is at 0.75s (45t): spawned 0.25s ago, inside its cooldown of 1s",
		"{order: [cue, cue, cue, end]}":                             "",
		"{order: [died, end]}":                                      "{event: died} never happens",
		"{order: [{event: cue, tick: 45}, {event: cue, tick: 30}]}": "{event: cue, tick: 30} never happens after {event: cue, tick: 45} at 0.75s (45t)",
	} {
		if got := load(t, judged+expect).Check(); len(got) != 1 || got[0].Failure != want || !strings.HasSuffix(got[0].Source, "s.yaml:9:5") {
			t.Errorf("%s\n got %+v\nwant %q", expect, got, want)
		}
	}
}

func TestAnExpectationThatCouldNotFailIsRefused(t *testing.T) {
	for expect, want := range map[string]string{
		"{at: 1s, value: actor.mara.helth, is: 1}":          `did you mean "actor.mara.health"?`,
		"{at: 1s, value: hud.light_gauge.state, is: drak}":  `did you mean "dark"?`,
		"{at: 1s, value: actor.mara.x, is: far}":            "is a number",
		"{at: 1s, value: actor.mara.stance, above: 1}":      "is not a number",
		"{at: 1s, value: actor.mara.x}":                     "say what the value must be",
		"{value: actor.mara.x, is: 2}":                      "say when the value is tested",
		"{at: 1s, value: actor.mara.x, near: 2}":            "near and within go together",
		"{at: 3s, value: actor.mara.x, is: 2}":              "after the scene ends at 2s",
		"{from: 1s, to: 1s, value: actor.mara.x, is: 2}":    "would test nothing",
		"{at: 1s, to: 2s, value: actor.mara.x, is: 2}":      "not both",
		"{event: cue, result: budget_exceded, count: 0}":    `did you mean "budget_exceeded"?`,
		"{event: cue, id: onse, count: 0}":                  `did you mean "once"?`,
		"{event: spoted, count: 0}":                         `did you mean "spotted"?`,
		"{event: died, actor: marra, count: 0}":             `did you mean "mara"?`,
		"{event: died, cuont: 0}":                           `did you mean "count"?`,
		"{event: music, layers: [bed, puls], count: 0}":     `did you mean "pulse"?`,
		"{event: slowmo, id: slomo, count: 0}":              `did you mean "slowmo"?`,
		"{at: 1s, value: hud.weapon, is: carbin}":           `did you mean "carbine"?`,
		"{at: 1s, value: music.id, is: stelth}":             `did you mean "stealth"?`,
		"{event: died, value: 3}":                           `the event died has no field "value"`,
		"{event: died, is: 0}":                              "use count",
		"{event: died, above: -1}":                          "could not fail",
		"{order: [end]}":                                    "two or more events",
		"{at: 1s}":                                          "one of value, event, order, level and peak",
		"{at: 1s, value: actor.mara.x, is: 2, event: died}": "one of value, event, order, level and peak",
	} {
		if _, got := tryLoad(t, judged+expect, Options{}); !strings.HasPrefix(got, "s.yaml:9:") || !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%s\n got %s\nwant one error with %s", expect, got, want)
		}
	}
}

func TestInheritedExpectationsPastTheEndAreDropped(t *testing.T) {
	s := load(t, "extends: stealth\nduration: 3s\n")
	if all, kept := len(showcase(t).expectations), len(s.expectations); kept == 0 || kept >= all {
		t.Errorf("%d of %d expectations were kept", kept, all)
	}
}
