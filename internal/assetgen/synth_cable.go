package main

import (
	"math"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// cable moves one of a synth's controls by a source times an amount.
type cable struct {
	yamldoc.Origin
	From string  `key:"from,required" oneof:"envelope|lfo|sweep|velocity|key|random" help:"The source: an envelope from each note's start; a sine within that envelope; points; 1 for an accent and -1 for a soft note; octaves above C4; or from -1 to 1 for each note."`
	To   string  `key:"to,required" oneof:"pitch|cutoff|width|fm|fold|gain|pan" help:"The control. Pitch moves in semitones, cutoff in octaves and gain in dB; fm adds to the index of each oscillator with a ratio."`
	By   float64 `key:"by" default:"1" range:"-60..60" help:"How far a source of 1 moves it."`
	envelope
	Rate   float64   `key:"rate" default:"5" range:"0.01..40" help:"An lfo's frequency, in Hz."`
	Points []float64 `key:"points" range:"-60..60" help:"A sweep's values, at even steps."`
	Beats  float64   `key:"beats" default:"0" range:"0..2048" help:"The length of a sweep that repeats. With none it spans the piece."`
}

// Check implements yamldoc.Checker.
func (c *cable) Check(d *yamldoc.Decoder) {
	if c.From == "sweep" && len(c.Points) < 2 {
		d.Errorf(c.Where("from"), "a sweep needs two points or more, like points: [0, 1, 0]")
	}
}

// source returns the cable's input at a time in the piece, during a stroke.
func (c *cable) source(s *score, k *stroke, now units.Time, sd seed.Seed) float64 {
	age := now - k.start
	switch c.From {
	case "envelope":
		return c.at(age)
	case "lfo":
		return c.at(age) * math.Sin(2*math.Pi*c.Rate*float64(age)/units.SampleRate)
	case "sweep":
		place := min(1, float64(now)/float64(s.length()))
		if c.Beats > 0 {
			_, place = math.Modf(float64(now) / units.SampleRate * s.BPM / 60 / c.Beats)
		}
		return along(c.Points, place)
	case "velocity":
		return float64(k.velocity-plain) / (accented - plain)
	case "key":
		return float64(k.key-60) / 12
	}
	return float64(sd.Between(-1, 1))
}

// controls are the sums of the cables to each.
type controls struct{ pitch, cutoff, width, fm, fold, gain, pan float64 }

func (c *controls) named(name string) *float64 {
	switch name {
	case "pitch":
		return &c.pitch
	case "cutoff":
		return &c.cutoff
	case "width":
		return &c.width
	case "fm":
		return &c.fm
	case "fold":
		return &c.fold
	case "gain":
		return &c.gain
	}
	return &c.pan
}
