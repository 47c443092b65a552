package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

func TestASectionIsLaidAtItsBarAndFadedByThePiecesClock(t *testing.T) {
	piece := &score{BPM: 120, Beats: 4, Bars: 4}
	sec := section{Bar: 2, Fade: &fade{From: 3 * units.Second, To: 5 * units.Second}}
	mix, take := piece.blank(), stereo(10*units.Second)
	for i := range take.Samples {
		take.Samples[i] = 1
	}
	sec.lay(mix, take, piece)
	for at, want := range map[units.Time]float32{0: 0, 2*units.Second - 1: 0, 2 * units.Second: 1, 3 * units.Second: 1, 4 * units.Second: 0.5, 5 * units.Second: 0} {
		if got := mix.Samples[2*at]; got != want {
			t.Errorf("at %v it is %v, want %v", at, got, want)
		}
	}
}

func TestSectionsThatDoNotFitAreRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "s.yaml")
	const text = `music: {m: {bpm: 120, bars: 4, stems: {s: {loudness: -24, sections: {
  late: {bar: 4, loudness: -24, parts: {a: {notes: C4 | D4}}},
  odd: {bar: 1, loudness: -24, parts: {a: {notes: C4 | D4}, b: {notes: C4 | D4 | E4}}},
  gone: {bar: 3, loudness: -24, fade: {from: 1s, to: 2s}, parts: {a: {notes: C4}}}}}}}}`
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := readSources([]string{file})
	for _, want := range []string{"late runs to bar 5, and the piece has 4", "a has 2 bars, which do not go evenly into 3", "its section's start at 4"} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q is not in %v", want, err)
		}
	}
}

// The tour is cut to these times.
func TestTheToursScoreHitsItsCuts(t *testing.T) {
	c := decoded(t, builtIn[audio.Music](t, "music").Get("tour").Layers["score"].File)
	level := func(from, to float64) float64 {
		return decibels(rms(c.Samples[2*int(from*units.SampleRate) : 2*int(to*units.SampleRate)]))
	}
	checkHit := func(at, leastdB float64) {
		if rise := level(at, at+0.12) - level(at-0.13, at-0.01); rise < leastdB {
			t.Errorf("at %g s it rises by %.1f dB", at, rise)
		}
	}
	for _, at := range []float64{8, 18, 28, 38, 48, 58, 68, 82} {
		checkHit(at, 12)
	}
	for at := 69.0; at < 76; at++ {
		checkHit(at, 4)
	}
	for at := 76.0; at <= 81; at += 0.5 {
		checkHit(at, 4)
	}
	if breath, end := level(81.5, 81.95), level(89.8, 90); breath > -50 || end > -90 {
		t.Errorf("the breath is at %.0f dB, and the end that loops at %.0f", breath, end)
	}
	if peak := decibels(math.Max(float64(slices.Max(c.Samples)), -float64(slices.Min(c.Samples)))); peak > -4 {
		t.Errorf("it peaks at %.1f dB, which leaves no room for gunfire", peak)
	}
}
