package main

import (
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/v4preview/v4preview/internal/gputest"
)

func TestEachShowcaseIsAtBroadcastLoudness(t *testing.T) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		gputest.Skip(t, "needs ffmpeg, which make test installs")
	}
	summary := regexp.MustCompile(`(?s)Summary:.*I: +(\S+) LUFS.*Peak: +(\S+) dBFS`)
	for _, scene := range []string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"} {
		t.Run(scene, func(t *testing.T) {
			t.Parallel()
			wav := filepath.Join(t.TempDir(), "mix.wav")
			if out, err := exec.Command("v4preview", "record", "builtin/"+scene, "-o", wav).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			out, err := exec.Command("ffmpeg", "-nostdin", "-i", wav, "-af", "ebur128=peak=true:framelog=verbose", "-f", "null", "-").CombinedOutput()
			found := summary.FindSubmatch(out)
			if err != nil || found == nil {
				t.Fatalf("%v: %s", err, out)
			}
			loudness, _ := strconv.ParseFloat(string(found[1]), 64) // 0 for what is not a number, which fails
			peak, _ := strconv.ParseFloat(string(found[2]), 64)
			if math.Abs(loudness+23) > 3 || peak > -1 {
				t.Errorf("%v LUFS and %v dBTP; want -23 within 3, and -1 at the most", loudness, peak)
			}
			if scene == "tactical" { // the widest in range, and the only one that reaches the limiter
				auditAgrees(t, scene, loudness, peak)
			}
		})
	}
}

func auditAgrees(t *testing.T, scene string, loudness, peak float64) {
	out, err := exec.Command("v4preview", "audit", "builtin/"+scene, "--only", "loudness").CombinedOutput()
	found := regexp.MustCompile(`\((\S+) LUFS, (\S+) dBTP\)`).FindSubmatch(out)
	if err != nil || found == nil {
		t.Fatalf("%v: %s", err, out)
	}
	for i, want := range []float64{loudness, peak} {
		if got, _ := strconv.ParseFloat(string(found[i+1]), 64); math.Abs(got-want) > 0.15 {
			t.Errorf("audit gives %s, and ffmpeg %v LUFS and %v dBTP", found[0], loudness, peak)
		}
	}
}
