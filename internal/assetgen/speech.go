package main

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/patch"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

//go:embed retune.praat
var retuneScript string

// SoX effects that cut silence from the start and from the end, leaving a short fade.
const (
	trimStart = "silence 1 0.001 -54d fade 0.003 pad 0.015"
	trimEnd   = "reverse silence 1 0.002 -62d fade 0.03 reverse"
)

// speech is a cast and its lines.
type speech struct {
	Cast  map[string]*role `key:"cast,required" help:"The voices, by name."`
	Lines map[string]*line `key:"lines,required" help:"The lines, by the id of their bark."`
}

// role is one person speaking in one manner and place.
type role struct {
	Voice    string       `key:"voice,required" oneof:"awb|rms|slt" help:"The Flite voice."`
	Pitch    patch.Hertz  `key:"pitch,required" range:"60..400" help:"The pitch of 0 in a tune, in Hz."`
	Pace     float64      `key:"pace" default:"1" range:"0.5..2" help:"How fast it speaks."`
	Effects  string       `key:"effects" help:"SoX effects."`
	Loudness lufs         `key:"loudness,required" range:"-60..-10" help:"The loudness of each line, in LUFS."`
	Before   *patch.Patch `key:"before" help:"A mono sound that opens each line."`
	Under    *patch.Patch `key:"under" help:"A mono sound that loops under each line."`
	After    *patch.Patch `key:"after" help:"A mono sound that closes each line."`
}

// line is one bark.
type line struct {
	yamldoc.Origin
	By   string `key:"by,required" help:"The member of the cast."`
	Say  string `key:"say,required" help:"The words, spelt and punctuated for Flite."`
	Tune tune   `key:"tune,required" help:"The intonation, a step for each syllable."`
}

// Check implements yamldoc.Checker.
func (s *speech) Check(d *yamldoc.Decoder) {
	d.Define("cast", "member of the cast", slices.Sorted(maps.Keys(s.Cast))...)
	for _, l := range s.Lines {
		l.By = d.Resolve(l.Where("by"), "cast", l.By)
	}
}

func (s *speech) render(w workshop) error {
	for _, id := range slices.Sorted(maps.Keys(s.Lines)) {
		l, sd := s.Lines[id], seed.Seed(0).Named(id)
		r := s.Cast[l.By]
		spoken, err := r.speak(w, l, sd)
		if err == nil {
			err = w.publish(r.frame(spoken, sd), "voice/"+id+".ogg")
		}
		if err != nil {
			return fmt.Errorf("%s: %s: %w", l.Where(""), id, err)
		}
	}
	return nil
}

// speak has Flite say the words, Praat give them the line's tune, and SoX put them in a place.
func (r *role) speak(w workshop, l *line, sd seed.Seed) (*clip.Clip, error) {
	flat, script, tuned := w.path("flat.wav"), w.path("retune.praat"), w.path("tuned.wav")
	phones, err := run("flite", "-voice", r.Voice, "-psdur", "--setf", fmt.Sprint("duration_stretch=", 1/r.Pace),
		"--setf", fmt.Sprint("int_f0_target_mean=", r.Pitch), "-t", l.Say, "-o", flat)
	if err != nil {
		return nil, err
	}
	points, err := l.Tune.points(phones, r.Pitch, sd)
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(script, []byte(strings.Replace(retuneScript, "# POINTS", points, 1)), 0o600); err != nil {
		return nil, err
	}
	if _, err := run("praat_nogui", "--no-pref-files", "--run", script, flat, tuned); err != nil {
		return nil, err
	}
	c, err := w.treat([]string{tuned}, trimStart+" "+r.Effects+" "+trimEnd)
	if err != nil {
		return nil, err
	}
	return c, w.level(c, r.Loudness)
}

// frame adds the sounds that go before, under and after a line.
func (r *role) frame(spoken *clip.Clip, sd seed.Seed) *clip.Clip {
	take := func(p *patch.Patch, loop bool) []float32 {
		if p == nil {
			return nil
		}
		return p.Render(sd, loop).Samples
	}
	if under := take(r.Under, true); under != nil {
		for i := range spoken.Samples {
			spoken.Samples[i] += under[i%len(under)]
		}
	}
	samples := slices.Concat(take(r.Before, false), spoken.Samples, take(r.After, false))
	return &clip.Clip{Rate: units.SampleRate, Channels: 1, Samples: samples}
}
