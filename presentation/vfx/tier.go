package vfx

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/budget"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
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

// needs returns the particles that a cue reserves, less a share of them.
func (t *Tier) needs(c *Cue, sparse float64) int {
	return int(math.Round(float64(t.scaled(c.recipe.Most())) * (1 - sparse)))
}

// room returns the particles that cues may reserve. The rest are for what actors wear.
func (t *Tier) room() int { return t.Particles - t.Particles/10 }

func (t *Tier) caps() budget.Caps {
	c := budget.Caps{Tier: t.ID, Scale: t.Scale, Particles: t.Particles, Room: t.room(), Systems: t.Systems, ByBucket: t.Systems == 0}
	if c.ByBucket {
		for _, b := range buckets() {
			c.Systems += b.systems
		}
	}
	return c
}

// Tier returns the id of the quality tier.
func (s *State) Tier() string {
	if s.tier == nil {
		return ""
	}
	return s.tier.ID
}

// SetTier changes to a tier that the library has, and returns the verdict. No effect is cut off, so the systems may be
// over its cap until some end. Each reserves afresh at the new scale, and if that is too much all are thinned alike for
// the rest of their lives. Worn effects follow at the next Wear.
func (s *State) SetTier(id string, source yamldoc.Pos) trace.Entry {
	e, was := trace.Entry{Event: "quality", ID: id, Source: source}, s.tier
	if s.tier = s.library.tiers.Get(id); s.tier == was {
		e.Result, e.Why = "unchanged", "it is the tier already"
		return e
	}
	for i := range s.systems {
		s.systems[i].reserved = s.tier.needs(s.systems[i].look, s.systems[i].sparse)
	}
	needed, room := s.reserved(), s.tier.room()
	e.Result = "changed"
	e.Why = fmt.Sprintf("from %s; at a scale of %g the %d running need %d particles", was.ID, s.tier.Scale, len(s.systems), needed)
	if needed > room {
		thin(s.systems, room)
		e.Why += fmt.Sprintf(", and are thinned to the %d that it leaves to cues", room)
	} else {
		e.Why += fmt.Sprintf(" of the %d that it leaves to cues", room)
	}
	return e
}

// thin shares a number of particles among systems that have reserved more, in proportion. While they last, each keeps one.
func thin(systems []system, room int) {
	kept := 0
	for i := range systems {
		kept += min(systems[i].reserved, 1)
	}
	least := oneIf(kept <= room)
	spare, weights, sum, given := room-least*kept, reservedBy(systems)-least*kept, 0, 0
	for i := range systems {
		if y := &systems[i]; y.reserved > 0 {
			sum += y.reserved - least
			share := spare*sum/weights - given
			y.reserved, given = least+share, given+share
		}
	}
}

// crowdedAt returns the line to blame for a cue's having too many emitters: whichever of the user's came last, its
// bucket or its emitters. Those may be in an entry that it is like.
func (c *Cue) crowdedAt() yamldoc.Pos {
	places := []yamldoc.Pos{c.Where("emitters")}
	if c.Layer("bucket") >= c.Layer("emitters") {
		places = slices.Insert(places, 0, c.Where("bucket"))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Emitters)) {
		places = append(places, c.Emitters[name].Where(""))
	}
	for _, at := range append(places, c.Where("bucket")) {
		if !at.File.BuiltIn() {
			return at
		}
	}
	return c.Where("")
}
