package audio_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/audio"
)

const ranks = `
barks:
	low: {file: half.wav, text: Low, priority: 20, cooldown: 9s}
	plain: {file: half.wav, text: Plain}
	other: {file: quiet.wav, text: Other}
	callout: {file: quiet.wav, critical: true}
	high: {file: quiet.wav, text: High, priority: 90, radius: 10}
`

func ranksRig(t *testing.T) *rig {
	return newRig(t, ranks, files{"half.wav": flat(0.5, second), "quiet.wav": flat(0, second)})
}

func (r *rig) say(request audio.Request) {
	request.Volume = 1
	r.state.Bark(r.now(), request)
}

func TestABarkIsRefusedWhileAHigherOneIsHeard(t *testing.T) {
	r := ranksRig(t)
	r.bark("high")
	r.bark("low")
	r.run(second - units.TickLength)
	r.bark("low")
	r.run(second)
	r.bark("low") // a refusal began no cooldown, and a subtitle that lingers outranks nothing
	r.bark("plain")
	r.bark("other")
	r.wantLog(t, "bark", "0s high played", "0s low outranked", "0.983s low outranked", "1s low played", "1s plain played", "1s other played")
	if want := "its priority is 20, and high, of priority 90, is being heard for another 1s"; r.log[1].Why != want {
		t.Errorf("the reason is %q, want %q", r.log[1].Why, want)
	}
}

func TestABarkOutOfHearingOutranksAndCutsOffNothing(t *testing.T) {
	r := ranksRig(t)
	r.mara = units.Vec{X: 10 * units.Metre}
	r.say(audio.Request{ID: "low", Yields: true})
	r.say(audio.Request{ID: "high", Actor: "mara", Distance: r.mara.X})
	r.run(500 * ms)
	r.bark("plain")
	r.mara.X = units.Metre
	r.run(600 * ms)
	r.bark("plain")
	r.wantLog(t, "bark", "0s low played", "0s high played", "0.5s low interrupted", "0.5s plain played", "0.6s plain outranked")
}

func TestARemarkYieldsToItsEquals(t *testing.T) {
	r := ranksRig(t)
	r.say(audio.Request{ID: "plain", Yields: true})
	r.say(audio.Request{ID: "other", Yields: true})
	r.bark("other")
	r.wantLog(t, "bark", "0s plain played", "0s other outranked", "0s plain interrupted", "0s other played")
}

func TestARemarkLeavesABreathAndACalloutDoesNot(t *testing.T) {
	r := ranksRig(t)
	r.bark("plain")
	r.run(1500*ms - units.TickLength)
	r.say(audio.Request{ID: "other", Yields: true})
	r.run(1500 * ms)
	r.say(audio.Request{ID: "other", Yields: true})
	r.run(2500 * ms)
	r.say(audio.Request{ID: "callout", Yields: true})
	r.wantLog(t, "bark", "0s plain played", "1.483s other outranked", "1.5s other played", "2.5s callout played")
}

func TestDeathCutsOffARemarkButNotLastWords(t *testing.T) {
	r := ranksRig(t)
	r.say(audio.Request{ID: "plain", Actor: "mara", Yields: true})
	r.state.Died(r.now(), "ivo")
	r.run(100 * ms)
	r.state.Died(r.now(), "mara")
	r.say(audio.Request{ID: "other", Actor: "mara"})
	r.state.Died(r.now(), "mara")
	r.wantLog(t, "bark", "0s plain played", "0.1s plain interrupted", "0.1s other played")
	if i := slices.IndexFunc(r.log, func(e trace.Entry) bool { return e.Result == "interrupted" }); !strings.HasPrefix(r.log[i].Why, "the death of mara") {
		t.Errorf("the reason is %q", r.log[i].Why)
	}
}

func TestAnActorCutsOffTheirOwnLineUnderAFade(t *testing.T) {
	r := ranksRig(t)
	r.say(audio.Request{ID: "plain", Actor: "ivo"})
	r.run(500 * ms)
	r.say(audio.Request{ID: "other", Actor: "ivo"})
	left, _ := r.heard(second)
	near(t, "before the cut", left[499*ms], 0.5, 1e-6)
	near(t, "halfway through the fade", left[530*ms], 0.25, 1e-3)
	near(t, "after it", peak(left[560*ms:]), 0, 1e-6)
	near(t, "the steepest step", steepest(left[ms:]), 0, 1e-3)
	r.wantLog(t, "bark", "0s plain played", "0.5s plain interrupted", "0.5s other played")
}

// saying plays a bark once for each seed, and returns each time's subtitle and the value of its flat file.
func saying(library *audio.Library, id string, seeds []uint64) (said []string) {
	r := rigOn(library)
	for _, sd := range seeds {
		start := r.time()
		r.say(audio.Request{ID: id, Seed: seed.Seed(sd)})
		r.run(start + 50*ms)
		shown := r.state.AppendSubtitles(nil, start)
		said = append(said, fmt.Sprintf("%s %.1f", shown[len(shown)-1].Text, r.out[2*(start+audio.Lookahead+10*ms)]))
	}
	return said
}

