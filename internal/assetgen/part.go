package main

import (
	"math"
	"os"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/patch"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// part is one instrument and what it plays.
type part struct {
	yamldoc.Origin
	Program int            `key:"program" default:"1" range:"1..128" help:"The General MIDI instrument, or the kit for drums."`
	Drums   bool           `key:"drums" default:"false" help:"Whether the keys are General MIDI percussion."`
	Patch   *patch.Patch   `key:"patch" help:"An instrument in place of program. A3 plays it as it is, and to its end."`
	Notes   phrase         `key:"notes,required" help:"Bars in step notation, repeated to fill the piece."`
	Swell   []float64      `key:"swell" range:"0..1" help:"A program's expression at even steps through one turn of the notes."`
	Loose   units.Time     `key:"loose" default:"0s" range:"0s..50ms" help:"The most by which a note is late at random."`
	Effects string         `key:"effects" help:"SoX effects."`
	Gain    units.Decibels `key:"gain" default:"0dB" range:"-40dB..10dB" help:"Its loudness, against the other parts'."`
}

// play returns a file of raw stereo that holds the piece and its tail.
func (p *part) play(w workshop, s *score, sd seed.Seed) (path string, err error) {
	if p.Patch != nil {
		return w.save(p.sample(s, sd))
	}
	if _, err := os.Stat(w.soundfont); err != nil { // FluidSynth would quietly use another
		return "", err
	}
	midi, path := w.path("part.mid"), w.path("part.f32")
	if err := os.WriteFile(midi, midiFile(p.messages(s, sd), s.length()+tail), 0o600); err != nil {
		return "", err
	}
	_, err = run("fluidsynth", "-niq", "--reverb=0", "--chorus=0", "--gain=0.3", "--sample-rate=48000",
		"-o", "synth.dynamic-sample-loading=1", "-T", "raw", "-O", "float", "-E", "little", "-F", path, w.soundfont, midi)
	return path, err
}

// touch gives a note the small differences in time and force that a player would.
func (p *part) touch(s *score, n note, sd seed.Seed) (start units.Time, velocity int) {
	const uneven = 5
	return s.time(n.start) + units.Time(sd.With(0).Unit()*float32(p.Loose)), n.velocity - uneven + sd.With(1).Below(2*uneven+1)
}

func (p *part) messages(s *score, sd seed.Seed) []message {
	var channel byte
	if p.Drums {
		channel = drumChannel
	}
	all := []message{{0, []byte{programChange | channel, byte(p.Program - 1)}}}
	const swellsPerBar = 64
	for i := 0; len(p.Swell) > 1 && i < s.Bars*swellsPerBar; i++ {
		bar := float64(i) / swellsPerBar
		_, turn := math.Modf(bar / float64(p.Notes.bars))
		whole, between := math.Modf(turn * float64(len(p.Swell)-1))
		from, to := p.Swell[int(whole)], p.Swell[int(whole)+1]
		all = append(all, message{s.time(bar), []byte{control | channel, expression, byte(127 * (from + (to-from)*between))}})
	}
	for i, n := range p.Notes.fill(s.Bars) {
		start, velocity := p.touch(s, n, sd.With(i))
		all = append(all,
			message{start, []byte{noteOn | channel, byte(n.key), byte(velocity)}},
			message{max(start, s.time(n.end)), []byte{noteOff | channel, byte(n.key), 0}})
	}
	return all
}

// sample plays the patch as a sampler does: faster for higher notes, and a fresh take for each.
func (p *part) sample(s *score, sd seed.Seed) *clip.Clip {
	const root, headroom = 57, 0.5
	out := stereo(s.length() + tail)
	for i, n := range p.Notes.fill(s.Bars) {
		start, velocity := p.touch(s, n, sd.With(i))
		take := p.Patch.Render(sd.With(i).Named("take"), false)
		speed, gain := math.Exp2(float64(n.key-root)/12), headroom*math.Pow(float64(velocity)/127, 2)
		to := out.Samples[2*start:]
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
