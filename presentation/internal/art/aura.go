package art

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// Aura is an entry of the auras section: what shows on an actor for as long as it has a buff.
type Aura struct {
	content.Entry
	Decal    *Seal  `key:"decal,removable" help:"What lies on the floor under the actor."`
	Overlay  *Sheen `key:"overlay,removable" help:"The look of its body, while no newer aura has one. Its weapon, and a machine's barrel, are left as they are."`
	Flourish string `key:"flourish,removable" ref:"cues" help:"A cue that moves with it, and repeats for as long as the aura lasts."`
	Socket   string `key:"socket,removable" oneof:"feet|hips|chest|head|overhead|hand|off_hand|muzzle|fx_weapon" help:"Where the flourish is; if left out, the cue's own socket, or else chest."`
}

// Check implements yamldoc.Checker.
func (a *Aura) Check(d *yamldoc.Decoder) {
	switch {
	case a.Decal == nil && a.Overlay == nil && !a.Gives("flourish"):
		d.Errorf(a.Where(""), "aura %q has no layer; give it a decal, an overlay or a flourish, like overlay: {color: \"#40c0ff\"}", a.ID)
	case a.Gives("socket") && !a.Gives("flourish") && !a.Where("socket").File.BuiltIn():
		d.Errorf(a.Where("socket"), "aura %q has a socket but no flourish to put there", a.ID)
	}
}

// Overlay is an entry of the overlays section: a Sheen that enemies or weapons wear.
type Overlay struct {
	content.Entry
	Sheen
}

// Sheen is light that plays over a model.
type Sheen struct {
	Color   units.Color `key:"color" default:"#ffffff" help:"The colour of its light."`
	Rim     float32     `key:"rim" default:"1" range:"0..10" help:"The light on the faces that are turned aside from the viewer."`
	Glow    float32     `key:"glow" range:"0..10" help:"The light on every face."`
	Glint   float32     `key:"glint" range:"0..10" help:"The light that comes and goes on single facets."`
	Pulse   float32     `key:"pulse" range:"0..3" help:"How many times a second those three throb."`
	Bands   int         `key:"bands" range:"0..12" help:"How many bands of light there are up a body, or along a weapon."`
	Band    float32     `key:"band" default:"2" range:"0..10" help:"The light at the front of each."`
	Width   float32     `key:"width" default:"0.3" range:"0.02..0.98" help:"The share of the way to the next over which each fades."`
	Flow    float32     `key:"flow" default:"0.5" range:"-10..10" help:"How many times a second one travels the whole way: up, or down if negative."`
	Surface units.Color `key:"surface" default:"#00000000" help:"The colour that the model's own are turned to; alpha is how far."`
}

// Seal is an aura's decal: glowing lines on a pool of colour. Its lengths are shares of its radius.
type Seal struct {
	yamldoc.Origin
	Color     units.Color       `key:"color" default:"#ffffff" help:"The colour of its lines."`
	Radius    float32           `key:"radius" default:"1" range:"0.1..8" help:"In metres, under a person. It grows by the extra girth of anything wider."`
	Pool      units.Color       `key:"pool" default:"#00000060" help:"The colour under its lines. A dark one lets them show on a bright floor."`
	Rings     []float32         `key:"rings" default:"[0.95]" range:"0.05..1" help:"The radii of its circles, as shares of its own."`
	Strokes   []particle.Stroke `key:"strokes" help:"Its other lines, each a list of x, y, x, y... from -1 to 1."`
	Repeat    int               `key:"repeat" default:"1" range:"1..24" help:"How many copies of those there are, evenly round its middle."`
	Thickness float32           `key:"thickness" default:"0.06" range:"0.005..0.5" help:"The width of its lines, as a share of its radius."`
	Spin      float32           `key:"spin" range:"-5..5" help:"Turns a second."`
	Aligned   bool              `key:"aligned" help:"Its y is the way that the actor faces."`
	Pulse     float32           `key:"pulse" range:"0..3" help:"How many times a second its lines throb."`
	Ripple    float32           `key:"ripple" range:"-3..3" help:"How many times a second a circle spreads from its middle, or closes on it if negative."`
}

const (
	// LinesInARing is the most that a Seal's circle is drawn with.
	LinesInARing = 40
	// maxSealLines bounds the time that one decal takes to draw.
	maxSealLines = 400
)

// Check implements yamldoc.Checker.
func (s *Seal) Check(d *yamldoc.Decoder) {
	lines := LinesInARing * len(s.Rings)
	for _, stroke := range s.Strokes {
		lines += (len(stroke) - 1) * s.Repeat
	}
	if lines > maxSealLines {
		d.Errorf(s.Where(""), "the decal has %d lines, with its repeats and %d for each ring; the limit is %d", lines, LinesInARing, maxSealLines)
	}
}
