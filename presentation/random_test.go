package presentation

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/scenetest"
	"github.com/v4preview/v4preview/presentation/audio"
)

// loudScene is a random scene with slow motion, and audio content at the ends of its ranges.
func loudScene(t *rapid.T) string {
	return scenetest.Scene(t, "stealth") + fmt.Sprintf(`  - {when: footstep, times: 9, do: slowmo, to: 0.05, in: 0.05s, hold: 0.1s}
  - {every: 0.7s, do: sound, id: shot.rifle, actor: a1, volume: 16, as: loud}
  - {every: 1.1s, do: stop, name: loud}
  - {every: 0.9s, do: bark, id: mara.inside, actor: a0}
sounds: {shot.rifle: {%s}, step.concrete: {%s}}
barks: {mara.inside: {%s}}
ducks: {sfx-under-callout: {critical: false, %s}}
`, scenetest.Extremes[audio.Sound](t), scenetest.Extremes[audio.Sound](t), scenetest.Extremes[audio.Bark](t), scenetest.Extremes[audio.Duck](t, "bus", "under"))
}

func TestAnySceneSoundsWholeAndUnderTheCeiling(t *testing.T) {
	const ceiling = 0.8913 // -1 dB
	seeds := 24
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		text := rapid.Custom(loudScene).Example(seed)
		s := load(t, text)
		sound, bare := rest(NewShow(s)), engine.NewWorld(s.Scene)
		for !bare.Ended() {
			bare.Step()
		}
		switch over := slices.IndexFunc(sound, func(v float32) bool { return math.IsNaN(float64(v)) || max(v, -v) > ceiling }); {
		case over >= 0:
			t.Errorf("sample %d is %g in\n%s", over, sound[over], text)
		case Time(len(sound)) != 2*s.Outline().Length:
			t.Errorf("%d samples were played of %d frames in\n%s", len(sound), s.Outline().Length, text)
		case bare.Hash() != finalHash(s):
			t.Errorf("the presentation changed the hash of\n%s", text)
		}
	}
}
