package presentation

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// referenceTrial has the reference track, in a cinematic that starts at 0 s. A test appends steps.
const referenceTrial = `cell: stealth
duration: 7s
stage:
  map: |
    ..........
    ..........
    ####D#####
    ..........
  legend: {D: {door: gate}}
actors: [{id: mara, pos: [1.5, 0.5]}]
cinematics:
  trial:
    duration: 5s
    fps: 30
    events:
      - {id: pyro, frame: 45, event: explosion, tag: left-pyro}
      - {id: doors, frame: 90, event: door, authority: true}
      - {id: storm, frame: 135, event: rain, value: 0.65}
script:
  - {at: 0s, do: cinematic, id: trial, as: film}
`

func TestTheReferenceTrackIsSeenAndHeard(t *testing.T) {
	holds(t, load(t, referenceTrial+`expect:
  - {order: [{event: explosion, tick: 90}, {event: door, id: gate, tick: 180}, {event: trigger, name: rain, value: 0.65, tick: 270}]}
  - {event: trigger, value: 0.65, count: 1}
  - {event: trigger, value: 0, count: 2}
  - {event: rain, value: 0.6, count: 0}
  - {event: cue, id: explosion.frag, result: spawned, tick: 90, count: 1}
  - {event: sound, id: explosion.frag, result: started, tick: 90, count: 1}
  - {event: sound, id: ambience.rain, result: started, tick: 270, count: 1}
  - {event: sound, id: door.open, result: started, count: 1}
  - {at: 3s, value: cinematic.frame, is: 90}
  - {at: 299t, value: cinematic.state, is: playing}
  - {from: 5s, to: 7s, value: cinematic.state, is: finished}
  - {at: 5s, value: cinematic.time, is: 5}
  - {at: 7s, value: weather.strength, is: 0.65}
  - {at: 7s, value: weather.visibility, is: 1}
`))
}

func TestRainFallsAndIsHeardAtItsStrength(t *testing.T) {
	measure := func(value string) (drops, energy float64) {
		s := load(t, `{cell: stealth, duration: 3s, actors: [{id: mara, pos: [9, 9]}], script: [{at: 0s, do: cinematic, id: c}],
cinematics: {c: {duration: 1t, events: [{id: r, event: rain, value: `+value+`}]}}}`)
		for _, sample := range rest(NewShow(s))[4*units.SampleRate:] {
			energy += float64(sample * sample)
		}
		return float64(len(particlesOf(frameAt(s, 2.5)))), energy
	}
	allDrops, allEnergy := measure("1")
	drops, energy := measure("0.65")
	if share := drops / allDrops; !(share > 0.62 && share < 0.68) {
		t.Errorf("%g drops of %g", drops, allDrops)
	}
	if share := energy / allEnergy; !(share > 0.64*0.64 && share < 0.66*0.66) {
		t.Errorf("the sound has %g of the energy, want 0.65 squared", share)
	}
}

func TestASkipLeavesTheDoorOpenAndTheRainFallingWithNoBang(t *testing.T) {
	for _, text := range []string{referenceTrial, strings.Replace(referenceTrial, "left-pyro", "left-pyro, authority: true", 1)} {
		holds(t, load(t, text+`  - {at: 1s, do: skip}
expect:
  - {event: cue, id: explosion.frag, count: 0}
  - {event: sound, id: explosion.frag, count: 0}
  - {event: sound, id: ambience.rain, result: started, count: 1}
  - {event: cue, id: weather.rain, result: spawned, tick: 60}
  - {at: 1s, value: door.gate.open, is: true}
  - {at: 1s, value: weather.strength, is: 0.65}
`))
	}
}

func TestASeekPastTheTriggersHasTheirEffectsAndNoBang(t *testing.T) {
	s := load(t, referenceTrial)
	sought, played := NewShow(s), NewShow(s)
	sought.Seek(6500 * units.Millisecond)
	for played.Time() < sought.Time() {
		played.Advance(nil)
	}
	got := valuesOf(sought.Frame())
	if got["door.gate.open"] != trace.Bool(true) || got["weather.strength"] != trace.Number(0.65) || got["vfx.particles"].Number < 500 {
		t.Errorf("door %v, rain %v, particles %v", got["door.gate.open"], got["weather.strength"], got["vfx.particles"])
	}
	if want := valuesOf(played.Frame()); !maps.Equal(got, want) {
		t.Error(cmp.Diff(want, got))
	}
	for _, sample := range rest(sought) {
		if max(sample, -sample) > 0.25 {
			t.Fatalf("a sample of %g is more than rain", sample)
		}
	}
}

