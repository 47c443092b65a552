// Package presentation turns a scene into a show: everything that is seen and heard, at any moment.
//
// Load gives a Scene, which never changes. A Show plays or seeks through one, and yields samples and Frames.
// Nothing here needs a display or a sound device; the render package draws Frames.
package presentation

import (
	"sync"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/alias"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/controls"
	"github.com/v4preview/v4preview/internal/highlight"
	"github.com/v4preview/v4preview/internal/kage"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/profile"
	"github.com/v4preview/v4preview/internal/programme"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/rhythm"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation/audio"
	"github.com/v4preview/v4preview/presentation/cinema"
	"github.com/v4preview/v4preview/presentation/internal/art"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// Time is a moment or a length, in 48 kHz sample frames.
type Time = units.Time

// Second is one second of Time.
const Second = units.Second

// Options are what a command line adds to a scene.
type Options struct {
	Content  []string // packs, applied after the scene's own
	Settings []string // each NAME=VALUE; they win over the scene's
	// Defaults are Settings that the scene's own win over. One that the scene cannot take is passed over, and
	// assists among them hold only once a player has taken the controls.
	Defaults []string
	// NoClips leaves out the clips and expectations of a scene that gives its own cell and duration, so that no source is loaded.
	NoClips bool
	// Shaders is a folder whose Kage files replace the built-in ones of the same names; "" for none.
	Shaders string
	// Ghost is a replay to race, in place of the scene's own ghost; or "none", to time the scene against nobody.
	Ghost string
}

// Settings are the conditions that a scene runs under. None but the Assists can change what happens in the world.
type Settings struct {
	Quality       string `key:"quality" ref:"tiers" default:"standard" menu:"Picture/Quality tier" help:"The quality tier at the start, which caps effects."`
	Budget        bool   `key:"budget" help:"Whether the effects' budgets and refusals are drawn over the picture, with the HUD or without."`
	CRT           bool   `key:"crt" menu:"Picture/CRT" help:"Whether the picture is shown as on a cathode-ray tube."`
	WeaponEffects int    `key:"weapon_effects" default:"2" range:"0..8" step:"1" menu:"Picture/Weapon effects" help:"How many elements show on one weapon: the highest by priority."`
	Camera        string `key:"camera" ref:"cameras|styles" help:"A rig that everything is seen through, cinematics too; or a style that everything is filmed in."`
	access.Options
	access.Assists
	audio.Settings
	rhythm.Calibration
	soundSettings
	finishSettings
	theatreSettings
	anonymousSettings
}

// Scene is a loaded scene with all of its content. It never changes, and goroutines may share it.
type Scene struct {
	*engine.Scene
	Settings Settings
	Art      *art.Library
	HUD      *hud.Layout
	Palettes hud.Palettes
	Profiles content.Table[profile.Profile]
	Plays    highlight.Plays
	Controls *controls.Scheme // nil if its cell has none

	cameraContent
	finishContent
	soundContent
	feeds        feedContent
	sounds       *audio.Library
	effects      *vfx.Library
	elements     elementContent
	programme    programme.Programme
	rigs         content.Table[cinema.Rig]
	schemes      content.Table[controls.Scheme]
	reactions    map[string][]*reaction // by event
	gigs         map[string]gig         // by chart
	values       []value
	expectations []*expectation
	source       *content.Source // for its catalog, and what its entries name
	outline      func() Outline
	levels       func() mixing.Levels
	claim        claim            // to its checkpoints
	edit         *edit            // nil unless it has clips
	reshoot      *engine.Playback // nil unless it is a clip's source, under that clip's cinematic

	theatre    theatrePlan
	names      *alias.Names // those that are hidden; nil unless it is anonymised
	loading    content.Loading
	makings    content.Makings
	given      *yamldoc.Node // the Settings that were not left to their defaults
	help       replay.Help
	take       replay.Take
	verifies   bool // its replay has hashes to be held to
	divergence func() *trace.Entry
}

// build is Load for a scene that has been opened.
func build(src *content.Source, o Options, within lineage) (*Scene, error) {
	if src.Scene.Get("clips") != nil {
		o = o.unassisted()
	}
	names := anonymous(src, &o, within)
	clips := readClips(src, o, within)
	s := &Scene{
		Scene: engine.Compile(src, directions()), Art: art.Load(src),
		sounds: audio.Load(src), effects: vfx.Load(src), rigs: content.Section[cinema.Rig](src, "cameras"), edit: clips,
	}
	s.hideNames(names)
	layouts, schemes := hud.Load(src), content.Section[controls.Scheme](src, "controls")
	s.HUD, s.Controls, s.outline = layouts.Get(s.Cell.HUD), schemes.Get(s.Cell.Controls), sync.OnceValue(s.survey)
	s.levels = sync.OnceValue(s.measure)
	s.Profiles = content.Section[profile.Profile](src, "profiles")
	s.Palettes, s.Plays = hud.LoadPalettes(src), highlight.Load(src, s.CellID)
	s.schemes = schemes
	s.loadCharts(src, layouts, schemes)
	s.settle(src, o)
	s.loadCameraWork(src)
	s.loadFinishing(src)
	s.loadSoundTracks(src)
	s.bindDirections(src)
	s.loadReactions(src)
	s.loadElements(src)
	s.programme = programme.Load(src)
	s.declareValues()
	s.loadExpectations(src)
	s.loadReplay(src)
	s.take = s.take.AssistedThroughout(s.help)
	s.loadTheatre(src, o, within)
	s.furnish(layouts)
	s.adoptClips(src)
	if s.source, s.loading = src, within.Loading; o.Shaders != "" {
		s.Art.Shaders = kage.Read(&src.Decoder, within.Files, o.Shaders)
	}
	if err := src.Err(); err != nil {
		return nil, err
	}
	s.adopt(newTrail(s))
	return s, nil
}

// settle lays the scene's settings over the defaults, and each flag over those, as if it were a file of its own.
func (s *Scene) settle(src *content.Source, o Options) {
	settings := &yamldoc.Node{Kind: yamldoc.Map, Pos: src.Scene.Pos}
	settings = yamldoc.Merge(settings, s.Header.Settings)
	src.Decode(settings, "settings", &s.Settings)
	for _, text := range o.Defaults {
		trial := src.Fork()
		if n := trial.Setting(text); n != nil && settings.Get(n.Pairs[0].Key.Text) == nil && trial.Decode(n, "settings", &Settings{}) {
			settings = yamldoc.Merge(n, settings)
		}
	}
	for _, flag := range o.Settings {
		if n := src.Setting(flag); n != nil {
			settings = yamldoc.Merge(settings.Without(n.Pairs[0].Key.Text), n)
		}
	}
	src.Decode(settings, "settings", &s.Settings)
	s.given, s.help = settings, s.helpUnder(o)
}
