package main

import (
	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// section is a passage of a stem. It has the bars of its longest part, and rings on under what follows.
type section struct {
	yamldoc.Origin
	Bar      int              `key:"bar,required" range:"1..128" help:"The bar that it starts on, counting from 1."`
	Loudness lufs             `key:"loudness,required" range:"-60..-10" help:"Its loudness, in LUFS, before the whole stem is levelled."`
	Fade     *fade            `key:"fade" help:"When it is faded out, with all that still rings."`
	Parts    map[string]*part `key:"parts,required" help:"Its instruments, by name."`
}

// fade is timed from the start of the piece.
type fade struct {
	From units.Time `key:"from,required" help:"When it begins."`
	To   units.Time `key:"to,required" help:"When nothing is left."`
}

func (sec *section) track(piece *score) track {
	return track{stem: stem{Loudness: sec.Loudness, Parts: sec.Parts}, score: piece.passage(sec.Parts)}
}

func (sec *section) start(piece *score) units.Time { return piece.time(float64(sec.Bar - 1)) }

func (sec *section) check(d *yamldoc.Decoder, piece *score, name string) {
	own := sec.track(piece)
	own.check(d)
	if last := sec.Bar - 1 + own.score.Bars; last > piece.Bars {
		d.Errorf(sec.Where("bar"), "%s runs to bar %d, and the piece has %d", name, last, piece.Bars)
	}
	if f := sec.Fade; f != nil && (f.From < sec.start(piece) || f.To <= f.From) {
		d.Errorf(sec.Where("fade"), "a fade must run forwards, from no sooner than its section's start at %v", sec.start(piece))
	}
}

func (sec *section) mixInto(mix *clip.Clip, w workshop, piece *score, file string) error {
	take, err := sec.track(piece).mix(w, file)
	if err == nil {
		sec.lay(mix, take, piece)
	}
	return err
}

// lay fades the section's take and mixes it in at its bar.
func (sec *section) lay(mix, take *clip.Clip, piece *score) {
	start := sec.start(piece)
	if f := sec.Fade; f != nil {
		fadeOut(take, f.From-start, f.To-start)
	}
	addRound(mix.Samples, take.Samples, 2*int(start))
}

// fadeOut takes stereo down to silence in a straight line.
func fadeOut(c *clip.Clip, from, to units.Time) {
	for i := range c.Samples {
		c.Samples[i] *= float32(1 - progress(units.Time(i/2), from, to))
	}
}

// fallsSilent tells whether stereo has been faded out before its end, and so has no seam to smooth.
func fallsSilent(c *clip.Clip) bool {
	return [2]float32(c.Samples[len(c.Samples)-2:]) == [2]float32{}
}
