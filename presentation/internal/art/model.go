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

// liveries are the colour names that stand for a share of a team's colour, in linear light.
var liveries = map[string]float32{"team": 0.72, "team-dark": 0.16}

// Model is an entry of the models section: a thing built of simple solids. x is forward, y right and z up.
type Model struct {
	content.Entry
	Palette map[string]units.Color `key:"palette" help:"Colours by name, for its parts."`
	Parts   []Part                 `key:"parts" help:"Its solids."`
	With    []Part                 `key:"with" help:"More solids, so that an entry that is like another can add to its parts."`
	Span    Span                   `key:"fx_weapon" help:"Held as a weapon, or on a machine's barrel: the line that effects run along. Left out, it ends at its foremost point."`
}

// Figure is an entry of the figures section: a Model whose parts ride on the bones of a walking body, or of a machine.
type Figure struct {
	Model
	Scale   float32 `key:"scale" default:"1" range:"0.2..5" help:"Its size; at 1 a person is 1.8 m tall."`
	Holds   string  `key:"holds" ref:"models" help:"What a person carries when it has no weapon."`
	Idle    string  `key:"idle" ref:"gestures" help:"A gesture that a person keeps up all the time, such as sitting."`
	Machine Machine `key:"machine" help:"Makes it a machine and not a person. Its parts are placed from the ground under it, and its weapon is not drawn."`

	Mechanical bool // it gives machine
}

// Machine is how a figure that is no person moves.
type Machine struct {
	Pivot  [3]float32 `key:"pivot" range:"-1000..1000" help:"The point that its turret turns about and its barrel pitches about."`
	Tilt   float32    `key:"tilt" default:"60" range:"0..90" help:"How far its barrel can pitch toward its aim, in degrees."`
	Recoil float32    `key:"recoil" default:"0.1" range:"0..5" help:"How far a shot drives its barrel back, in metres."`
	Hover  float32    `key:"hover" range:"0..5" help:"How far its hull rises and falls in the air, in metres. With any, it leans the way that it flies."`
	Wreck  string     `key:"wreck" ref:"models" help:"What lies where it died; nothing if left out."`
	Linger units.Time `key:"linger" range:"0s..7200s" help:"How long its wreck lies before sinking away; for good if left out."`
	Hinged bool       `key:"hinged" help:"Dead, its hull falls backward about its pivot and stays. With a life left, it swings up again as it comes back."`
	Dances bool       `key:"dances" help:"While a chart shows, its parts bob, spin and stride by the beat and not by the second, and it strides on the spot."`
	Crowd  bool       `key:"crowd" help:"It is cheap enough to draw by the hundred: lamps do not light it, and its shadow is one soft patch."`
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
	Color   string       `key:"color" default:"#808080" help:"A colour, or a name from the palette. In a figure, team and team-dark are the HUD theme's ally colour on the player's side and its danger colour on others."`
	Glow    float32      `key:"glow" range:"0..50" help:"How much light of its own it gives off."`
	Lamp    bool         `key:"lamp" help:"In a fixture, it shines with the light, and is dark when that is off."`
	Footing bool         `key:"footing" help:"In a fixture, it stands on the floor and not at the light; a pole runs from the floor to the light."`
	Mirror  bool         `key:"mirror" help:"It has a twin on the other side of y = 0."`
	Repeat  [2]int       `key:"repeat" default:"[1, 1]" range:"1..200" help:"How many copies there are along step, and along step2."`
	Step    [3]float32   `key:"step" range:"-1000..1000" help:"From one copy to the next."`
	Step2   [3]float32   `key:"step2" range:"-1000..1000" help:"From one row of copies to the next."`
	Keep    float32      `key:"keep" default:"1" range:"0..1" help:"The share of the copies that is kept, at random: the lit windows of a tower."`
	Bone    string       `key:"bone" oneof:"hips|chest|head|upper-arm|forearm|hand|thigh|shin|foot|base|hull|turret|barrel" default:"chest" help:"In a figure, what it rides on. A limb's parts are written for the right side, hanging down from the joint, and appear on both. A machine has a base that never turns, a hull (the default), a turret that turns to its aim, and a barrel that also pitches and recoils."`
	Spin    [3]float32   `key:"spin" range:"-7200..7200" help:"In a machine, the degrees a second that it yaws, pitches and rolls about at."`
	Bob     [2]float32   `key:"bob" range:"0..20" help:"In a machine, how far it rises and falls in metres, and how many times a second."`
	Stride  float32      `key:"stride" range:"-90..90" help:"In a machine, the degrees that it swings about at with each step; a twin swings the other way. A leg is a pole from its hip."`
	When    string       `key:"when" oneof:"moving|firing|carrying|working|calm|suspicious|alert|hurt" help:"In a machine, it shows only then; hurt is at half health or less."`

	Paint  units.Color // Color, resolved
	Livery float32     // above 0, it is this share of its team's colour instead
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
		} else if p.Livery = liveries[p.Color]; p.Livery > 0 && !named {
			p.Paint = units.Color{R: p.Livery / 2, G: p.Livery / 2, B: p.Livery / 2, A: 1} // on a model, which has no team
		} else if !named {
			d.Errorf(p.Where("color"), "the palette of %s has no colour %q; %s", m.ID, p.Color, yamldoc.Suggest(p.Color, slices.Sorted(maps.Keys(m.Palette))))
		}
		if p.Gives("profile") && (len(p.Profile) < 2 || len(p.Profile) > 16) {
			d.Errorf(p.Where("profile"), "a profile has from 2 to 16 rings, like [1, 0.5]")
		}
		solids += p.Repeat[0] * p.Repeat[1]
	}
	m.measure(d)
	if solids > maxSolids {
		d.Errorf(m.Where("parts"), "%s has %d solids with its repeats; the limit is 2,000", m.ID, solids)
	}
}

// Check implements yamldoc.Checker.
func (f *Figure) Check(d *yamldoc.Decoder) {
	f.Model.Check(d)
	f.Mechanical = f.Gives("machine")
	for i := range f.Parts {
		p := &f.Parts[i]
		switch mechanical := slices.Contains([]string{"base", "hull", "turret", "barrel"}, p.Bone); {
		case f.Mechanical && !mechanical && p.Gives("bone"):
			d.Errorf(p.Where("bone"), "%s is a machine, so it has no %s; use base, hull, turret or barrel", f.ID, p.Bone)
		case !f.Mechanical && mechanical:
			d.Errorf(p.Where("bone"), "only a machine has a %s; give %s a line like \"machine: {pivot: [0, 0, 1]}\"", p.Bone, f.ID)
		}
	}
}
