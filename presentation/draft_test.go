package presentation

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

// dressed returns the text of a scene.
func dressed(t *testing.T) string {
	t.Helper()
	tune := filepath.Join(t.TempDir(), "tune.wav")
	if err := testtone.Write(tune, 330, Second*7/10); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf(`cell: stealth
duration: 12s
actors: [{id: p, pos: [3, 3]}]
sounds: {beep: {patch: {length: 2s, layers: [{wave: sine}]}, gain: -3dB}}
cues: {glow: {like: debris.sparks, scale: 1}}
music: {tune: {bpm: 120, layers: {pad: {file: %q}}}}
script:
  - {at: 0s, do: music, id: tune, layers: [pad]}
  - {at: 1s, do: cue, id: glow, pos: [4, 3, 1], for: 10s}
  - {at: 8.5s, do: sound, id: beep}
`, tune)
}

const draftedAt = 9*Second + 7*units.Millisecond

// sought returns a new show of a scene at draftedAt.
func sought(s *Scene) *Show {
	show := NewShow(s)
	show.Seek(draftedAt)
	return show
}

func TestADraftSeeksAtOnceAndPlaysTheEdit(t *testing.T) {
	heard := func(show *Show) []float32 {
		samples := make([]float32, Second)
		return samples[:show.Read(samples)]
	}
	text := dressed(t)
	last := sought(load(t, text))
	for _, edit := range [][2]string{ // each is a draft of the last draft
		{"gain: -3dB", "gain: -9dB"},
		{"scale: 1", "scale: 3"},
		{"script:", "buses: {sfx: {gain: -6dB}}\nducks: {mine: {bus: music, under: sfx, gain: -9dB}}\nscript:"},
	} {
		text = strings.Replace(text, edit[0], edit[1], 1)
		next := load(t, text)
		draft := next.Draft(last.Scene(), last.Frame())
		if draft == nil {
			t.Fatalf("%s: there is no draft", edit[1])
		}
		show := NewShow(draft)
		if n := ticksRun(show, draftedAt); n != 180 {
			t.Errorf("%s: the draft ran %d ticks", edit[1], n)
		}
		exact, before := sought(next), sought(last.Scene())
		seen, sound := particlesOf(show.Frame()), heard(sought(draft))
		if len(seen) == 0 || !slices.Equal(seen, particlesOf(exact.Frame())) || !slices.Equal(sound, heard(exact)) {
			t.Errorf("%s: the draft is not as a fresh load", edit[1])
		}
		if slices.Equal(seen, particlesOf(before.Frame())) && slices.Equal(sound, heard(before)) {
			t.Errorf("%s: the draft is as it was", edit[1])
		}
		last = show
	}
}

func TestThereIsNoDraftOfOtherEdits(t *testing.T) {
	text := dressed(t)
	old := load(t, text)
	seen := sought(old).Frame()
	for _, edit := range [][2]string{
		{"[3, 3]", "[3, 4]"}, {"at: 8.5s", "at: 8s"}, {"bpm: 120", "bpm: 90"},
		{"script:", "kinds: {operative: {health: 7}}\nscript:"},
	} {
		if load(t, strings.Replace(text, edit[0], edit[1], 1)).Draft(old, seen) != nil {
			t.Errorf("there is a draft of %s", edit[1])
		}
	}
	if load(t, text, "quality=console").Draft(old, seen) != nil {
		t.Error("there is a draft of a setting")
	}

	switched := sought(load(t, text+"tiers: {mine: {like: console}}"))
	if _, err := switched.SetQuality("mine", 60); err != nil {
		t.Fatal(err)
	}
	if old.Draft(switched.Scene(), switched.Frame()) != nil {
		t.Error("there is a draft with input that names a tier which has gone")
	}
}
