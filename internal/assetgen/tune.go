package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/v4preview/v4preview/internal/patch"
	"github.com/v4preview/v4preview/internal/seed"
)

// tune is a line's intonation, which Flite alone would leave as flat as a timetable. Each syllable has a pitch in
// semitones (3), or several to glide through (6/8/-2); each ~ after it draws its vowel out by 40%.
type tune []syllable

type syllable struct {
	semitones []float64
	stretch   float64
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *tune) UnmarshalText(text []byte) error {
	*t = nil
	for step := range strings.FieldsSeq(string(text)) {
		glide := strings.TrimRight(step, "~")
		s := syllable{stretch: 1 + 0.4*float64(len(step)-len(glide))}
		for number := range strings.SplitSeq(glide, "/") {
			semitones, err := strconv.ParseFloat(number, 64)
			if err != nil {
				return fmt.Errorf("%q is not a syllable's pitch, like 3 or 6/-2~", step)
			}
			s.semitones = append(s.semitones, semitones)
		}
		*t = append(*t, s)
	}
	return nil
}

// span is in seconds.
type span struct{ start, end float64 }

func isVowel(phone string) bool { return strings.IndexAny(phone, "aeiou") == 0 }

// vowels finds them in Flite's list of phones and the times at which they end, like "pau:0.2 hh:0.27 uw:0.4".
func vowels(phones string) (found []span, err error) {
	start := 0.0
	for field := range strings.FieldsSeq(phones) {
		phone, seconds, _ := strings.Cut(field, ":")
		end, err := strconv.ParseFloat(seconds, 64)
		if err != nil {
			return nil, fmt.Errorf("flite printed %q in place of its phones", phones)
		}
		if isVowel(phone) {
			found = append(found, span{start, end})
		}
		start = end
	}
	return found, nil
}

// points lays the tune over the vowels, as calls to the procedures of retune.praat.
func (t tune) points(phones string, base patch.Hertz, sd seed.Seed) (string, error) {
	const (
		step   = 0.02 // seconds between points
		wobble = 0.15 // semitones: no throat holds a line exactly
	)
	spans, err := vowels(phones)
	if err != nil {
		return "", err
	}
	if len(spans) != len(t) {
		return "", fmt.Errorf("the tune has %d steps for %d syllables: %s", len(t), len(spans), phones)
	}
	var calls []string
	for i, v := range spans {
		calls = append(calls, fmt.Sprintf("@stretch: %.3f, %.3f, %.2f", v.start, v.end, t[i].stretch))
		count := max(1, int((v.end-v.start)/step))
		for n := range count {
			progress := (float64(n) + 0.5) / float64(count)
			semitones := t[i].at(progress) + float64(sd.With(i).With(n).Between(-wobble, wobble))
			calls = append(calls, fmt.Sprintf("@pitch: %.3f, %.1f", v.start+progress*(v.end-v.start), float64(base)*math.Exp2(semitones/12)))
		}
	}
	return strings.Join(calls, "\n"), nil
}

// at returns the pitch at a progress from 0 up to 1. A level syllable sags a little, or it would sound sung.
func (s syllable) at(progress float64) float64 {
	if len(s.semitones) == 1 {
		return s.semitones[0] + 0.5 - progress
	}
	whole, between := math.Modf(progress * float64(len(s.semitones)-1))
	from, to := s.semitones[int(whole)], s.semitones[int(whole)+1]
	return from + (to-from)*between
}
