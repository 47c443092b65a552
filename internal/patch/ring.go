package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Ring is a bank of resonators. Modes that are not multiples of each other sound like metal or glass.
type Ring struct {
	yamldoc.Origin
	Modes   []Hertz    `key:"modes,required" range:"20..20000" help:"The frequencies that ring, in Hz, up to 16. Each strike balances them differently."`
	Decay   units.Time `key:"decay" default:"0.3s" range:"1ms..10s" help:"How long the first mode takes to fall by 60 dB."`
	Damping float64    `key:"damping" default:"0.5" range:"0..2" help:"How much sooner higher modes die: at 1, an octave up lasts half as long."`
}

// Check implements yamldoc.Checker.
func (r *Ring) Check(d *yamldoc.Decoder) {
	if len(r.Modes) == 0 || len(r.Modes) > maxPoints {
		d.Errorf(r.Where("modes"), "a ring needs from 1 to %d modes, not %d", maxPoints, len(r.Modes))
	}
}

// resonator is a two-pole filter whose answer to a click is a dying sine.
type resonator struct{ gain, a1, a2, y1, y2 float64 }

// apply replaces x with the ringing that it excites.
func (r *Ring) apply(x []float32, shift Hertz, s seed.Seed) {
	var all [maxPoints]resonator
	bank := all[:len(r.Modes)]
	for i, mode := range r.Modes {
		fall := fallPerSample(float64(r.Decay) * min(1, math.Pow(float64(r.Modes[0]/mode), r.Damping)))
		sin, cos := math.Sincos(2 * math.Pi * (mode * shift).cycles())
		gain := sin * float64(s.With(i).Between(0.4, 1))
		if i%2 == 1 {
			gain = -gain // so that the modes do not all start as one spike
		}
		bank[i] = resonator{gain: gain, a1: 2 * fall * cos, a2: -fall * fall}
	}
	for i, sample := range x {
		in, sum := float64(sample)+hair, 0.0
		for j := range bank {
			m := &bank[j]
			m.y1, m.y2 = m.gain*in+m.a2*m.y2+m.a1*m.y1, m.y1
			sum += m.y1
		}
		x[i] = float32(sum)
	}
}
