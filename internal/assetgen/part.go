package main

import (
	"fmt"
	"maps"
	"math"
	"os"
	"slices"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/patch"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// part is one instrument and what it plays.
type part struct {
	yamldoc.Origin
	Program   int                `key:"program" default:"1" range:"1..128" help:"The General MIDI instrument, or the kit for drums."`
	Drums     bool               `key:"drums" default:"false" help:"Whether the keys are General MIDI percussion."`
	Patch     *patch.Patch       `key:"patch" help:"An instrument in place of program. A3 plays it as it is, and to its end."`
	Synth     *synth             `key:"synth" help:"A synthesiser in place of program."`
	Notes     phrase             `key:"notes,required" help:"Bars in step notation, repeated to fill the piece."`
	Transpose int                `key:"transpose" default:"0" range:"-48..48" help:"Semitones added to every note."`
	Swing     float64            `key:"swing" default:"0.5" range:"0.5..0.75" help:"The share of each beat that its first half takes."`
	Loose     units.Time         `key:"loose" default:"0s" range:"0s..50ms" help:"The most by which a note is late at random."`
	Early     units.Time         `key:"early" default:"0s" range:"0s..250ms" help:"How far ahead it plays, for an instrument that is slow to speak."`
	Legato    units.Time         `key:"legato" default:"0s" range:"0s..4s" help:"How long each note is held past its end."`
	Slide     units.Time         `key:"slide" default:"110ms" range:"5ms..2s" help:"How long a slide takes."`
	Roll      float64            `key:"roll" default:"14" range:"2..40" help:"Strokes a second in a roll."`
	Vibrato   *vibrato           `key:"vibrato" help:"A program's vibrato."`
	Swell     []float64          `key:"swell" range:"0..1" help:"A program's expression at even steps through one turn of the notes."`
	Shape     []float64          `key:"shape" range:"0..1" help:"A program's expression at even steps through each note."`
	Bite      float64            `key:"bite" default:"0" range:"0..1" help:"How much of the slow start of a program's samples is cut; 1 is about 0.2 s."`
	Damp      float64            `key:"damp" default:"1" range:"0.1..16" help:"How many times sooner a program's note dies when it is let go."`
	Detune    float64            `key:"detune" default:"0" range:"-100..100" help:"Cents added to a program's pitch."`
	Tuning    map[string]float64 `key:"tuning" range:"-100..100" help:"Further cents by note, for samples that are out of tune."`
	Pan       float64            `key:"pan" default:"0" range:"-1..1" help:"Its seat, from left to right, before its effects."`
	Width     float64            `key:"width" default:"1" range:"0..1" help:"How much of its own stereo it keeps, before its effects."`
	Effects   string             `key:"effects" help:"SoX effects."`
	Gain      units.Decibels     `key:"gain" default:"0dB" range:"-40dB..10dB" help:"Its loudness, against the other parts'."`
}

// play returns a file that holds the piece and its tail, as raw stereo or as MIDI.
func (p *part) play(w workshop, s *score, sd seed.Seed) (path string, err error) {
	if p.Synth != nil {
		return w.save(p.synthesise(s, sd))
	}
	if p.Patch != nil {
		return w.save(p.sample(s, sd))
	}
	messages, err := p.messages(s, p.perform(s, sd))
	if err != nil {
		return "", err
	}
	path = w.path("part.mid")
	return path, os.WriteFile(path, midiFile(messages, s.length()+tail), 0o600)
}

// cents is how far the part retunes a key.
func (p *part) cents(key int) float64 {
	for _, name := range slices.Sorted(maps.Keys(p.Tuning)) {
		if named, _ := midiKey(name); named == key { // the score's Check has refused bad names
			return p.Detune + p.Tuning[name]
		}
	}
	return p.Detune
}

// chain returns the part's SoX effects, after those that seat it at equal power.
func (p *part) chain() string {
	if p.Pan == 0 && p.Width == 1 {
		return p.Effects
	}
	right, left := math.Sincos((p.Pan + 1) * math.Pi / 4)
	own, other := (1+p.Width)/math.Sqrt2, (1-p.Width)/math.Sqrt2
	return fmt.Sprintf("remix -m 1v%.4f,2v%.4f 1v%.4f,2v%.4f %s", left*own, left*other, right*other, right*own, p.Effects)
}

// sample plays the patch as a sampler does: faster for higher notes, and a fresh take for each.
func (p *part) sample(s *score, sd seed.Seed) *clip.Clip {
	const root, headroom = 57, 0.5
	out := stereo(s.length() + tail)
	for i, k := range p.perform(s, sd) {
		take := p.Patch.Render(sd.With(i).Named("take"), false)
		speed, gain := math.Exp2(float64(k.key-root)/12), headroom*math.Pow(float64(k.velocity)/127, 2)
		to := out.Samples[2*k.start:]
		for frame := range min(int(float64(take.Frames()-1)/speed), len(to)/2) {
			whole, between := math.Modf(float64(frame) * speed)
			for side := range 2 {
				at := int(whole)*take.Channels + side%take.Channels
				a, b := float64(take.Samples[at]), float64(take.Samples[at+take.Channels])
				to[2*frame+side] += float32(gain * (a + (b-a)*between))
			}
		}
	}
	return out
}
