package presentation

import (
	"testing"

	"github.com/v4preview/v4preview/internal/content"
)

func TestASceneReachesWhatItsCastCanComeTo(t *testing.T) {
	const beep = "{patch: {length: 10ms, layers: [{}]}}"
	reach := load(t, `cell: stealth
duration: 1s
actors: [{id: a, kind: yard, pos: [2, 2]}]
script: [{at: 0s, do: sound, id: asked}]
sounds: {asked: `+beep+`, built: `+beep+`, idle: `+beep+`, ours: `+beep+`, theirs: `+beep+`}
barks: {robot.oh: {text: Oh}, robot.unsaid: {text: Ah}}
weapons: {arm: {like: pistol, sound: built}, spare: {like: pistol, sound: idle}}
kinds: {yard: {builds: [robot]}, robot: {weapon: arm, voice: robot}, absent: {weapon: spare}}
reactions:
  ours: {when: died, kinds: [robot, absent], sound: ours, line: oh}
  theirs: {when: died, kinds: [absent], sound: theirs}
  spare: {when: {event: fired, id: spare}, sound: theirs}
`).reach()
	for name, want := range map[[2]string]bool{
		{"sounds", "asked"}: true, {"sounds", "built"}: true, {"sounds", "ours"}: true, {"sounds", "step.concrete"}: true, {"barks", "robot.oh"}: true,
		{"sounds", "idle"}: false, {"sounds", "theirs"}: false, {"barks", "robot.unsaid"}: false, {"kinds", "operative"}: false, {"music", "stealth"}: false,
	} {
		if reach.has(name[0], name[1]) != want {
			t.Errorf("reaching %v is %v", name, !want)
		}
	}
}

func TestShowcasesPlayNothingOutOfReach(t *testing.T) {
	for _, name := range content.BuiltInScenes() {
		s := screened(t, name)
		reach, section := s.reach(), map[string]string{"sound started": "sounds", "bark played": "barks", "music started": "music"}
		for _, e := range s.log {
			if key := section[e.Event+" "+e.Result]; key != "" && !reach.has(key, e.ID) {
				t.Errorf("%s plays the %s %s, which would not be preloaded", name, e.Event, e.ID)
				reach.add(key, e.ID)
			}
		}
	}
}
