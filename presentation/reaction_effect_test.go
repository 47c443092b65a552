package presentation

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhereAReactionPutsItsCue(t *testing.T) {
	// Ann wounds rex at about 0.5 s. From 1 s he walks 2 m along y, and she 1 m along x.
	const wound = `
cell: stealth
duration: 4s
kinds: {hardy: {like: operative, team: red, health: 900}}
actors: [{id: ann, pos: [2, 2], player: true}, {id: rex, kind: hardy, pos: [8, 2]}]
cues:
  dot: {life: 4s, emitters: {dot: {shape: ring, follow: true}}}
  worn: {like: dot, socket: feet}
script:
  - {at: 30t, do: fire, actor: ann, target: rex, aim: 0s}
  - {at: 1s, do: move, actor: rex, to: [8, 4]}
  - {at: 1s, do: move, actor: ann, to: [3, 2]}
reactions:
`
	for fields, want := range map[string]string{
		"cue: dot, cue_at: actor":                "2.0 2.0",
		"cue: dot, cue_at: target":               "8.0 2.0",
		"cue: dot, socket: feet":                 "3.0 2.0",
		"cue: dot, cue_at: target, socket: feet": "8.0 4.0",
		"cue: worn":                              "3.0 2.0",
		"cue: worn, cue_at: target":              "8.0 4.0",
		"cue: dot, cue_at: by":                   "", // a hit has none
	} {
		s, got := load(t, wound+"  mine: {when: hit, "+fields+"}"), ""
		for _, p := range particlesOf(frameAt(s, 4)) {
			if p.Emitter.Follow {
				got += fmt.Sprintf("%.1f %.1f", p.Pos.X, p.Pos.Y)
			}
		}
		if got != want {
			t.Errorf("%s: it ends up at %q, want %q", fields, got, want)
		}
	}
}

func TestAReactionCannotPlaceACueThatItLacks(t *testing.T) {
	_, problems := tryLoad(t, "cell: stealth\nduration: 1s\nreactions:\n  mine: {when: hit, socket: head}", Options{})
	if !strings.HasPrefix(problems, "s.yaml:4:") || !strings.Contains(problems, "give cue") {
		t.Errorf("got %q", problems)
	}
}
