package patch

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/seed"
)

func TestRefusalsNameThePlaceAndCause(t *testing.T) {
	seventeen := "[" + strings.Repeat("100, ", 17) + "]"
	layer := func(fields string) string { return "length: 1s\nlayers: [{" + fields + "}]" }
	for text, cause := range map[string]string{
		"layers: [{}]\nlength: 31s":                                "30s",
		"length: 1s\nlayers: []":                                   "from 1 to 24 layers, not 0",
		"length: 1s\nlayers: [" + strings.Repeat("{}, ", 25) + "]": "not 25",
		"length: 30s\nvariants: 3\nlayers: [{}]":                   "3 variants of 30s",
		layer("decay: 1s, repeat: {times: 2000}"):                  "fewer or shorter strikes",
		layer("repeat: {times: 2}"):                                "needs a decay or a hold",
		layer("fm: {}"):                                            "write wave: sine",
		layer("wave: saw, width: 0.2"):                             "write wave: square",
		layer("pan: 1"):                                            "stereo: true",
		layer("swell: 1"):                                          "two levels or more",
		layer("comb: {pitch: []}"):                                 "values, not 0",
		layer("crush: {rate: " + seventeen + "}"):                  "17 values",
		layer("decay: 1ms, repeat: {times: 2, notes: [0, 4, 7]}"):  "3 notes for 2 strikes",
		layer("decay: 1ms, repeat: {accents: [1, 0]}"):             "2 accents for 1 strikes",
		layer("at: 1s"):                                            "starts at 1s",
		layer("pitch: []"):                                         "pitch needs a value",
		layer("pitch: [100, 0]"):                                   "20000",
		layer("q: .nan"):                                           "nan",
		layer("wave: sin"):                                         "sine",
		layer("lowpass: " + seventeen):                             "17 values; the limit is 16",
		layer("ring: {modes: " + seventeen + "}"):                  "modes, not 17",
		layer("ring: {modes: []}"):                                 "modes, not 0",
	} {
		_, err := decode(text)
		if err == nil || !strings.Contains(err.Error(), "p.yaml:2:") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want an error on line 2 with %q", text, err, cause)
		}
	}
}

// some draws a subset of fields, each written as "key=choice|choice", favouring the ends of their ranges.
func some(t *rapid.T, fields ...string) string {
	var text string
	for _, field := range fields {
		if key, choices, _ := strings.Cut(field, "="); rapid.Bool().Draw(t, key) {
			text += key + ": " + rapid.SampledFrom(strings.Split(choices, "|")).Draw(t, key) + ", "
		}
	}
	return text
}

func extremePatch(t *rapid.T) string {
	const times, cutoffs = "=0s|0.02ms|5ms|30s", "=10|20000|[10, 20000, 10, 20000]|[]"
	var layers string
	for range rapid.IntRange(1, 3).Draw(t, "layers") {
		layers += "{" + some(t, "wave=sine|sine, fm: {ratio: 32, index: 20, decay: 0.02ms}|sine, fm: {ratio: 0.01}|triangle|saw|square, width: 0.02|pink|brown|crackle|click", "pitch=1|20000|[1, 20000]",
			"gain=-80dB|20dB", "at=9.9ms", "attack"+times, "hold"+times, "decay"+times, "glide"+times,
			"lowpass"+cutoffs, "highpass"+cutoffs, "bandpass"+cutoffs, "q=0.3|40", "drive=40dB", "vary=2",
			"tremolo={rate: 0.05, depth: 1}|{rate: 2000, random: true}",
			"swell=[0, 1, 0]|[0, 0]", "vibrato={rate: 200, depth: 24}|{rate: 0.05, random: true}", "crush={bits: 2}|{rate: [50, 20000]}",
			"comb={pitch: [0.5, 8000, 0.5], decay: 10s, tone: 20000}|{pitch: 8000, decay: 1ms, tone: 100}",
			"ring={modes: [20, 20000], decay: 10s, damping: 2}|{modes: [20000, 20], decay: 1ms}",
			"repeat={over: 30s, scatter: 1}|{times: 20, bunch: 0.25, fade: 40dB}|{times: 3, over: 30s, bunch: 4}|{times: 2, notes: [48, -48], accents: [0, 1]}") + "}, "
	}
	return fmt.Sprintf("{length: %dms, %slayers: [%s]}", rapid.IntRange(10, 150).Draw(t, "length"),
		some(t, "stereo=true", "loose=0.5", "peak=-60dB|0dB", "drive=40dB", "room={decay: 50ms, size: 4, tone: 200}|{gain: 20dB, decay: 10s, size: 0.2}"), layers)
}

func TestAnyAcceptedPatchIsBoundedAndRepeatable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, s, loop := extremePatch(t), seed.Seed(rapid.Uint64().Draw(t, "seed")), rapid.Bool().Draw(t, "loop")
		p, err := decode(text)
		if err != nil {
			t.Skip(err)
		}
		c := p.Render(s, loop)
		if c.Length() != p.Length() {
			t.Fatalf("%s lasts %v", text, c.Length())
		}
		if top := peak(c.Samples); top != 0 && !(math.Abs(top/p.Peak.Linear()-1) < 1e-5) {
			t.Fatalf("%s peaks at %v", text, top)
		}
		if last := c.Samples[len(c.Samples)-1]; !loop && last != 0 {
			t.Fatalf("%s ends on %v", text, last)
		}
		if !slices.Equal(c.Samples, p.Render(s, loop).Samples) {
			t.Fatalf("%s gave two takes from one seed", text)
		}
	})
}
