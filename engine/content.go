package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

// Cell is an entry of the cells section: one of V4's games, as a choice of other entries.
type Cell struct {
	content.Entry
	Title  string `key:"title" help:"Its name for people."`
	Camera string `key:"camera,required" ref:"cameras" help:"Its camera rig."`
	Look   string `key:"look,required" ref:"looks" help:"Its sky, light, weather and grade."`
	HUD    string `key:"hud,required" ref:"huds" help:"Its HUD layout."`
	Floor  string `key:"floor" ref:"surfaces" default:"concrete" help:"The surface of '.' on a map."`
	Wall   string `key:"wall" ref:"surfaces" default:"concrete" help:"The surface of '#' on a map."`
}

// Kind is an entry of the kinds section: what an actor is and can do.
type Kind struct {
	content.Entry
	Name      string      `key:"name" help:"Its name on the HUD; the id if left out."`
	Figure    string      `key:"figure" ref:"figures" default:"operative" help:"How it looks."`
	Voice     string      `key:"voice" help:"The operator whose barks it speaks: with guard, the reaction heard says guard.heard."`
	Team      string      `key:"team" default:"blue" help:"Actors of different teams are enemies."`
	Health    int         `key:"health" default:"100" range:"1..999999999" help:"Hit points."`
	Speed     units.MM    `key:"speed" default:"1.6" range:"0..12" help:"Walking speed in metres a second; 0 for something that never moves."`
	Weapon    string      `key:"weapon" ref:"weapons" help:"What it carries at the start."`
	Accuracy  units.Milli `key:"accuracy" default:"1" range:"0..1" help:"The share of its shots at actors that fly true."`
	Sight     units.MM    `key:"sight" range:"0..200" help:"How far it sees a lit enemy, in metres. Only kinds with sight watch, listen and act by themselves."`
	Cone      units.Angle `key:"cone" default:"50" range:"1..180" help:"The half-angle of its sight, in degrees."`
	Hearing   units.Milli `key:"hearing" default:"1" range:"0..10" help:"Scales the distance at which it hears."`
	Charms    []string    `key:"charms" ref:"charms" help:"The charms that it can cast; the first four count."`
	Lives     int         `key:"lives" default:"1" range:"1..99" help:"With more than one, it returns to its start 2 s after dying."`
	Score     int         `key:"score" range:"0..999999999" help:"The points that defeating it earns."`
	Builds    []string    `key:"builds" ref:"kinds" help:"The kinds that it can build."`
	Cost      int         `key:"cost" range:"0..999999999" help:"The ore that building one takes."`
	BuildTime units.Time  `key:"build_time" default:"4s" range:"1t..7200s" help:"How long building one takes."`
	Income    int         `key:"income" range:"0..1000000" help:"The ore that it earns its team each second."`
	Supply    int         `key:"supply" range:"0..2000" help:"How many actors it lets its team field, beyond the first 10."`
}

// Weapon is an entry of the weapons section.
type Weapon struct {
	content.Entry
	Name     string     `key:"name" help:"Its name on the HUD; the id if left out."`
	Model    string     `key:"model" ref:"models" default:"weapon.rifle" help:"How it looks."`
	Icon     string     `key:"icon" oneof:"pistol|rifle|spread|staff" default:"rifle" help:"Its picture on the HUD."`
	Long     bool       `key:"long" help:"It is shouldered, and carried in both hands."`
	Length   units.MM   `key:"length" default:"0.5" range:"0..3" help:"From its grip to its muzzle, in metres."`
	Damage   int        `key:"damage" default:"25" range:"0..999999999" help:"The hit points that one hit takes."`
	Range    units.MM   `key:"range" default:"40" range:"0.5..500" help:"How far it hits, in metres."`
	Interval units.Time `key:"interval" default:"0.25s" range:"1t..60s" help:"The time between shots."`
	Magazine int        `key:"magazine" default:"12" range:"1..999999999" help:"Rounds in a full magazine."`
	Reserve  int        `key:"reserve" default:"36" range:"0..999999999" help:"Spare rounds at the start."`
	Reload   units.Time `key:"reload" default:"1.6s" range:"1t..60s" help:"How long reloading takes."`
	Noise    units.MM   `key:"noise" default:"25" range:"0..500" help:"How far guards hear a shot, in metres."`
	Sound    string     `key:"sound" ref:"sounds" help:"The sound of a shot."`
	Flash    string     `key:"flash" ref:"cues" help:"The effect at the muzzle."`
}

// Charm is an entry of the charms section: a spell paid for in will.
type Charm struct {
	content.Entry
	Name     string     `key:"name" help:"Its name on the HUD; the id if left out."`
	Icon     string     `key:"icon" oneof:"flame|leaf|wave|bolt" default:"flame" help:"Its picture on the HUD."`
	Will     int        `key:"will" default:"25" range:"0..100" help:"The will that it costs, out of 100."`
	Cooldown units.Time `key:"cooldown" default:"6s" help:"The time before it can be cast again."`
	Heal     int        `key:"heal" range:"0..999999999" help:"The hit points that it gives the caster."`
	Damage   int        `key:"damage" range:"0..999999999" help:"The hit points that it takes from each enemy in reach."`
	Radius   units.MM   `key:"radius" default:"4" range:"0..100" help:"Its reach in metres."`
}
