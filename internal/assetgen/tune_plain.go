package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// clause matches words up to and including the marks that end them.
var clause = regexp.MustCompile(`([^,.!?]+)([,.!?]*)`)

// weak reports whether a word takes no accent unless its phrase has no other.
func weak(word string) bool {
	return slices.Contains(strings.Fields(`a am an and are as at be but by can do does for from had has have he he's her him his i i'd i'll i'm
		i've if in is it it's me my of on or our she she's so than the their them they they're to us was we we're were will with you you're your`),
		strings.ToLower(word))
}

// plainTune is how a line is said with no direction. Accents step down through each phrase, and its last one falls
// (further in a cry), or rises in a question that yes would answer. stresses is what Flite's t2p prints for the words
// taken one by one, like "pau hh ow1 l d pau ax b ah1 v pau".
func plainTune(text, stresses string) (tune, error) {
	said := strings.Split(strings.TrimSpace(stresses), "pau")
	if count := len(word.FindAllString(text, -1)); len(said) != count+2 {
		return nil, fmt.Errorf("t2p printed %q for %d words; respell one, or give a tune", stresses, count)
	}
	said = said[1:]
	var whole tune
	for _, p := range clause.FindAllStringSubmatch(text, -1) {
		words := word.FindAllString(p[1], -1)
		if len(words) == 0 {
			continue
		}
		mark := p[2]
		if first := strings.ToLower(words[0]); mark == "?" && (strings.HasPrefix(first, "wh") || first == "how") {
			mark = "!"
		}
		count, accents := accentsOf(words, said)
		whole, said = append(whole, intone(count, accents, mark)...), said[len(words):]
	}
	return whole, nil
}

// accentsOf counts the syllables of a phrase, and lists those that take an accent: one at the least.
func accentsOf(words, said []string) (count int, accents []int) {
	for i, w := range words {
		taken := weak(w)
		for phone := range strings.FieldsSeq(said[i]) {
			if !isVowel(phone) {
				continue
			}
			if !taken && strings.HasSuffix(phone, "1") {
				accents, taken = append(accents, count), true
			}
			count++
		}
	}
	if len(accents) == 0 {
		accents = []int{count - 1}
	}
	return count, accents
}

// cadence is the close of a phrase, in semitones: its last accent, and where the voice ends.
type cadence struct{ onset, peak, end, stretch float64 }

func cadenceFor(mark string) cadence {
	switch mark {
	case "!":
		return cadence{4, 5.5, -2, 1.2}
	case "?":
		return cadence{0, 1.5, 7, 1}
	case ",":
		return cadence{2.5, 3, 1, 1}
	}
	return cadence{2, 2.5, -3.5, 1}
}

func intone(count int, accents []int, mark string) tune {
	t, last, c := make(tune, count), accents[len(accents)-1], cadenceFor(mark)
	height := 0.0 // of the last accent passed
	for i := range t {
		steps := []float64{max(height-2.5, 0)}
		switch n := slices.Index(accents, i); {
		case i > last:
			share := float64(i-last) / float64(count-1-last)
			from := c.peak + (c.end-c.peak)*(0.3+0.4*share)
			steps = []float64{from, from + (c.end-from)*share}
		case i == last && last == count-1:
			steps = []float64{c.onset, c.peak, c.end}
		case i == last:
			steps = []float64{c.onset, c.peak}
		case n >= 0:
			height = max(4.5-1.2*float64(n), 2)
			steps = []float64{height - 1.5, height}
		}
		t[i] = syllable{steps, 1}
	}
	t[last].stretch = c.stretch
	return t
}

// scaled returns the tune with its intervals widened or narrowed.
func (t tune) scaled(by float64) tune {
	t = slices.Clone(t)
	for i := range t {
		t[i].semitones = slices.Clone(t[i].semitones)
		for n := range t[i].semitones {
			t[i].semitones[n] *= by
		}
	}
	return t
}
