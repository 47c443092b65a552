package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/units"
)

// A new user opens a cell, finds out why a bark did not play, changes its cooldown in the file, and hears it.
func TestANewUserMendsABark(t *testing.T) {
	const heardAbove, unheardBelow = 0.3, 0.15 // among the rain and the music, the line's likeness is about 0.55, and 0.06 without it
	d := newDesktop(t)
	d.startSound()
	editor, opened := filepath.Join(d.dir, "subl"), filepath.Join(d.dir, "opened")
	d.check(os.WriteFile(editor, []byte("#!/bin/sh\necho \"$@\" >opened\n"), 0o777))
	d.env = append(d.env, "VISUAL="+editor)
	recording, err := os.ReadFile("../../assets/pack/stealth/voice/mara.moving.ogg")
	d.check(err)
	line, err := clip.Decode(recording)
	d.check(err)

	u := d.newUser("--size", "480x270")
	for _, label := range []string{"Got it", "Cells", "Stealth", "Pier Nine, night"} {
		u.clicks(label)
	}
	u.until("the scene to play", func(s *sight) bool { return s.Playhead > 0 })
	u.xdotool("key", "space")
	u.reads("Barks")

	const refusal = "bark mara.moving cooling_down"
	u.clicks(refusal)
	bark := u.reads("its cooldown of 10s").Playhead
	if alike := likeness(u.listens(bark), line); alike == 0 || alike > unheardBelow {
		t.Fatalf("want sound without the line, which was refused, but its likeness is %.2f", alike)
	}

	u.clicks(refusal)
	u.until("the playhead to go back", func(s *sight) bool { return s.Resting && s.Playhead == bark })
	u.clicks("Change it in a copy")
	var place []byte
	d.await("the editor", func() bool {
		place, _ = os.ReadFile(opened)
		return strings.HasSuffix(string(place), "\n")
	})
	file, _, _ := strings.Cut(string(place), ":")
	u.until("the copy to be loaded", func(s *sight) bool { return s.Resting && s.Reloads > 0 })
	text, err := os.ReadFile(file)
	d.check(err)
	d.check(os.WriteFile(file+"~", []byte(strings.Replace(string(text), "cooldown: 10s", "cooldown: 2s", 1)), 0o666))
	d.check(os.Rename(file+"~", file))

	if now := u.reads("played was cooling_down").Playhead; now != bark {
		t.Fatalf("the playhead has moved from %v to %v", units.Time(bark), units.Time(now))
	}
	// A host that freezes every process breaks any sound. A fault of ours breaks it each time.
	for tries := 3; ; tries-- {
		alike := likeness(u.listens(bark), line)
		if alike > heardAbove {
			break
		}
		if t.Logf("the line's likeness is only %.2f", alike); tries == 1 {
			t.Fatal("want it heard")
		}
		for at := u.latest.Load().Playhead; at > bark; {
			u.xdotool("key", "Left")
			at = u.until("a jump back", func(s *sight) bool { return s.Resting && s.Playhead < at }).Playhead
		}
	}
	u.xdotool("key", "q")
	if said := underrunWarning.ReplaceAllString(d.finish(u.program, success), ""); said != "Wrote stealth.yaml\n" {
		t.Errorf("it said: %s", said)
	}
}

// listens plays on from a pause until well after a show time, and returns all that the sound server was given.
func (u *user) listens(past int64) []float32 {
	u.t.Helper()
	u.awaitGain("silence", 0)
	before := len(u.heard(units.Never))
	u.xdotool("key", "space")
	u.until("it to play on", func(s *sight) bool { return s.Playhead > past+int64(1200*units.Millisecond) })
	u.xdotool("key", "space")
	u.until("a pause", func(s *sight) bool { return s.Resting })
	u.awaitGain("the capture to catch up", 0)
	return u.heard(units.Never)[before:]
}

// likeness returns the best correlation of a line with any stretch of some stereo sound: 1 for the line alone, at any level.
func likeness(sound []float32, line *clip.Clip) (best float64) {
	const rate = 8000 // which keeps the pitch and the vowels
	thin := func(samples []float32, perSecond int) (rises []float64) {
		var last float64
		for i := range len(samples) * rate / perSecond {
			var sum float64
			for _, v := range samples[i*perSecond/rate : (i+1)*perSecond/rate] {
				sum += float64(v)
			}
			rises, last = append(rises, sum-last), sum // so that the music's bass counts for little
		}
		return rises
	}
	dot := func(a, b []float64) (sum float64) {
		for i, v := range a {
			sum += v * b[i]
		}
		return sum
	}
	all, wanted := thin(sound, 2*units.SampleRate), thin(line.Unpacked().Samples, line.Channels*line.Rate)
	power := dot(wanted, wanted)
	for ; len(all) >= len(wanted); all = all[1:] {
		best = max(best, dot(wanted, all)/math.Sqrt(power*dot(all[:len(wanted)], all)+1e-9))
	}
	return best
}
