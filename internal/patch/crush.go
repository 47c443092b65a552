package patch

import (
	"math"

	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Crush coarsens a layer as an early sound chip would.
type Crush struct {
	yamldoc.Origin
	Rate Sweep `key:"rate" range:"50..20000" help:"How many samples a second it keeps, each held until the next; all if left out. A list sweeps."`
	Bits int   `key:"bits" default:"16" range:"2..16" help:"The bits that a sample is rounded to: 4 gives 7 levels either side of silence."`
}

// Check implements yamldoc.Checker.
func (k *Crush) Check(d *yamldoc.Decoder) {
	if len(k.Rate) > maxPoints {
		d.Errorf(k.Where("rate"), "rate sweeps through %d values; the limit is %d", len(k.Rate), maxPoints)
	}
}

func (k *Crush) apply(x []float32, c course) {
	if len(k.Rate) > 0 {
		phase, held := 1.0, float32(0)
		c.follow(k.Rate, x, func(x []float32, step float64) {
			for i, v := range x {
				if phase >= 1 {
					phase, held = phase-1, v
				}
				x[i], phase = held, phase+step
			}
		})
	}
	levels := float64(track{x}.gainTo(0)) * float64(int(1)<<(k.Bits-1)-1)
	if levels == 0 {
		return
	}
	for i, v := range x {
		x[i] = float32(math.Round(float64(v)*levels) / levels)
	}
}
