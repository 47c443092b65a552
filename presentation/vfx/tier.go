package vfx

import (
	"math"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

// bucket is a class of effects that share a budget.
type bucket struct {
	name              string
	systems, emitters int
	lights            bool
	step              units.Time // particles are born only on multiples of it; 0 for any time
}

func buckets() [3]bucket {
	return [...]bucket{
		{name: "hero", systems: 32, emitters: 12, lights: true},
		{name: "medium", systems: 96, emitters: 6},
		{name: "background", systems: 160, emitters: 3, step: 100 * units.Millisecond},
	}
}

// Tier is an entry of the tiers section: what a class of machine can afford.
type Tier struct {
	content.Entry
	Particles int     `key:"particles" default:"64000" range:"0..64000" help:"The particle cap. A tenth is kept back from cues, for auras and weapon effects."`
	Systems   int     `key:"systems" range:"0..1000" help:"How many effects may run at once; 0 leaves it to the buckets."`
	Scale     float64 `key:"scale" default:"1" range:"0..4" help:"Multiplies every emitter's count."`
}

func (t *Tier) scaled(particles int) int { return int(math.Round(float64(particles) * t.Scale)) }

// room returns the particles that cues may reserve. The rest are for what actors wear.
func (t *Tier) room() int { return t.Particles - t.Particles/10 }
