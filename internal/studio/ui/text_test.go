package ui_test

import (
	"testing"

	"github.com/v4preview/v4preview/internal/studio/ui"
)

func TestASentenceLeavesNamesAsTheyAreTyped(t *testing.T) {
	for clause, want := range map[string]string{
		"its priority is 62": "Its priority is 62", "played, at once": "Played, at once", "": "",
		"mara is dead": "mara is dead", "mara's turn": "mara's turn", "hud.noise is 0": "hud.noise is 0", "wing#2 fell": "wing#2 fell",
	} {
		if got := ui.Sentence(clause, "mara"); got != want {
			t.Errorf("%q becomes %q; want %q", clause, got, want)
		}
	}
}
