package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Comb feeds a layer back into itself after a delay: an echo when slow, a string or a pipe when fast.
type Comb struct {
	yamldoc.Origin
	Pitch Sweep      `key:"pitch,required" range:"0.5..8000" help:"Returns a second: 8 is an echo every 125 ms, and 220 a string. A list sweeps, as when something flies past."`
	Decay units.Time `key:"decay" default:"0.3s" range:"1ms..10s" help:"How long the returns take to fall by 60 dB."`
	Tone  Hertz      `key:"tone" default:"6000" range:"100..20000" help:"Above this many Hz each return is duller than the last."`
}

// Check implements yamldoc.Checker.
func (m *Comb) Check(d *yamldoc.Decoder) {
	if len(m.Pitch) == 0 || len(m.Pitch) > maxPoints {
		d.Errorf(m.Where("pitch"), "a comb's pitch needs from 1 to %d values, not %d", maxPoints, len(m.Pitch))
	}
}

func (m *Comb) apply(x []float32, c course) {
	keep := math.Exp(-2 * math.Pi * m.Tone.cycles())
	lag := keep / (1 - keep) // the dulling's own delay, in samples
	var (
		n           int
		delay, dull float64
	)
	c.follow(m.Pitch, x, func(block []float32, cycles float64) {
		aim, feedback := max(1, 1/cycles-lag), math.Pow(1e-3, 1/cycles/float64(m.Decay))
		if n == 0 {
			delay = aim
		}
		slope := (aim - delay) / controlBlock
		for i := range block {
			if i < controlBlock {
				delay = max(1, delay+slope)
			}
			if back := float64(n) - delay; back >= 0 {
				j := int(back)
				echo := float64(x[j]) + float64(x[j+1]-x[j])*(back-float64(j))
				dull = echo + keep*(dull-echo) + hair
				x[n] += float32(feedback * dull)
			}
			n++
		}
	})
}
