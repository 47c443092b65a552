package main

import (
	"math"

	"github.com/v4preview/v4preview/internal/clip"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// synth is a modular synthesiser. Each note passes through its modules in order, while cables turn their controls:
//
//	oscillators -> fold -> filter -> drive -> envelope -> (all notes) -> delay
type synth struct {
	yamldoc.Origin
	Oscillators []oscillator   `key:"oscillators,required" help:"The sources, which are summed."`
	Fold        float64        `key:"fold" default:"0" range:"0..8" help:"How far the wave is folded back on itself; 0 leaves it whole."`
	Filter      string         `key:"filter" default:"lowpass" oneof:"lowpass|steep|bandpass|highpass" help:"The kind of filter. A lowpass falls 12 dB an octave, and a steep one 24."`
	Cutoff      float64        `key:"cutoff" default:"20000" range:"20..20000" help:"The filter's frequency, in Hz."`
	Q           float64        `key:"q" default:"0.707" range:"0.5..20" help:"The filter's resonance."`
	Drive       units.Decibels `key:"drive" default:"0dB" range:"0dB..24dB" help:"How hard each note is pushed into saturation; 0dB is clean."`
	envelope
	Release units.Time `key:"release" default:"60ms" range:"2ms..6s" help:"How long a note takes to fall by 60 dB after its written end."`
	Cables  []cable    `key:"cables" help:"What moves the controls. Cables to one control add up."`
	Delay   *delay     `key:"delay" help:"Echoes in time with the piece."`
}

// envelope rises from 0 to 1 and settles at its sustain.
type envelope struct {
	Attack  units.Time `key:"attack" default:"2ms" range:"0s..8s" help:"The time to rise."`
	Decay   units.Time `key:"decay" default:"0s" range:"0s..30s" help:"The time to come within a thousandth of the sustain. With none it stays up."`
	Sustain float64    `key:"sustain" default:"0" range:"0..1" help:"The level that it decays to."`
}

// delay repeats a part on the left and the right by turns.
type delay struct {
	Beats    float64        `key:"beats,required" range:"0.05..8" help:"The time between echoes."`
	Gain     units.Decibels `key:"gain" default:"-9dB" range:"-40dB..0dB" help:"The level of the first echo."`
	Feedback float64        `key:"feedback" default:"0.4" range:"0..0.8" help:"Each echo's level against the last."`
	Tone     float64        `key:"tone" default:"3000" range:"200..20000" help:"The frequency above which each echo is duller, in Hz."`
}

// Check implements yamldoc.Checker.
func (y *synth) Check(d *yamldoc.Decoder) {
	if len(y.Oscillators) == 0 {
		d.Errorf(y.Where("oscillators"), "a synth needs an oscillator, like [{wave: saw}]")
	}
	for _, o := range y.Oscillators {
		if o.Ratio > 0 && o.Wave != "sine" {
			d.Errorf(y.Where("oscillators"), "only a sine takes FM; remove the ratio from the %s", o.Wave)
		}
	}
}

// fallen returns what is left at t of something that falls by 60 dB in a span.
func fallen(t, span units.Time) float64 {
	return math.Exp(-3 * math.Ln10 * float64(t) / float64(span))
}

func (e envelope) at(t units.Time) float64 {
	switch {
	case t < e.Attack:
		return math.Sin(math.Pi / 2 * float64(t) / float64(e.Attack))
	case e.Decay == 0:
		return 1
	}
	return e.Sustain + (1-e.Sustain)*fallen(t-e.Attack, e.Decay)
}

// synthesise plays the part on its synth. The level is arbitrary, and leaves room for effects.
func (p *part) synthesise(s *score, sd seed.Seed) *clip.Clip {
	out := stereo(s.length() + tail)
	fine := make([][2]float32, out.Frames()*oversampling)
	for i, k := range p.perform(s, sd) {
		newSynthVoice(p, s, k, sd.With(i).Named("voice")).addTo(fine)
	}
	decimate(out.Samples, fine)
	if d := p.Synth.Delay; d != nil {
		d.apply(out.Samples, int(s.time(d.Beats/float64(s.Beats))))
	}
	const headroom = 0.25
	var peak float32 = 1e-6
	for _, v := range out.Samples {
		peak = max(peak, v, -v)
	}
	for i := range out.Samples {
		out.Samples[i] *= headroom / peak
	}
	return out
}

// decimate brings oversampled frames to 48 kHz through a Blackman-windowed sinc, centred so that notes keep their time.
// It is flat to 14 kHz, and 74 dB down from 24 kHz.
func decimate(to []float32, fine [][2]float32) {
	const reach, cutoff = 14 * oversampling, 19000.0 / fineRate
	var taps [2*reach + 1]float32
	for i := range taps {
		x := float64(i - reach)
		window := 0.42 + 0.5*math.Cos(math.Pi*x/reach) + 0.08*math.Cos(2*math.Pi*x/reach)
		taps[i] = float32(window * math.Sin(2*math.Pi*cutoff*x) / (math.Pi * x))
	}
	taps[reach] = 2 * cutoff
	for frame := range len(to) / 2 {
		first := frame*oversampling - reach
		weights := taps[max(0, -first):]
		var left, right float32
		for i, v := range fine[max(0, first):min(len(fine), first+len(taps))] {
			left, right = left+weights[i]*v[0], right+weights[i]*v[1]
		}
		to[2*frame], to[2*frame+1] = left, right
	}
}

// apply adds the echoes to stereo samples, that many frames apart.
func (d *delay) apply(x []float32, apart int) {
	line := make([][2]float64, apart)
	gain, dull := d.Gain.Linear(), 1-math.Exp(-2*math.Pi*d.Tone/units.SampleRate)
	var heard [2]float64
	for frame := range len(x) / 2 {
		slot, dry := &line[frame%apart], float64(x[2*frame]+x[2*frame+1])/2
		for side := range heard {
			heard[side] += dull * (slot[side] + hair - heard[side])
			x[2*frame+side] += float32(heard[side])
		}
		*slot = [2]float64{gain*dry + d.Feedback*heard[1], d.Feedback * heard[0]}
	}
}