func takeFiles() files {
	return files{"1.wav": flat(0.1, 20*ms), "2.wav": flat(0.2, 20*ms), "3.wav": flat(0.3, 20*ms)}
}

func TestVariantsNeverRepeatAndKeepTheirSubtitles(t *testing.T) {
	library, err := load(t, "barks: {a: {text: A, variants: [{file: 1.wav}, {file: 2.wav, text: B}, {file: 3.wav, text: C}]}}", takeFiles())
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		said := saying(library, "a", rapid.SliceOfN(rapid.Uint64(), 2, 6).Draw(t, "seeds"))
		for i, s := range said {
			if !slices.Contains([]string{"A 0.1", "B 0.2", "C 0.3"}, s) || (i > 0 && s == said[i-1]) {
				t.Fatalf("it said %q", said)
			}
		}
	})
}

func TestTheLastOfFileTextAndVariantsDecides(t *testing.T) {
	const bases = `
barks:
	one: {file: 1.wav, text: A}
	worded: {variants: [{file: 1.wav, text: A}, {file: 2.wav, text: B}]}
	alike: {text: A, variants: [{file: 1.wav}, {file: 2.wav}]}
	relisted: {like: one, variants: [{file: 2.wav}]}
	mine: `
	for entry, want := range map[string]string{
		"{like: worded, gain: 0dB}":                             "A 0.1, B 0.2",
		"{like: worded, file: 3.wav}":                           "A 0.3",
		"{like: worded, text: X}":                               "X 0.1",
		"{like: worded, file: 3.wav, text: X}":                  "X 0.3",
		"{like: alike, text: X}":                                "X 0.1, X 0.2",
		"{like: one, variants: [{file: 2.wav}, {file: 3.wav}]}": "A 0.2, A 0.3",
		"{like: relisted, file: 3.wav}":                         "A 0.3",
		"{file: 1.wav, text: A, variants: [{file: 2.wav}]}":     "A 0.1, A 0.2",
		"{like: guard.spotted, file: 3.wav, cooldown: 0s}":      "Intruder! In the yard! 0.3",
	} {
		library, err := load(t, bases+entry, takeFiles())
		if err != nil {
			t.Fatal(err)
		}
		said := saying(library, "mine", []uint64{1, 2, 3, 4})
		if got := strings.Join(slices.Compact(slices.Sorted(slices.Values(said))), ", "); got != want {
			t.Errorf("%s says %s, want %s", entry, got, want)
		}
	}
}

func TestMistakesInVariants(t *testing.T) {
	_, err := load(t, "barks:\n\ta: {variants: [{}, {file: lost.wav}]}\n\tb: {variants: []}", nil)
	for _, want := range []string{`2:18: a variant of bark "a" needs "file"`, "2:29: cannot play", `3:6: bark "b" needs`} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("no %q in:\n%v", want, err)
		}
	}
}

// overRadio returns a second of some tones, recorded at 44.1 kHz in stereo, as a radio bark from out of earshot plays it.
func overRadio(t *testing.T, level float64, tones ...float64) []float32 {
	mix := make([]float32, 44100)
	for _, hertz := range tones {
		for i, v := range sine(44100, hertz, level, len(mix)) {
			mix[i] += v
		}
	}
	r := newRig(t, "barks: {a: {file: a.wav, radius: 1}}", files{"a.wav": wav(44100, mix, mix)})
	r.mara = units.Vec{Y: 50 * units.Metre}
	r.say(audio.Request{ID: "a", Actor: "mara", Distance: r.mara.Y, Radio: new(true)})
	left, right := r.heard(1300 * ms)
	if !slices.Equal(left, right) {
		t.Error("it is not heard unplaced")
	}
	return left
}

func TestTheRadioPassesOnlyItsBand(t *testing.T) {
	words := overRadio(t, 0.1, 100, 1130, 8000)[200*ms : 1000*ms]
	for _, hertz := range []float64{100, 8000} {
		if level := decibels(height(words, hertz) / height(words, 1130)); level > -35 {
			t.Errorf("%v Hz is only %.0f dB down", hertz, -level)
		}
	}
}

func TestTheRadioDrivesTheWordsAndFramesThemWithStatic(t *testing.T) {
	for _, level := range []float64{0.004, 0.4} {
		out := overRadio(t, level, 700)
		words := out[200*ms : 1000*ms]
		against := func(x float64) float64 { return decibels(x / level) }
		near(t, "the words' level", against(height(words, 700)), -2.5, 0.2)
		near(t, "the third harmonic", against(height(words, 2100)), -21, 5)
		near(t, "the key", against(peak(out[:10*ms])), -3, 5)
		near(t, "the hiss", against(peak(out[30*ms:70*ms])), -24, 4)
		near(t, "the squelch", against(peak(out[1090*ms:1160*ms])), -3, 4)
		near(t, "the end", peak(out[1197*ms:]), 0, level/1000)
	}
	if loudest := peak(overRadio(t, 0, 700)); loudest != 0 || math.IsNaN(loudest) {
		t.Errorf("silence comes out at %v", loudest)
	}
}
