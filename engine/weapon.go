package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Weapon is an entry of the weapons section.
type Weapon struct {
	content.Entry
	Name      string      `key:"name" help:"Its name on the HUD; the id if left out."`
	Model     string      `key:"model" ref:"models" default:"weapon.rifle" help:"How it looks."`
	Icon      string      `key:"icon" ref:"icons" default:"rifle" help:"Its picture on the HUD."`
	Long      bool        `key:"long" help:"It is shouldered, and carried in both hands. A melee weapon is held as a staff is, and not by a hilt at its origin."`
	Melee     bool        `key:"melee" help:"It is swung in the strikes of whoever holds it, and cannot be fired."`
	Draw      units.Time  `key:"draw" range:"0s..60s" help:"The time from an equip step until it is in the hand. Till then it neither fires nor grants anything."`
	OnHit     []string    `key:"on_hit" ref:"buffs|elements" help:"The statuses that its hits give their victim, and whose elements it shows."`
	Lingers   units.Time  `key:"on_hit_for" default:"3s" range:"1t..7200s" help:"How long those last after a hit."`
	Length    units.MM    `key:"length" default:"0.5" range:"0..3" help:"From its grip to its muzzle, in metres."`
	Damage    int         `key:"damage" default:"25" range:"0..999999999" help:"The hit points that one hit takes."`
	Range     units.MM    `key:"range" default:"40" range:"0.5..500" help:"How far it hits, in metres."`
	Interval  units.Time  `key:"interval" default:"0.25s" range:"1t..60s" help:"The time between shots."`
	Magazine  int         `key:"magazine" default:"12" range:"1..999999999" help:"Rounds in a full magazine."`
	Reserve   int         `key:"reserve" default:"36" range:"0..999999999" help:"Spare rounds at the start."`
	Reload    units.Time  `key:"reload" default:"1.6s" range:"1t..60s" help:"How long reloading takes."`
	Endless   bool        `key:"endless" help:"It uses no ammunition, so it never needs reloading."`
	Automatic bool        `key:"automatic" help:"It keeps firing while the player holds the trigger."`
	Pellets   int         `key:"pellets" default:"1" range:"1..64" help:"The bullets or missiles in one shot, each with the whole damage."`
	Fan       units.Angle `key:"fan" range:"0..360" help:"The degrees between the first pellet and the last; the rest are spaced evenly."`
	Upright   bool        `key:"upright" help:"The fan opens up and down, as a side view needs, and not to left and right."`
	Spread    units.Angle `key:"spread" range:"0..45" help:"How many degrees a pellet may stray, fired standing still from the hip."`
	Climb     units.Angle `key:"climb" range:"0..15" help:"The degrees that each shot lifts the aim."`
	Drift     units.Angle `key:"drift" range:"0..15" help:"The most that a shot pushes the aim sideways, in degrees: first right, then left, the same in every burst."`
	Zoom      units.Milli `key:"zoom" default:"1.25" range:"1..12" help:"How much its sights magnify."`
	Noise     units.MM    `key:"noise" default:"25" range:"0..500" help:"How far guards hear a shot, in metres."`
	Missile   string      `key:"missile" ref:"missiles" help:"What it fires; if left out, a bullet that arrives at once."`
	Sound     string      `key:"sound" ref:"sounds" help:"The sound of a shot."`
	Flash     string      `key:"flash" ref:"cues" help:"The effect at the muzzle."`
	Flame     string      `key:"flame" ref:"models" help:"What is drawn on the muzzle for an instant at each shot, pointing along +x."`
	Handling  string      `key:"handling" ref:"sounds" default:"weapon.reload" help:"The sound of reloading."`
	DrawSound string      `key:"draw_sound" ref:"sounds" help:"Its own sound as it is equipped, over the rustle that any weapon makes."`
	StowSound string      `key:"stow_sound" ref:"sounds" help:"The same as it is unequipped."`
	View      View        `key:"view" help:"How it looks to whoever holds it, in a camera from the eyes. Left out, that is its model in the figure's own hands."`
}

// View is a weapon and the hands on it, from close by. Places are in metres from its grip, with x along the barrel.
type View struct {
	Model    string      `key:"model" ref:"models" help:"The weapon without its magazine, and the hand on its grip."`
	Magazine string      `key:"magazine" ref:"models" help:"The magazine, in its place."`
	Hand     string      `key:"hand" ref:"models" help:"The other hand, closed about the x axis, with its wrist at [-0.08, -0.05, -0.04]."`
	Sleeve   string      `key:"sleeve" ref:"models" help:"A forearm, running back along -x from the wrist."`
	Case     string      `key:"case" ref:"models" help:"What each shot ejects."`
	Sight    [3]units.MM `key:"sight" range:"-3..3" default:"[0.03, 0, 0.14]" help:"The middle of the optic, which the sights bring to the middle of the picture."`
	Guard    [3]units.MM `key:"guard" range:"-3..3" default:"[0.33, 0, 0.065]" help:"Where the other hand holds it."`
	Well     [3]units.MM `key:"well" range:"-3..3" default:"[0.125, 0, -0.07]" help:"Where that hand holds the magazine."`
}

// wields reports whether it has hands for a weapon, or is a machine with a mount for one.
func (k *Kind) wields() bool { return k.person() || k.Weapon != "" }

// handy reports whether it has hands for a melee weapon. A giant has a height, but strikes.
func (k *Kind) handy() bool { return k.person() || k.Fights() }

// Check implements yamldoc.Checker.
func (w *Weapon) Check(d *yamldoc.Decoder) {
	for i, status := range w.OnHit {
		if slices.Contains(w.OnHit[:i], status) {
			d.Errorf(w.Where("on_hit"), "on_hit has %s twice; a status does not stack", status)
		}
	}
	if !w.Melee {
		return
	}
	if !w.Gives("model") {
		d.Errorf(w.Where("melee"), "the melee weapon %q needs a model, like model: weapon.longsword", w.ID)
	}
	for _, key := range []string{"damage", "range", "interval", "magazine", "missile", "view"} {
		if w.Gives(key) {
			d.Errorf(w.Where(key), "%s is for a gun, and %q is a melee weapon; the strikes of whoever holds it say how it hits", key, w.ID)
		}
	}
}
