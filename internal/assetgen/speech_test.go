package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

func TestEveryRecordingIsOfItsSubtitleAndCurrent(t *testing.T) {
	all, err := readSources([]string{filepath.Join("../..", sourceDir, "speech.yaml")})
	if err != nil {
		t.Fatal(err)
	}
	lines, err := all[0].Speech.script()
	if err != nil {
		t.Fatal(err)
	}
	pack := filepath.Join("../..", packDir)
	for _, l := range lines {
		if !l.recorded(pack) {
			t.Errorf("%s was not made from %q as the speech source now directs; run assetgen", l.file, l.subtitle)
		}
	}
	if files, _ := filepath.Glob(filepath.Join(pack, "*/voice/*")); len(files) != len(lines) {
		t.Errorf("the pack has %d recordings for %d lines", len(files), len(lines))
	}
	reworded := lines[0]
	if reworded.subtitle += "?"; reworded.recorded(pack) {
		t.Error("a reworded line passes for recorded")
	}
}

func TestTheCastIsFullAndItsLinesAreShortAndClean(t *testing.T) {
	barks, count := builtIn[audio.Bark](t, "barks"), map[string]int{}
	for _, id := range barks.IDs {
		// A cell's voices call out over the action, again and again. Dialogue is written for its scene, and can take its time.
		bark, longest, widest := barks.Get(id), 4*units.Second, 60
		if bark.Bus == "dialogue" {
			longest, widest = 6*units.Second, 70
		} else {
			count[bark.Speaker]++
		}
		for _, take := range bark.Takes() {
			t.Run(filepath.Base(take.File.File.Name), func(t *testing.T) {
				c := decoded(t, take.File)
				if c.Length() > longest || len(take.Text) > widest || c.Channels != 1 {
					t.Errorf("it has %v, %d characters and %d channels", c.Length(), len(take.Text), c.Channels)
				}
				checkLevels(t, c)
				checkEnd(t, c)
			})
		}
	}
	for speaker, lines := range count {
		if lines < 12 || len(count) < 8 {
			t.Errorf("%s, one of %d speakers, has %d barks", speaker, len(count), lines)
		}
	}
}

func TestTheLongestNameInTheCastSpeaks(t *testing.T) {
	s := speech{Cast: map[string]role{"trial": {Voice: "awb"}, "trial.witness": {Voice: "slt"}}}
	for id, want := range map[string]string{"trial.witness.enter": "slt", "trial.usher.call": "awb", "trial.witness": "awb", "trials.open": "", "trial": ""} {
		if r, found := s.speakerOf(id); r.Voice != want || found != (want != "") {
			t.Errorf("%s is said by %q, want %q", id, r.Voice, want)
		}
	}
}

func TestAPlainTuneFollowsStressAndPunctuation(t *testing.T) {
	const isHeThere, whoIsThere = "pau ih1 z pau hh iy1 pau dh eh1 r pau", "pau hh uw1 pau ih1 z pau dh eh1 r pau"
	for _, c := range []struct{ text, stresses, want string }{
		{"Is he there?", isHeThere, "[{[0] 1} {[0] 1} {[0 1.5 7] 1}]"},
		{"Who is there?", whoIsThere, "[{[3 4.5] 1} {[2] 1} {[4 5.5 -2] 1.2}]"},
		{"Is he, there.", isHeThere, "[{[0] 1} {[2.5 3 1] 1} {[2 2.5 -3.5] 1}]"},
		{"Reloading.", "pau r iy l ow1 d ih ng pau", "[{[0] 1} {[2 2.5] 1} {[-1.7 -3.5] 1}]"},
	} {
		got, err := plainTune(c.text, c.stresses)
		if printed := fmt.Sprintf("%.3g", got); printed != c.want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", c.text, printed, err, c.want)
		}
	}
	if _, err := plainTune("Is he?", isHeThere); !strings.Contains(fmt.Sprint(err), "for 2 words") {
		t.Errorf("stresses for other words gave %v", err)
	}
}
