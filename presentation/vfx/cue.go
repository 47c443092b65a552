// Package vfx decides which effects may run, and says where their particles are at any moment.
//
// An effect is a start time, a place and a seed. Its particles are worked out from those in closed form,
// so nothing is simulated and any moment can be drawn by itself.
package vfx

import (
	"maps"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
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

// Cue is an entry of the cues section: an effect, and the terms on which it may run.
type Cue struct {
	content.Entry
	Bucket    string             `key:"bucket" oneof:"hero|medium|background" default:"medium" help:"The budget that it counts against: 32, 96 or 160 at once."`
	Cooldown  units.Time         `key:"cooldown" help:"The world time after a spawn during which it is refused."`
	Life      units.Time         `key:"life" default:"1s" range:"1ms..7200s" help:"How long it holds its slot, in world time."`
	MaxActive int                `key:"max_active" range:"0..1000000" help:"How many of it may run at once; 0 for no cap of its own."`
	Emitters  map[string]Emitter `key:"emitters" help:"Its particles, by any name: at most 12 emitters in the hero bucket, 6 in medium and 3 in background."`
	Light     Flash              `key:"light" help:"The light that it casts, in the hero bucket only."`
	Shake     float32            `key:"shake" range:"0..1" help:"How hard it shakes a camera nearby."`

	bucket   int
	emitters []*Emitter // by name
}

// Flash is the light of a Cue. It is for the eye only: guards and the light gauge do not count it.
type Flash struct {
	Lux    float32     `key:"lux" range:"0..100" help:"Its brightness at the start."`
	Radius float32     `key:"radius" default:"4" range:"0.1..64" help:"Its reach in metres."`
	Color  units.Color `key:"color" default:"#ffc27a" help:"Its colour."`
	Life   float32     `key:"life" default:"1" range:"0.001..1" help:"The share of the cue's life over which it dies away."`
}

// Emitter is one kind of particle in a Cue. Where a field takes two values, each particle falls between them.
type Emitter struct {
	Shape   Shape         `key:"shape" oneof:"soft|flare|streak|shard|tracer|blob|chunk" default:"soft" help:"A round puff, a star, a line along its motion, a tumbling chip, a streak that ends where a shot did, a flat, unlit disc with a hard edge, or an opaque, faceted ball that swells at birth and shrinks away."`
	Count   int           `key:"count" default:"10" range:"0..64000" help:"How many particles, before the quality tier's scale."`
	Over    float32       `key:"over" range:"0..1" help:"The share of the cue's life over which they are born; 0 for one burst."`
	Life    [2]float32    `key:"life" default:"[0.5, 1]" range:"0.001..1" help:"The share of the cue's life that each lives."`
	Radius  float32       `key:"radius" range:"0..100" help:"How far from the cue's place they are born, in metres."`
	Speed   [2]float32    `key:"speed" default:"[1, 2]" range:"0..1000" help:"Metres a second at birth."`
	Spread  float32       `key:"spread" default:"45" range:"0..180" help:"The half-angle, in degrees, around the cue's direction: along a shot, back from a hit, or else up."`
	Gravity float32       `key:"gravity" range:"-100..100" help:"Metres a second squared, downward."`
	Drag    float32       `key:"drag" range:"0..100" help:"How fast they slow down, per second."`
	Bounce  float32       `key:"bounce" range:"0..0.9" help:"The share of its speed that each keeps on striking the floor."`
	Size    [2]float32    `key:"size" default:"0.1" range:"0..50" help:"The width in metres at birth, and at death."`
	Colors  []units.Color `key:"colors" default:"[#ffffff, #ffffff00]" help:"The colours that each passes through."`
	Glow    float32       `key:"glow" range:"0..20" help:"How much light each gives off; at 0 it is lit by the stage and covers what is behind."`
}

// Shape is how a particle is drawn.
type Shape string

// The shapes.
const (
	Soft   Shape = "soft"
	Flare  Shape = "flare"
	Streak Shape = "streak"
	Shard  Shape = "shard"
	Tracer Shape = "tracer"
	Blob   Shape = "blob"
	Chunk  Shape = "chunk"
)

// Check implements yamldoc.Checker.
func (c *Cue) Check(d *yamldoc.Decoder) {
	all := buckets()
	c.bucket = slices.IndexFunc(all[:], func(b bucket) bool { return b.name == c.Bucket })
	if most := all[c.bucket].emitters; len(c.Emitters) > most {
		d.Errorf(c.Where("bucket"), "cue %q has %d emitters, but the %s bucket allows %d", c.ID, len(c.Emitters), c.Bucket, most)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Emitters)) {
		e := c.Emitters[name]
		if len(e.Colors) == 0 {
			d.Errorf(c.Where("emitters"), "the emitter %q needs a colour in colors", name)
		}
		c.emitters = append(c.emitters, &e)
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

// room returns the particles that cues may reserve.
func (t *Tier) room() int { return t.Particles - t.Particles/10 }

// Library is a show's cues and quality tiers. It never changes.
type Library struct {
	cues  content.Table[Cue]
	tiers content.Table[Tier]
}

// Load reads the cues and tiers sections of src, and reports their errors to it.
func Load(src *content.Source) *Library {
	return &Library{content.Section[Cue](src, "cues"), content.Section[Tier](src, "tiers")}
}
