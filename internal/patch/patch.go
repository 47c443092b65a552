// Package patch synthesises sound effects from short descriptions in YAML.
//
// A patch is a sum of layers in a room. A layer is a wave, struck once or many times:
//
//	wave -> envelope -> swell -> tremolo -> crush -> filters -> comb -> ring -> pan -> (all strikes) -> drive -> gain
//
// Each layer is brought to a peak of 1 before its gain, so a change of filter is not a change of level.
package patch

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Bounds that keep any patch quick to render and small.
const (
	maxLayers = 24
	maxPoints = 16                 // of a sweep, or modes of a ring
	maxHeld   = 60 * units.Second  // the length of all variants together
	maxWork   = 900 * units.Second // of sound, summed over variants, strikes and stages
)

// Patch describes one sound effect. It is not changed by rendering, so goroutines can share it.
type Patch struct {
	yamldoc.Origin
	Duration units.Time     `key:"length,required" range:"10ms..30s" help:"How long the sound lasts, its tail included, or one turn of a loop."`
	Variants int            `key:"variants" default:"1" range:"1..16" help:"How many different takes to render."`
	Loose    float64        `key:"loose" default:"0" range:"0..0.5" help:"The share by which takes differ in timing, either way: all layers' starts together, and each one's envelope by itself."`
	Stereo   bool           `key:"stereo" default:"false" help:"Whether to render two channels: noise and the room are wide, and strikes are scattered across them."`
	Peak     units.Decibels `key:"peak" default:"-6dB" range:"-60dB..0dB" help:"The level of the loudest sample, against full scale."`
	Drive    units.Decibels `key:"drive" default:"0dB" range:"0dB..40dB" help:"How hard the whole sound is pushed into saturation; 0dB is clean."`
	Room     *Room          `key:"room" help:"A reverberant tail; none if left out."`
	Layers   []Layer        `key:"layers,required" help:"The parts that are summed, up to 24."`
}

// Length returns the length of the clip that Render gives.
func (p *Patch) Length() units.Time { return p.Duration }

func (p *Patch) channels() int {
	if p.Stereo {
		return 2
	}
	return 1
}

// Check implements yamldoc.Checker.
func (p *Patch) Check(d *yamldoc.Decoder) {
	if len(p.Layers) == 0 || len(p.Layers) > maxLayers {
		d.Errorf(p.Where("layers"), "a patch needs from 1 to %d layers, not %d", maxLayers, len(p.Layers))
		return
	}
	var work units.Time
	for i := range p.Layers {
		l := &p.Layers[i]
		if l.At >= p.Duration {
			d.Errorf(l.Where("at"), "this layer starts at %v, but the patch's length is %v", l.At, p.Duration)
		}
		if len(l.Pan) > 0 && !p.Stereo {
			d.Errorf(l.Where("pan"), "pan needs two channels; give the patch stereo: true")
		}
		work += l.stretched(1, 1+p.Loose).work(p.Duration, p.channels())
	}
	work *= units.Time(p.Variants)
	switch held := p.Duration * units.Time(p.Variants); {
	case held > maxHeld:
		d.Errorf(p.Where("variants"), "%d variants of %v are %v of sound; the limit is %v", p.Variants, p.Duration, held, maxHeld)
	case work > maxWork:
		d.Errorf(p.Where("layers"), "this patch has to compute %v of sound; the limit is %v, so use fewer or shorter strikes, modes or variants", work, maxWork)
	}
}
