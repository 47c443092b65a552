// Package vfx decides which effects may run, and keeps those that are running.
//
// An effect is a start time, a place and a seed. All that is seen of it is worked out from those in closed form,
// so nothing is simulated and any moment can be drawn by itself.
package vfx

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// Cue is an entry of the cues section: an effect, and the terms on which it may run.
type Cue struct {
	content.Entry
	Family       string                      `key:"family" help:"Any word, that catalog groups it by."`
	Bucket       string                      `key:"bucket" oneof:"hero|medium|background" default:"medium" help:"The budget that it counts against: 32, 96 or 160 at once."`
	Cooldown     units.Time                  `key:"cooldown" help:"The world time after a spawn during which it is refused."`
	Life         units.Time                  `key:"life" default:"1s" range:"1ms..7200s" help:"How long it holds its slot, in world time."`
	Period       units.Time                  `key:"period" range:"0s..7200s" help:"The time after which its emitters repeat; its life if left out."`
	MaxActive    int                         `key:"max_active" range:"0..1000000" help:"How many of it may run at once; 0 for no cap of its own."`
	Emitters     map[string]particle.Emitter `key:"emitters,removable" help:"Its particles, by any name: at most 12 emitters in the hero bucket, 6 in medium and 3 in background."`
	Envelope     string                      `key:"envelope,removable" ref:"envelopes" help:"How its emitters' rates rise and fall over its life; steady if left out."`
	Scale        float32                     `key:"scale" default:"1" range:"0.01..100" help:"Multiplies all of its lengths and speeds."`
	Socket       Socket                      `key:"socket,removable" oneof:"feet|hips|chest|head|overhead|hand|off_hand|muzzle|fx_weapon" help:"Asked for at an actor, it is attached there and moves with it."`
	Released     bool                        `key:"released" help:"It leaves its socket at its impact, and stays where it then is."`
	Light        Flash                       `key:"light,removable" help:"The light that it casts, in the hero bucket only."`
	Shake        float32                     `key:"shake" range:"0..1" help:"How hard it shakes a camera nearby."`
	Impact       float32                     `key:"impact" range:"0..0.99" help:"The share of its period before its light and its shake."`
	HighContrast string                      `key:"high_contrast,removable" ref:"cues" help:"The cue that is shown in its place under the high_contrast setting."`

	bucket int
	recipe particle.Recipe
	stays  units.Time // how long its last decal outlasts it
}

// Flash is the light of a Cue. It is for the eye only: guards and the light gauge do not count it.
type Flash struct {
	Lux     float32     `key:"lux" range:"0..100" help:"Its brightness at the start."`
	Radius  float32     `key:"radius" default:"4" range:"0.1..64" help:"Its reach in metres."`
	Color   units.Color `key:"color" default:"#ffc27a" help:"Its colour."`
	Life    float32     `key:"life" default:"1" range:"0.001..1" help:"The share of the cue's period over which it dies away."`
	Steady  bool        `key:"steady" help:"It shines for all of the cue's life instead."`
	Flicker float32     `key:"flicker" range:"0..1" help:"The share of its brightness that wavers, as a fire's does."`
	Ahead   float32     `key:"ahead" default:"0.1" range:"-100..100" help:"Metres that it is moved along the cue's aim."`
	Lift    float32     `key:"lift" range:"-100..100" help:"Metres that it is raised."`
}

// Envelope is an entry of the envelopes section: how emission rises from nothing and falls back over a cue's life.
type Envelope struct {
	content.Entry
	Peak    float32 `key:"peak" default:"1" range:"0.01..10" help:"What multiplies an emitter's rate at the top."`
	Attack  float32 `key:"attack" default:"0.35" range:"0..1" help:"The share of the life at which it peaks."`
	Release float32 `key:"release" default:"1" range:"0.01..1" help:"The share of the life by which it has stopped."`
}

// Check implements yamldoc.Checker.
func (v *Envelope) Check(d *yamldoc.Decoder) {
	if v.Attack > v.Release {
		d.Errorf(v.Where("attack"), "envelope %q peaks at %g, after its release at %g", v.ID, v.Attack, v.Release)
	}
}

// Check implements yamldoc.Checker.
func (c *Cue) Check(d *yamldoc.Decoder) {
	all := buckets()
	c.bucket = slices.IndexFunc(all[:], func(b bucket) bool { return b.name == c.Bucket })
	if most := all[c.bucket].emitters; len(c.Emitters) > most {
		d.Errorf(c.crowdedAt(), "cue %q has %d emitters, but the %s bucket allows %d", c.ID, len(c.Emitters), c.Bucket, most)
	}
}

// prepare makes its recipe, under an envelope that may be nil.
func (c *Cue) prepare(d *yamldoc.Decoder, v *Envelope) {
	period, peak := cmp.Or(c.Period, c.Life), float32(1)
	c.recipe = particle.Recipe{Life: seconds(c.Life), Period: seconds(period), Step: seconds(buckets()[c.bucket].step)}
	if v != nil {
		c.recipe.Envelope, peak = particle.Envelope{Attack: v.Attack, Release: v.Release}, v.Peak
	}
	for _, name := range slices.Sorted(maps.Keys(c.Emitters)) {
		e := c.Emitters[name].Prepare(period, peak, c.Scale)
		if e.Shape.Piece() && e.Most > particle.MaxPieces {
			d.Errorf(e.Where("shape"), "the emitter %q makes %d of the shape %s in a period, and the limit is %d", name, e.Most, e.Shape, particle.MaxPieces)
		}
		c.recipe.Emitters, c.stays = append(c.recipe.Emitters, e), max(c.stays, e.Stay)
	}
}

func seconds(t units.Time) float32 { return float32(t.Seconds()) }

// Library is a show's cues and quality tiers. It never changes.
type Library struct {
	cues  content.Table[Cue]
	tiers content.Table[Tier]
}

// Load reads the cues, envelopes and tiers sections of src, and reports their errors to it.
func Load(src *content.Source) *Library {
	l, envelopes := &Library{content.Shared[Cue](src, "cues").Copied(), content.Section[Tier](src, "tiers")}, content.Section[Envelope](src, "envelopes")
	for _, id := range l.cues.IDs {
		c := l.cues.Get(id)
		c.prepare(&src.Decoder, envelopes.Get(c.Envelope))
	}
	return l
}

// Cue returns the cue with an id, or nil.
func (l *Library) Cue(id string) *Cue { return l.cues.Get(id) }

// Cost says what a cue of the library's takes under the tier, in a few words.
func (s *State) Cost(id string) string {
	c := s.library.cues.Get(id)
	recipe, pieces := &s.lookOf(c).recipe, 0
	for _, e := range recipe.Emitters {
		if e.Shape.Piece() {
			pieces += e.Most
		}
	}
	cost := c.Bucket
	for noun, n := range []int{s.tier.scaled(recipe.Most()), pieces} {
		if n > 0 {
			cost += fmt.Sprintf(", %d %s", n, [...]string{"particle", "piece"}[noun])
		}
		if n > 1 {
			cost += "s"
		}
	}
	return cost
}