func TestABuiltInCinematicWithNobodyToFilmIsBlamedOnItsStep(t *testing.T) {
	_, got := tryLoad(t, "cell: arpg\nduration: 1s\nscript: [{at: 0s, do: cinematic, id: campaign-opener}]", Options{})
	if !strings.HasPrefix(got, "s.yaml:3:10: the cinematic needs the player") || strings.Contains(got, "\n") {
		t.Errorf("got %q", got)
	}
}

func TestStopEndsACinematicByItsName(t *testing.T) {
	holds(t, load(t, referenceTrial+`  - {at: 2s, every: 1s, times: 2, do: stop, name: film}
expect:
  - {order: [{event: cinematic, result: stopped, tick: 120}, {event: cinematic, result: finished, tick: 120}]}
  - {event: stop, result: stopped, tick: 120}
  - {event: stop, result: nothing_playing, tick: 180}
  - {event: trigger, count: 1}
  - {at: 7s, value: cinematic.time, is: 2}
  - {at: 7s, value: door.gate.open, is: false}
`))
}

func TestAReactionChangesATriggersEffect(t *testing.T) {
	holds(t, load(t, referenceTrial+`reactions: {trigger.explosion: {cue: debris.sparks}}
expect: [{event: cue, id: debris.sparks, tick: 90}, {event: cue, id: explosion.frag, count: 0}]`))
}

func TestAReplayKeepsWhatKeysDidToACinematic(t *testing.T) {
	for _, mode := range []engine.Mode{"", engine.FromShoulder} {
		show := NewShow(load(t, referenceTrial))
		keys := map[units.Tick]engine.Transport{30: engine.Pause, 60: engine.Resume, 90: engine.Skip}
		for show.now.world.Tick < 150 {
			if mode != "" {
				show.Steer(engine.Input{Mode: mode, Move: units.Vec{X: 1000}})
			}
			if do := keys[show.now.world.Tick+1]; do != "" {
				show.Transport(do)
			}
			show.Advance(nil)
		}
		dir := t.TempDir()
		text, err := show.Scene().MarshalReplay(dir, show.Frame())
		if err != nil {
			t.Fatal(err)
		}
		reopen := func(text string) (*Scene, error) {
			if err := os.WriteFile(filepath.Join(dir, "r.yaml"), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			return Load(filepath.Join(dir, "r.yaml"), Options{})
		}
		s, err := reopen(string(text))
		if err != nil {
			t.Fatal(err)
		}
		var story []string
		for e := range s.Log() {
			if e.Event == "cinematic" || e.Event == "door" || e.Event == "replay" {
				story = append(story, fmt.Sprint(e.Tick, " ", e.Result))
			}
		}
		if diff := cmp.Diff([]string{"0 started", "30 paused", "60 resumed", "90 skipped", "90 opened", "90 finished"}, story); diff != "" {
			t.Errorf("mode %q: %s", mode, diff)
		}
		if s, err = reopen(strings.Replace(string(text), "90 skip", "95 skip", 1)); err != nil || s.divergence() == nil || s.divergence().Tick != 90 {
			t.Errorf("a later skip does not diverge at tick 90: %v", err)
		}
		if _, err = reopen(strings.Replace(string(text), "90 skip", "90 rewind", 1)); err == nil || !strings.Contains(err.Error(), "pause, resume or skip") {
			t.Errorf("a damaged line gives %v", err)
		}
	}
}

func TestAReplaysContentHashHasOnlyTheTriggersThatMatter(t *testing.T) {
	hashes := func(text string) string {
		s := load(t, text)
		saved, err := s.MarshalReplay(t.TempDir(), frameAt(s, 0))
		if err != nil {
			t.Fatal(err)
		}
		_, after, _ := strings.Cut(string(saved), "  content:")
		content, _, _ := strings.Cut(after, "inputs:")
		return content
	}
	const awaited = referenceTrial + "  - {when: explosion, do: halt, actor: mara}\n"
	for _, c := range []struct {
		text, old, changed string
		matters            bool
	}{
		{referenceTrial, "frame: 45", "frame: 46", false},
		{referenceTrial, "frame: 90", "frame: 91", true},
		{awaited, "frame: 45", "frame: 46", true},
		{awaited, "0.65", "0.3", false},
		{referenceTrial + "  - {at: 1s, do: stop, name: film}\n", "at: 1s", "at: 2s", true},
	} {
		if differs := hashes(c.text) != hashes(strings.Replace(c.text, c.old, c.changed, 1)); differs != c.matters {
			t.Errorf("from %q to %q: the hash differs is %v", c.old, c.changed, differs)
		}
	}
}
