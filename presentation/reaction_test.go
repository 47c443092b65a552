package presentation

import (
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// duel has ann kill rex on tick 30, before a friend of each, and a further friend of rex's.
const duel = `
cell: stealth
duration: 3s
kinds:
  ours: {like: operative, voice: mine}
  theirs: {like: operative, voice: mine, team: red, health: 10}
  builtin: {like: theirs, voice: sentry}
actors:
  - {id: ann, kind: ours, pos: [2, 2], player: true}
  - {id: bob, kind: ours, pos: [2, 6]}
  - {id: rex, kind: theirs, pos: [8, 2]}
  - {id: far, kind: theirs, pos: [8, 9]}
  - {id: near, kind: theirs, pos: [8, 5]}
  - {id: otto, kind: builtin, pos: [8, 4]}
barks: {mine.word: {text: Word}}
script: [{at: 30t, do: fire, actor: ann, target: rex, aim: 0s}]
`

// remarks lists the barks that a scene's own reactions ask for, each with its delay in ticks from the first death.
func remarks(s *Scene) (said []string) {
	var death Time
	for e := range s.Log() {
		if e.Event == "died" {
			death = e.Time
		}
		if e.Event == "bark" && !e.Source.File.BuiltIn() {
			said = append(said, strings.Join([]string{(e.Time - death).String(), e.Actor, e.Result}, " "))
		}
	}
	return said
}

func TestWhoSpeaksAndWhen(t *testing.T) {
	for fields, want := range map[string]string{
		"line: word":                                   "",
		"line: word, speaker: by":                      "0s ann played",
		"line: word, speaker: player, after: 0.5s":     "0.5s ann played",
		"line: word, speaker: by, player: by":          "0s ann played",
		"line: word, speaker: by, player: actor":       "",
		"line: word, witness: friend":                  "0s near played", // otto is nearer, but lacks the line
		"line: word, witness: enemy":                   "0s ann played",
		"line: word, witness: friend, speaker: by":     "0s bob played",
		"line: wrod, speaker: by":                      "0s ann unknown_bark",
		"bark: mine.word, team: theirs":                "0s  played",
		"bark: mine.word, team: ours":                  "",
		"bark: mine.word, team: ours, speaker: by":     "0s  played",
		"bark: mine.word, cells: [rts, stealth]":       "0s  played",
		"bark: mine.word, cells: [rts]":                "",
		"bark: mine.word, below: 1":                    "",
		"bark: mine.word, below: 1, speaker: by":       "",
		"bark: mine.word, chance: 0":                   "",
		"bark: mine.word, speaker: target, team: ours": "",
	} {
		got := remarks(load(t, duel+"reactions: {mine: {when: died, "+fields+"}}"))
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %q", fields, got, want)
		}
	}
}

func TestBelowJudgesTheWoundedSpeaker(t *testing.T) {
	hardy := strings.Replace(duel, "health: 10", "health: 200", 1) // a hit of 50 leaves 0.75
	for share, want := range map[string]int{"0.75": 0, "0.76": 1} {
		if got := remarks(load(t, hardy+"reactions: {mine: {when: hit, speaker: target, line: word, below: "+share+"}}")); len(got) != want {
			t.Errorf("below %s: %q", share, got)
		}
	}
}

func TestOnlyBuiltInVoicesMayLackABuiltInLine(t *testing.T) {
	holds(t, load(t, `
cell: stealth
duration: 3s
kinds: {mine: {like: operative, voice: nobody}}
actors: [{id: mara, kind: infiltrator, pos: [2, 2]}, {id: ann, kind: mine, pos: [2, 4]}]
reactions: {typo: {when: fired, kinds: [infiltrator], line: lamb}}
script:
  - {at: 0s, do: fire, actor: mara, pos: [9, 2]}
  - {at: 0s, do: fire, actor: ann, pos: [9, 4]}
  - {at: 2s, do: reload, actor: mara}
  - {at: 2s, do: reload, actor: ann}
expect:
  - {event: reload, count: 2}
  - {event: bark, id: nobody.reloading, result: unknown_bark, count: 1}
  - {event: bark, id: mara.lamb, result: unknown_bark, count: 1}
  - {event: bark, count: 2}`))
}

func TestChanceIsAShareThatOtherReactionsLeaveAlone(t *testing.T) {
	const walk = `
cell: stealth
duration: 120s
actors: [{id: mara, pos: [2, 2]}]
barks: {word: {text: Word}}
script: [{at: 0s, do: patrol, actor: mara, route: [[30, 2], [2, 2]], pause: 0s}]
reactions:
`
	const quarter = "  some: {when: footstep, chance: 0.25, bark: word}\n"
	s, steps := load(t, walk+quarter), 0
	for e := range s.Log() {
		if e.Event == "footstep" {
			steps++
		}
	}
	said := remarks(s)
	if share := float64(len(said)) / float64(steps); steps < 200 || share < 0.18 || share > 0.32 {
		t.Errorf("it spoke at %d of %d steps", len(said), steps)
	}
	if !slices.Equal(said, remarks(load(t, walk+"  more: {when: footstep, chance: 0.5, cue: debris.sparks}\n"+quarter))) {
		t.Error("another reaction changed its luck")
	}
}

func TestADelayedReactionOutlastsACheckpoint(t *testing.T) {
	show := NewShow(load(t, duel+"reactions: {mine: {when: died, bark: mine.word, after: 2s}}"))
	for range 3 {
		show.Seek(3 * Second)
		if got := valuesOf(show.Frame())["mix.music.duck_db"].Number; got != -7 {
			t.Fatalf("the music is at %v dB, so nobody speaks", got)
		}
		show.Seek(2 * Second)
	}
}

func TestNobodyTalksOverAnotherInAShowcase(t *testing.T) {
	for _, name := range cells() {
		s := screened(t, name)
		var quietFrom Time
		lines, scripted := 0, map[yamldoc.Pos]bool{}
		for _, step := range s.Script.Steps {
			scripted[step.Source()] = true
		}
		for _, e := range s.log {
			switch {
			case e.Event != "bark":
			case e.Result == "played":
				if e.Time < quietFrom {
					t.Errorf("%s: %s starts at %v, over a line that lasts until %v", name, e.ID, e.Time, quietFrom)
				}
				var length Time
				if err := length.UnmarshalText([]byte(strings.Fields(e.Why)[1])); err != nil {
					t.Fatal(err)
				}
				quietFrom, lines = e.Time+length, lines+1
			case strings.HasPrefix(e.Why, "the death of"):
				quietFrom = e.Time
			case e.ID == "mara.moving" && e.Result == "cooling_down": // the refusal that the README has a new user mend
			case e.Result == "interrupted", e.Result == "unknown_bark", scripted[e.Source]:
				t.Errorf("%s: %s is %s at %v", name, e.ID, e.Result, e.Time)
			}
		}
		if lines < 10 {
			t.Errorf("%s has %d lines", name, lines)
		}
	}
}
