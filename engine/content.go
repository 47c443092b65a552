package engine

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Cell is an entry of the cells section: one of V4's games, as a choice of other entries.
type Cell struct {
	content.Entry
	Title    string `key:"title" help:"Its name for people."`
	Camera   string `key:"camera,required" ref:"cameras" help:"Its camera rig."`
	Style    string `key:"style" ref:"styles" hash:"-" help:"The camera style of a cinematic that names none; plain if left out."`
	Look     string `key:"look,required" ref:"looks" help:"Its sky, light, weather and grade."`
	HUD      string `key:"hud,required" ref:"huds" help:"Its HUD layout."`
	Music    string `key:"music" ref:"music" help:"What a score step plays."`
	Controls string `key:"controls" ref:"controls" help:"How a player takes part; nobody can if left out."`
	Horde    string `key:"horde" ref:"hordes" help:"Its variant of a horde."`
	Floor    string `key:"floor" ref:"surfaces" default:"concrete" help:"The surface of '.' on a map."`
	Wall     string `key:"wall" ref:"surfaces" default:"concrete" help:"The surface of '#' on a map."`

	Blurb     string       `key:"blurb" help:"A line on its card in the studio, which says what kind of game it is."`
	Accent    units.Color  `key:"accent" default:"#ffc24d" help:"Its colour in the studio."`
	Showcase  string       `key:"showcase" help:"The scene that the studio offers first: a file, or a built-in scene."`
	Thumbnail yamldoc.Path `key:"thumbnail" help:"Its picture in the studio: a PNG or JPEG, best at 1920x1080."`
	Focus     float32      `key:"focus" default:"0.5" range:"0..1" help:"How far across the thumbnail its subject is, which a narrow crop keeps."`
	Tips      []string     `key:"tips" help:"What the loading screen may say of its scenes."`
}

// Kind is an entry of the kinds section: what an actor is and can do.
type Kind struct {
	content.Entry
	Name   string   `key:"name" help:"Its name on the HUD; the id if left out."`
	Figure string   `key:"figure" ref:"figures" default:"operative" help:"How it looks."`
	Voice  string   `key:"voice" help:"The operator whose barks it speaks: with guard, the reaction heard says guard.heard."`
	Engine string   `key:"engine" ref:"vehicles" hash:"-" help:"The engine that is heard while it lives, following its speed."`
	Team   string   `key:"team" default:"blue" help:"Actors of different teams are enemies."`
	Health int      `key:"health" default:"100" range:"1..999999999" help:"Hit points."`
	Speed  units.MM `key:"speed" default:"1.6" range:"0..12" help:"Walking speed in metres a second; 0 for something that never moves."`
	Girth  units.MM `key:"girth" default:"0.3" range:"0.05..10" help:"Its radius in metres, to whatever may hit it."`
	Height units.MM `key:"height" range:"0..30" help:"Its height in metres, if not that of a person in its stance."`
	Icon   string   `key:"icon" ref:"icons" help:"Its picture on the HUD."`
	Lives  int      `key:"lives" default:"1" range:"1..99" help:"With more than one, it returns to its start 2 s after dying."`
	Score  int      `key:"score" range:"0..999999999" help:"The points that defeating it earns."`

	gunTraits
	watchTraits
	squadTraits
	meleeTraits
	armyTraits
	platformTraits
}
