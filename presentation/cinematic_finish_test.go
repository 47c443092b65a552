package presentation

import (
	"strings"
	"testing"

	"github.com/v4preview/v4preview/engine"
)

const finishedScene = `
cell: stealth
duration: 10s
actors: [{id: mara, name: Mara Voss, kind: operative, pos: [16, 16], player: true}]
`

func TestPropertiesFollowTheirKeys(t *testing.T) {
	holds(t, load(t, finishedScene+`
cinematics:
  c:
    duration: 8s
    fps: 30
    properties:
      - {at: 5s, fade: 1, ease: step}
      - {at: 1s, fade: 0.2}
      - {frame: 90, fade: 0.6}
      - {at: 2s, flash: 1}
      - {at: 4s, flash: 0, ease: ease}
script: [{at: 0s, do: cinematic, id: c}]
expect:
  - {at: 0.9s, value: cinematic.fade, is: 0}
  - {at: 2s, value: cinematic.fade, near: 0.4, within: 0.0001}
  - {at: 4.9s, value: cinematic.fade, near: 0.6, within: 0.0001}
  - {from: 5s, to: 8s, value: cinematic.fade, is: 1}
  - {at: 2.5s, value: cinematic.flash, near: 0.84375, within: 0.0001}
  - {at: 0s, value: cinematic.hud, is: 0}
  - {at: 9s, value: cinematic.fade, is: 0}
`))
}

func TestTheBarsAndTheHUDEaseAndHoldBetweenTwoCinematics(t *testing.T) {
	holds(t, load(t, finishedScene+`
cinematics: {c: {duration: 2s, aspect: "2.39:1"}}
script: [{at: 1s, do: cinematic, id: c}, {at: 3.1s, do: cinematic, id: c}]
expect:
  - {at: 1s, value: cinematic.hud, is: 1}
  - {at: 1.25s, value: cinematic.letterbox, near: 0.5, within: 0.001}
  - {from: 1.5s, to: 5.2s, value: cinematic.letterbox, is: 1}
  - {from: 1.5s, to: 5.2s, value: cinematic.hud, is: 0}
  - {at: 5.5s, value: cinematic.hud, near: 0.5, within: 0.001}
  - {at: 6s, value: cinematic.letterbox, is: 0}
`))
}

func TestStoppingACinematicEasesFromWhereItWas(t *testing.T) {
	holds(t, load(t, finishedScene+`
cinematics:
  c:
    duration: 8s
    cast: {hero: player}
    titles: [{at: 1s, for: 5s, text: "{hero} {at large}"}]
    properties: [{at: 7s, fade: 0}, {at: 8s, fade: 1}]
script: [{at: 0s, do: cinematic, id: c, as: c}, {at: 3s, do: stop, name: c}]
expect:
  - {at: 0.9s, value: cinematic.title, is: none}
  - {from: 1s, to: 3.2s, value: cinematic.title, is: "Mara Voss {at large}"}
  - {at: 3.3s, value: cinematic.title, is: none}
  - {from: 0s, to: 10s, value: cinematic.fade, is: 0}
  - {at: 3.4s, value: cinematic.hud, near: 0.5, within: 0.001}
`))
}

func TestTitlesCanBeLeftOutAndChangeNoHash(t *testing.T) {
	const played = "script: [{at: 0s, do: cinematic, id: c}]\ncinematics: {c: {duration: 4s"
	titled := finishedScene + played + ", titles: [{at: 0, text: Ember}], properties: [{at: 0, shake: 1}]}}"
	s := load(t, titled)
	if shown, hidden := frameAt(s, 1).Overlay(), frameAt(load(t, titled, "titles=false"), 1).Overlay(); len(shown.Titles) != 1 || len(hidden.Titles) != 0 {
		t.Errorf("there are %d titles, and %d with titles=false", len(shown.Titles), len(hidden.Titles))
	}
	if finalHash(s) != finalHash(load(t, finishedScene+played+"}}")) {
		t.Error("the titles and properties changed the hash")
	}
}

func TestMistakesInTitlesAndProperties(t *testing.T) {
	_, problems := tryLoad(t, finishedScene+`cinematics:
  c:
    duration: 4s
    properties: [{at: 5s, fade: 1}, {at: 1s, grade: {nior: 1, showdown: 2}}]
    titles: [{at: 4s, text: Late}, {at: 0s, text: "{bos}", look: bos}]
  d: {duration: 4s, titles: [`+strings.Repeat("{text: A}, ", 9)+`]}
script: [{at: 0s, do: cinematic, id: c}]
`, Options{})
	for _, want := range []string{
		"s.yaml:8:23: this is at 5s, after", `unknown grade "nior"`, "the share of showdown is 2", "s.yaml:9:14: this title starts as the cinematic ends",
		`unknown title look "bos"`, "s.yaml:9:51:", "9 titles show at 0s; the limit is 8",
	} {
		if !strings.Contains(problems, want) {
			t.Errorf("the errors lack %q:\n%s", want, problems)
		}
	}
}

func TestAStyleLetterboxesPlayAndACinematicsOwnShapeWins(t *testing.T) {
	holds(t, load(t, finishedScene+`
cinematics: {c: {duration: 2s, aspect: 0, shots: [{at: 0, framing: full, subject: mara}]}}
script: [{at: 0s, do: cinematic, id: c}, {at: 5s, do: camera, style: widescreen}]
expect:
  - {from: 0s, to: 5s, value: cinematic.letterbox, is: 0}
  - {at: 7s, value: cinematic.letterbox, is: 1}
  - {at: 7s, value: cinematic.hud, is: 1}
`))
}

func TestAPlayerKeepsTheHUDOnlyInAnInteractiveCinematic(t *testing.T) {
	for interactive, want := range map[string]float32{"true": 0, "false": 1} {
		show := NewShow(load(t, finishedScene+"script: [{at: 0.5s, do: cinematic, id: c}]\ncinematics: {c: {duration: 4s, aspect: 2, interactive: "+interactive+"}}"))
		drive(show, 0, 120, 0)
		if o := show.Frame().Overlay(); o.Veiled != want || o.Bars.Share != want {
			t.Errorf("with interactive: %s, the HUD is %g faded and the bars are %g in", interactive, o.Veiled, o.Bars.Share)
		}
	}
}

func TestASkipDoesNotJumpToTheLastKeys(t *testing.T) {
	show := NewShow(load(t, finishedScene+"script: [{at: 0s, do: cinematic, id: c}]\ncinematics: {c: {duration: 8s, properties: [{at: 8s, fade: 1}]}}"))
	show.Seek(Second)
	show.Transport(engine.Skip)
	for range 6 {
		show.Advance(nil)
	}
	if o := show.Frame().Overlay(); show.now.world.Playback.Active() || o.Fade.A != 0 || o.Veiled != 1 {
		t.Errorf("just after a skip the fade is %g and the HUD is %g faded", o.Fade.A, o.Veiled)
	}
}
