package main

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

func TestPhrase(t *testing.T) {
	var p phrase
	if err := p.UnmarshalText([]byte("C4! . - Bb1+F#2? | - 36\n%\n")); err != nil {
		t.Fatal(err)
	}
	n := func(start, end float64, key, velocity int) note {
		return note{start: start, end: end, key: key, velocity: velocity}
	}
	want := []note{n(0, 0.25, 60, accented), n(0.75, 1.5, 34, soft), n(0.75, 1.5, 42, soft), n(1.5, 2.5, 36, plain), n(2.5, 3, 36, plain)}
	if p.bars != 3 || !slices.Equal(p.notes, want) {
		t.Errorf("got %d bars of %v", p.bars, p.notes)
	}
	if twice := p.fill(6); len(twice) != 10 || twice[5] != n(3, 3.25, 60, accented) {
		t.Errorf("filling six bars gave %v", twice)
	}
	for text, cause := range map[string]string{"C4 | H4": `bar 2: "H4"`, "C#": `"C#"`, "128": `"128"`, "C4+": `""`, ". | %": "no notes"} {
		if err := p.UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %s", text, err, cause)
		}
	}
}

func TestMIDITrack(t *testing.T) {
	got := midiFile([]message{{200 * units.Millisecond, []byte{noteOff, 60, 0}}, {0, []byte{noteOn, 60, 82}}}, 20*units.Second)
	want := []byte{0, 0, 0, 15, 0, 0x90, 60, 82, 0x81, 0x48, 0x80, 60, 0, 0x81, 0x9a, 0x58, 0xff, 0x2f, 0} // 200 ms, then 19,800
	if _, track, _ := bytes.Cut(got, []byte("MTrk")); !bytes.Equal(track, want) {
		t.Errorf("got % x", track)
	}
}

func TestTuneLiesOverTheVowels(t *testing.T) {
	const phones = "pau:0.2 g:0.3 ow:0.33 ih:0.36 ng:0.5 pau:0.7"
	var tn tune
	if err := tn.UnmarshalText([]byte("12 0/-24~")); err != nil {
		t.Fatal(err)
	}
	got, err := tn.points(phones, 10, 1) // so low a pitch rounds the wobble away
	if err != nil {
		t.Fatal(err)
	}
	for _, call := range []string{"@stretch: 0.300, 0.330, 1.00", "@stretch: 0.330, 0.360, 1.40", "@pitch: 0.345, 5.0"} {
		if !strings.Contains(got, call) {
			t.Errorf("no %q in\n%s", call, got)
		}
	}
	if _, err := tn[:1].points(phones, 100, 1); err == nil || !strings.Contains(err.Error(), "1 steps for 2 syllables") {
		t.Errorf("a short tune gave %v", err)
	}
}
