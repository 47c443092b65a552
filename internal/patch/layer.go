package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Layer is one wave and its treatment. With no decay it is steady, and lasts to the end of the patch.
type Layer struct {
	yamldoc.Origin
	Wave  Wave           `key:"wave" default:"white" oneof:"sine|triangle|saw|square|white|pink|brown|crackle|click" help:"The source: a tone, a colour of noise, random clicks, or one click."`
	Pitch Sweep          `key:"pitch" default:"440" range:"1..20000" help:"A tone's frequency in Hz, or crackle's clicks a second. A list sweeps through its values."`
	Width float64        `key:"width" default:"0.5" range:"0.02..0.98" help:"The share of a square's cycle that is high: 0.5 is hollow, and 0.125 thin."`
	Gain  units.Decibels `key:"gain" default:"0dB" range:"-80dB..20dB" help:"The layer's peak, against the other layers'."`
	Pan   []float32      `key:"pan" range:"-1..1" help:"Where it is in a stereo patch, from -1 (left) to 1. A list moves through its values over the strike."`

	At     units.Time `key:"at" default:"0s" range:"0s..30s" help:"When the layer starts."`
	Attack units.Time `key:"attack" default:"0s" range:"0s..30s" help:"How long a strike takes to swell."`
	Hold   units.Time `key:"hold" default:"0s" range:"0s..30s" help:"How long it then stays at full level."`
	Decay  units.Time `key:"decay" default:"0s" range:"0s..30s" help:"How long it then takes to fall by 60 dB. With no hold or decay, the layer is steady to the end."`
	Glide  units.Time `key:"glide" default:"0s" range:"0s..30s" help:"How long sweeps take; 0s is the whole strike."`
	Swell  []float32  `key:"swell" range:"0..1" help:"Levels that it passes through in step with its sweeps, as a gust does."`

	Lowpass  Sweep          `key:"lowpass" range:"10..20000" help:"Removes what is above this many Hz, by 12 dB an octave. A list sweeps."`
	Highpass Sweep          `key:"highpass" range:"10..20000" help:"Removes what is below this many Hz, by 12 dB an octave. A list sweeps."`
	Bandpass Sweep          `key:"bandpass" range:"10..20000" help:"Keeps what is around this many Hz. A list sweeps."`
	Q        float64        `key:"q" default:"0.7" range:"0.3..40" help:"How sharply the bandpass rings; or the lowpass, if there is no bandpass."`
	Drive    units.Decibels `key:"drive" default:"0dB" range:"0dB..40dB" help:"How hard the layer is pushed into saturation; 0dB is clean."`
	Vary     float64        `key:"vary" default:"0" range:"0..2" help:"The most, in octaves either way, by which each strike's pitch, filters and modes are moved at random."`

	FM      *FM      `key:"fm" help:"Modulates a sine by another."`
	Vibrato *Vibrato `key:"vibrato" help:"Makes the pitch waver."`
	Crush   *Crush   `key:"crush" help:"Lowers its sample rate and its depth."`
	Comb    *Comb    `key:"comb" help:"Feeds it back after a delay."`
	Tremolo *Tremolo `key:"tremolo" help:"Makes the level waver."`
	Ring    *Ring    `key:"ring" help:"Passes the layer through resonators, as if it struck an object."`
	Repeat  Repeat   `key:"repeat" help:"Strikes the layer more than once."`
}

// Check implements yamldoc.Checker.
func (l *Layer) Check(d *yamldoc.Decoder) {
	if len(l.Pitch) == 0 {
		d.Errorf(l.Where("pitch"), "pitch needs a value")
	}
	keys := [...]string{"pitch", "lowpass", "highpass", "bandpass", "swell", "pan"}
	for i, n := range [...]int{len(l.Pitch), len(l.Lowpass), len(l.Highpass), len(l.Bandpass), len(l.Swell), len(l.Pan)} {
		if n > maxPoints {
			d.Errorf(l.Where(keys[i]), "%s sweeps through %d values; the limit is %d", keys[i], n, maxPoints)
		}
	}
	if l.FM != nil && l.Wave != Sine {
		d.Errorf(l.Where("fm"), "fm bends only a sine, and this wave is %s; write wave: sine", l.Wave)
	}
	if l.Gives("width") && l.Wave != Square {
		d.Errorf(l.Where("width"), "only a square has a width, and this wave is %s; write wave: square", l.Wave)
	}
	if len(l.Swell) == 1 {
		d.Errorf(l.Where("swell"), "a swell needs two levels or more; for one, use gain")
	}
	if l.steady() && l.Repeat.Times > 1 {
		d.Errorf(l.Where("repeat"), "a layer that repeats needs a decay or a hold")
	}
}

func (l *Layer) steady() bool { return l.Wave != Click && l.Hold == 0 && l.Decay == 0 }

// strikeLength is how long one strike sounds, in a patch of the given length.
func (l *Layer) strikeLength(patch units.Time) units.Time {
	const filterTail = 4 * units.Millisecond
	if l.steady() {
		return patch
	}
	length := l.Attack + l.Hold + l.Decay + filterTail
	if l.Ring != nil {
		length += l.Ring.Decay
	}
	if l.Comb != nil {
		length += l.Comb.Decay
	}
	return min(length, patch)
}

// wide reports whether, in stereo, each side gets noise of its own.
func (l *Layer) wide() bool { return l.Repeat.Times == 1 && !l.Wave.tonal() && len(l.Pan) == 0 }

// stretched returns the layer with its start, and the times of its strikes, each scaled.
func (l *Layer) stretched(start, strike float64) *Layer {
	scale := func(t units.Time, by float64) units.Time { return units.Time(math.Ceil(float64(t) * by)) }
	s := *l
	s.At, s.Repeat.Over = scale(l.At, start), scale(l.Repeat.Over, start)
	s.Attack, s.Hold, s.Decay, s.Glide = scale(l.Attack, strike), scale(l.Hold, strike), scale(l.Decay, strike), scale(l.Glide, strike)
	return &s
}

// work is how much sound the layer's stages compute.
func (l *Layer) work(patch units.Time, channels int) units.Time {
	stages := 2
	if l.Ring != nil {
		stages += len(l.Ring.Modes)
	}
	for _, used := range [...]bool{l.FM != nil, l.Crush != nil, l.Comb != nil} {
		if used {
			stages++
		}
	}
	if l.wide() {
		stages *= channels
	}
	return patch + l.strikeLength(patch)*units.Time(stages*l.Repeat.Times)
}
