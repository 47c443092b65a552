package presentation

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/testtone"
)

func TestExpectationsOfLevels(t *testing.T) {
	tone := filepath.Join(t.TempDir(), "tone.wav")
	if err := testtone.Write(tone, 1000, Second); err != nil {
		t.Fatal(err)
	}
	// The tone peaks at -12.04 - 6 dB. Its RMS is 3.01 below that, and 3.01 lower again over a stretch that it half fills.
	cases := [][2]string{
		{"{level: sfx, from: 1s, to: 2s, near: -21.05 dB, within: 0.05dB}", ""},
		{"{level: master, at: 1.5s, near: -21.05, within: 0.05}", ""},
		{"{level: sfx, from: 0s, to: 2s, near: -24.06, within: 0.05}", ""},
		{"{peak: SFX, near: -18.04, within: 0.05}", ""},
		{"{level: music, below: -90}", ""},
		{"{peak: sfx, to: 1s, below: -90}", ""},
		{"{level: sfx, at: 1.5s, below: -30dB}", "the level of sfx is -21.05 dB at 1.5s (90t); expected below -30 dB"},
	}
	text := fmt.Sprintf("cell: stealth\nduration: 3s\nsounds: {hum: {file: %q, bus: sfx, gain: -6dB}}\nscript: [{at: 1s, do: sound, id: hum}]\nexpect:\n", tone)
	scene := text
	for _, c := range cases {
		scene += "  - " + c[0] + "\n"
	}
	for i, got := range load(t, scene).Check() {
		if got.Failure != cases[i][1] {
			t.Errorf("%s\n got %q\nwant %q", cases[i][0], got.Failure, cases[i][1])
		}
	}
	for expect, want := range map[string]string{
		"{level: sfx, is: -20}":      "never exact",
		"{level: sfx}":               "say what the level must be",
		"{level: sfx, above: -200}":  "could not fail",
		"{peak: sfx, below: -200}":   "could not hold",
		"{level: musik, below: -20}": `did you mean "music"?`,
	} {
		if _, got := tryLoad(t, text+"  - "+expect, Options{}); !strings.HasPrefix(got, "s.yaml:6:") || !strings.Contains(got, want) {
			t.Errorf("%s\n got %s\nwant %s", expect, got, want)
		}
	}
}
