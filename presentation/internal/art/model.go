package art

import (
	"maps"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const maxSolids = 2000

// Model is an entry of the models section: a thing built of simple solids. x is forward, y right and z up.
type Model struct {
	content.Entry
	Palette map[string]units.Color `key:"palette" help:"Colours by name, for its parts."`
	Parts   []Part                 `key:"parts" help:"Its solids."`
	With    []Part                 `key:"with" help:"More solids, so that an entry that is like another can add to its parts."`
}

// Figure is an entry of the figures section: a Model whose parts ride on the bones of a walking body.
type Figure struct {
	Model
	Scale float32 `key:"scale" default:"1" range:"0.2..5" help:"Its size; at 1 it is 1.8 m tall."`
	Holds string  `key:"holds" ref:"models" help:"What it carries when it has no weapon."`
}

// Part is one solid of a Model: an outline swept upward through a series of rings.
type Part struct {
	yamldoc.Origin
	Shape   string       `key:"shape" oneof:"box|prism|ball|pole" default:"box" help:"A box, a prism with any number of sides, a faceted ball, or a prism from at to to."`
	At      [3]float32   `key:"at" range:"-1000..1000" help:"Its middle, in metres; for a pole, one end."`
	To      [3]float32   `key:"to" range:"-1000..1000" help:"A pole's other end."`
	Size    [3]float32   `key:"size" default:"1" range:"0..2000" help:"Its length, width and height; for a pole, its thickness."`
	Turn    [3]float32   `key:"turn" range:"-360..360" help:"Its yaw, pitch and roll, in degrees."`
	Sides   int          `key:"sides" default:"6" range:"3..24" help:"How many sides a prism, a ball or a pole has."`
	Bevel   float32      `key:"bevel" range:"0..0.49" help:"The share of a box's width that is cut from each upright edge."`
	Profile [][2]float32 `key:"profile" range:"0..10" help:"Scales its length and width at evenly spaced heights, from the bottom up: [1, 0] is a cone, and [1, [1, 0]] a roof."`
	Rough   float32      `key:"rough" range:"0..1" help:"How far its corners stray, as a share of its size."`
	Color   string       `key:"color" default:"#808080" help:"A colour, or a name from the palette."`
	Glow    float32      `key:"glow" range:"0..50" help:"How much light of its own it gives off."`
	Lamp    bool         `key:"lamp" help:"In a fixture, it shines with the light, and is dark when that is off."`
	Footing bool         `key:"footing" help:"In a fixture, it stands on the floor and not at the light; a pole runs from the floor to the light."`
	Mirror  bool         `key:"mirror" help:"It has a twin on the other side of y = 0."`
	Repeat  [2]int       `key:"repeat" default:"[1, 1]" range:"1..200" help:"How many copies there are along step, and along step2."`
	Step    [3]float32   `key:"step" range:"-1000..1000" help:"From one copy to the next."`
	Step2   [3]float32   `key:"step2" range:"-1000..1000" help:"From one row of copies to the next."`
	Keep    float32      `key:"keep" default:"1" range:"0..1" help:"The share of the copies that is kept, at random: the lit windows of a tower."`
	Bone    string       `key:"bone" oneof:"hips|chest|head|upper-arm|forearm|hand|thigh|shin|foot" default:"chest" help:"In a figure, what it rides on. A limb's parts are written for the right side, hanging down from the joint, and appear on both."`

	Paint units.Color // Color, resolved
}

// Check implements yamldoc.Checker.
func (m *Model) Check(d *yamldoc.Decoder) {
	solids := 0
	m.Parts, m.With = append(m.Parts, m.With...), nil
	for i := range m.Parts {
		p := &m.Parts[i]
		var named bool
		if p.Paint, named = m.Palette[p.Color]; strings.HasPrefix(p.Color, "#") {
			if err := p.Paint.UnmarshalText([]byte(p.Color)); err != nil {
				d.Errorf(p.Where("color"), "color: %v", err)
			}
		} else if !named {
			d.Errorf(p.Where("color"), "the palette of %s has no colour %q; %s", m.ID, p.Color, yamldoc.Suggest(p.Color, slices.Sorted(maps.Keys(m.Palette))))
		}
		if p.Gives("profile") && (len(p.Profile) < 2 || len(p.Profile) > 16) {
			d.Errorf(p.Where("profile"), "a profile has from 2 to 16 rings, like [1, 0.5]")
		}
		solids += p.Repeat[0] * p.Repeat[1]
	}
	if solids > maxSolids {
		d.Errorf(m.Where("parts"), "%s has %d solids with its repeats; the limit is 2,000", m.ID, solids)
	}
}
