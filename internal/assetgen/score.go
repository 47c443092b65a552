package main

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// tail is how long a part may ring past the end of the piece.
const tail = 8 * units.Second

// score is a piece that loops, as stems of one length.
type score struct {
	BPM   float64         `key:"bpm,required" range:"30..300" help:"Beats a minute."`
	Beats int             `key:"beats" default:"4" range:"1..16" help:"Beats to a bar."`
	Bars  int             `key:"bars,required" range:"1..128" help:"The length of the loop."`
	Stems map[string]stem `key:"stems,required" help:"The layers, by name."`
}

// stem is one layer of a piece.
type stem struct {
	Loudness lufs             `key:"loudness,required" range:"-60..-10" help:"The loudness of its file, in LUFS."`
	Parts    map[string]*part `key:"parts,required" help:"Its instruments, by name."`
}

// Check implements yamldoc.Checker.
func (s *score) Check(d *yamldoc.Decoder) {
	for _, stem := range s.Stems {
		for name, p := range stem.Parts {
			if s.Bars%p.Notes.bars != 0 {
				d.Errorf(p.Where("notes"), "%s has %d bars, which do not go evenly into %d", name, p.Notes.bars, s.Bars)
			}
		}
	}
}

// time converts from bars.
func (s *score) time(bars float64) units.Time {
	return units.Time(math.Round(bars * float64(s.Beats) * 60 / s.BPM * units.SampleRate))
}

func (s *score) length() units.Time { return s.time(float64(s.Bars)) }

func stereo(length units.Time) *clip.Clip {
	return &clip.Clip{Rate: units.SampleRate, Channels: 2, Samples: make([]float32, 2*length)}
}

func (s *score) render(w workshop, id string) error {
	for _, name := range slices.Sorted(maps.Keys(s.Stems)) {
		mix, err := s.mix(w, s.Stems[name])
		if err == nil {
			err = w.publish(mix, fmt.Sprintf("music/%s-%s.ogg", id, name))
		}
		if err != nil {
			return fmt.Errorf("stem %s of %s: %w", name, id, err)
		}
	}
	return nil
}

func (s *score) mix(w workshop, st stem) (*clip.Clip, error) {
	mix := stereo(s.length())
	for _, name := range slices.Sorted(maps.Keys(st.Parts)) {
		loop, err := s.loop(w, st.Parts[name], seed.Seed(0).Named(name))
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", st.Parts[name].Where(""), name, err)
		}
		addRound(mix.Samples, loop.Samples, 0)
	}
	return mix, w.level(mix, st.Loudness)
}

// loop plays a part once, and folds all that rings past the end onto the start.
func (s *score) loop(w workshop, p *part, sd seed.Seed) (*clip.Clip, error) {
	const reference lufs = -23
	dry, err := p.play(w, s, sd)
	if err != nil {
		return nil, err
	}
	wet, err := w.treat(append(rawFormat(2), dry), p.Effects)
	if err != nil {
		return nil, err
	}
	loop := stereo(s.length())
	addRound(loop.Samples, wet.Samples, 0)
	return loop, w.level(loop, reference+lufs(p.Gain))
}
