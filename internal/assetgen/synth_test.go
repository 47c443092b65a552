package main

import (
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

// readSynthPart reads a part of a piece that is one bar of 2 s.
func readSynthPart(t *testing.T, fields string) (*score, *part, error) {
	name := filepath.Join(t.TempDir(), "source.yaml")
	text := "music: {m: {bpm: 120, bars: 1, stems: {s: {loudness: -20, parts: {p: {" + fields + "}}}}}}"
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	all, err := readSources([]string{name})
	if err != nil {
		return nil, nil, err
	}
	s := all[0].Music["m"]
	return s, s.Stems["s"].Parts["p"], nil
}

// channel is one side of a sound.
type channel []float64

func synthesised(t *testing.T, notes, synth string) (left, right channel) {
	t.Helper()
	s, p, err := readSynthPart(t, "notes: '"+notes+"', synth: {"+synth+"}")
	if err != nil {
		t.Fatal(err)
	}
	for frame := range slices.Chunk(p.synthesise(s, 1).Samples, 2) {
		left, right = append(left, float64(frame[0])), append(right, float64(frame[1]))
	}
	return left, right
}

func (x channel) during(from, to float64) channel {
	return x[int(from*units.SampleRate):int(to*units.SampleRate)]
}

// amplitude is exact for a frequency with a whole number of cycles in x.
func (x channel) amplitude(hertz float64) float64 {
	var sum complex128
	for i, v := range x {
		sum += cmplx.Rect(v, 2*math.Pi*hertz*float64(i)/units.SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(x))
}

func (x channel) power() (mean float64) {
	for _, v := range x {
		mean += v * v / float64(len(x))
	}
	return mean
}

// hertz times the rising crossings of zero.
func (x channel) hertz() float64 {
	var rises []float64
	for i := 1; i < len(x); i++ {
		if x[i-1] < 0 && x[i] >= 0 {
			rises = append(rises, float64(i)-x[i]/(x[i]-x[i-1]))
		}
	}
	return units.SampleRate * float64(len(rises)-1) / (rises[len(rises)-1] - rises[0])
}

func TestSynthOvertones(t *testing.T) {
	for _, c := range []struct {
		synth       string
		hertz, want float64 // the amplitude there, against that of A3
	}{
		{"oscillators: [{wave: saw}]", 660, 1.0 / 3},
		{"oscillators: [{wave: triangle}]", 660, 1.0 / 9},
		{"oscillators: [{wave: pulse}]", 440, 0},
		{"oscillators: [{wave: pulse, width: 0.25}]", 440, math.Sqrt2 / 2},
		{"oscillators: [{wave: pulse}], cables: [{from: envelope, to: width, by: -0.25}]", 440, math.Sqrt2 / 2},
		{"oscillators: [{wave: sine}, {wave: sine, pitch: 12, gain: -20dB}]", 440, 0.1},
		{"oscillators: [{wave: sine, ratio: 4, index: 1}]", 1100, 0.4401 / 0.7652}, // Bessel's J1 and J0 of 1
		{"oscillators: [{wave: sine}], fold: 1", 660, 0.0690 / 0.5668},             // J3 and J1 of pi/2
		{"oscillators: [{wave: saw}], cutoff: 2200, q: 8", 2200, 0.8 * 0.99},
		{"oscillators: [{wave: saw}], cutoff: 550, q: 8, cables: [{from: sweep, to: cutoff, points: [2, 2]}]", 2200, 0.8 * 0.99},
		{"oscillators: [{wave: saw}], cutoff: 220, filter: steep", 440, 1.0 / 17},
		{"oscillators: [{wave: saw}], cutoff: 440, filter: highpass", 440, math.Sqrt(17.0 / 8)},
		{"oscillators: [{wave: saw}], cutoff: 440, filter: bandpass, q: 2", 440, math.Sqrt(10) / 2},
	} {
		x, _ := synthesised(t, "A3 . . .", c.synth)
		x = x.during(0.2, 0.45)
		if got := x.amplitude(c.hertz) / x.amplitude(220); !(math.Abs(got-c.want) < 0.003) {
			t.Errorf("{%s} has %.4f at %v Hz, want %.4f", c.synth, got, c.hertz, c.want)
		}
	}
}

func TestSynthDoesNotAlias(t *testing.T) {
	for _, synth := range []string{
		"oscillators: [{wave: saw}]",
		"oscillators: [{wave: pulse, width: 0.1}]",
		"oscillators: [{wave: sine, ratio: 3, index: 6}]",
		"oscillators: [{wave: sine}], fold: 8",
		"oscillators: [{wave: saw}], cutoff: 5000, drive: 12dB",
	} {
		x, _ := synthesised(t, "A6 . . .", synth)
		x = x.during(0.2, 0.45)
		stray := x.power()
		for hertz := 0.0; hertz < units.SampleRate/2; hertz += 1760 {
			stray -= math.Pow(x.amplitude(hertz), 2) / (2 + 2*max(0, 1-hertz)) // an offset counts twice
		}
		if level := 10 * math.Log10(math.Abs(stray)/x.power()); !(level < -60) {
			t.Errorf("{%s} has %.0f dB between its harmonics", synth, level)
		}
	}
}

func TestSynthPitch(t *testing.T) {
	for _, c := range []struct {
		notes, cable string
		at, want     float64
	}{
		{"A4", "", 1, 440},
		{"A4 /E5", "", 0.9, 440},
		{"A4 /E5", "", 1, 538.6},
		{"A4 /E5", "", 1.1, 659.3},
		{"A4", "{from: sweep, to: pitch, by: 12, points: [0, 2]}", 1, 880},
		{"A4", "{from: sweep, to: pitch, by: 12, points: [0, 1], beats: 3}", 1.75, 493.9},
		{"A4", "{from: lfo, to: pitch, by: 12, rate: 0.5}", 1.5, 220},
		{"A4", "{from: envelope, to: pitch, by: 24, decay: 0.5s, sustain: 0.5}", 1, 880},
		{"C5", "{from: key, to: pitch, by: -3}", 1, 440},
	} {
		x, _ := synthesised(t, c.notes, "oscillators: [{wave: sine}], cables: ["+c.cable+"]")
		if got := x.during(c.at-0.006, c.at+0.006).hertz(); !(math.Abs(got/c.want-1) < 0.005) {
			t.Errorf("%s with [%s] is at %.1f Hz after %v s, want %v", c.notes, c.cable, got, c.at, c.want)
		}
	}
}

func TestSynthNotesLastAsWritten(t *testing.T) {
	x, _ := synthesised(t, ". A4 - .", "oscillators: [{wave: sine}], decay: 0.2s, sustain: 0.5, release: 0.3s")
	if x.during(0, 0.499).power() != 0 || x.during(1.802, 3).power() != 0 {
		t.Error("it sounds before the note or after its release")
	}
	held := x.during(1.4, 1.5).amplitude(440)
	if top := slices.Max(x); math.Abs(held/top-0.5) > 0.02 {
		t.Errorf("it holds at %.3f after a peak of %.3f", held, top)
	}
	if fall := decibels(x.during(1.5875, 1.6125).amplitude(440) / held); math.Abs(fall+20) > 0.5 {
		t.Errorf("a third of the way through its release it is at %.1f dB", fall)
	}
}

func TestUnisonSpreadsDetunedCopies(t *testing.T) {
	left, right := synthesised(t, "A4", "oscillators: [{wave: sine, unison: 2, detune: 100, spread: 1}]")
	if l, r := left.during(0.5, 1).hertz(), right.during(0.5, 1).hertz(); math.Abs(l-415.3) > 0.1 || math.Abs(r-466.2) > 0.1 {
		t.Errorf("the left is at %.1f Hz and the right at %.1f", l, r)
	}
}

func TestDelayAlternatesInTime(t *testing.T) {
	left, right := synthesised(t, "A3 . . . . . . .", "oscillators: [{wave: sine}], delay: {beats: 1, gain: -20dB, feedback: 0.5, tone: 20000}")
	dry := left.during(0.1, 0.2).amplitude(220)
	for beat, want := range [][2]float64{{1, 1}, {0.1, 0}, {0, 0.05}, {0.025, 0}} {
		for side, x := range []channel{left, right} {
			at := float64(beat) / 2
			if got := x.during(at+0.1, at+0.2).amplitude(220) / dry; math.Abs(got-want[side]) > 0.001 {
				t.Errorf("side %d has %.3f on beat %d, want %v", side, got, beat+1, want[side])
			}
		}
	}
}

func TestSynthMistakes(t *testing.T) {
	for synth, want := range map[string]string{
		"oscillators: []": "needs an oscillator",
		"oscillators: [{wave: saw}], cables: [{from: sweep, to: pan, points: [1]}]": "two points or more",
		"oscillators: [{wave: saw}], cables: [{from: lfo, to: colour}]":             "colour",
		"oscillators: [{wave: saw, ratio: 2}]":                                      "only a sine",
	} {
		if _, _, err := readSynthPart(t, "notes: A3, synth: {"+synth+"}"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("{%s} gives %v, want %q", synth, err, want)
		}
	}
}
