// Package engine simulates a scene: an integer world at 60 ticks a second, the same on every machine.
//
// A World knows nothing of sound or picture. Each Step leaves behind events, and the script's steps that
// address the presentation, for a show to act on. Load scenes with the presentation package.
package engine

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/sequence"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	maxActors   = 2000
	maxDuration = 2 * 3600 * units.Second
)

// Header is the top level of a scene file, less its content sections.
type Header struct {
	yamldoc.Origin
	Title    string          `key:"title" help:"Its name for people."`
	CellID   string          `key:"cell,required" ref:"cells" help:"Which game it belongs to, such as stealth."`
	Duration units.Time      `key:"duration,required" help:"Its length in world time, such as 20s. It ends on the nearest tick."`
	Seed     int64           `key:"seed" help:"Varies everything that is left to chance."`
	Settings *yamldoc.Node   `key:"settings" holds:"settings" help:"The conditions that it runs under; flags win."`
	Match    Match           `key:"match" help:"The kind of game that it stands for; solo if left out."`
	Plan     stage.Plan      `key:"stage" help:"The ground, its props, doors and lights."`
	Roles    []Role          `key:"actors" help:"Who is on the stage at the start."`
	Steps    []*yamldoc.Node `key:"script" holds:"step" help:"The steps."`
	Expect   []*yamldoc.Node `key:"expect" holds:"expectation" help:"What check verifies."`
	Baseline baselineChoice  `key:"baseline" help:"What its baseline holds."`
	Replay   *yamldoc.Node   `key:"replay" holds:"replay" help:"What a player did; the window writes it."`
	Theatre  *yamldoc.Node   `key:"theatre" holds:"theatre" help:"How it is watched: feeds, markers, a coach's drawing, a ghost and a spectator's view. None of it changes the world."`
	Trainers Trainers        `key:"trainers" help:"The exercises that it scores."`
	directorHeader
	hordeHeader
}

type baselineChoice struct {
	yamldoc.Origin
	Frames []string `key:"frames" help:"The moments whose pictures are kept: show times, ticks or marks, like breach+0.5s. If left out, up to ten of its marks and five even moments."`
}

// Role is an entry of a scene's actors: what stays true of an actor throughout.
type Role struct {
	yamldoc.Origin
	ID      string      `key:"id,required" help:"Its name in steps, events and values; no dots."`
	KindID  string      `key:"kind" ref:"kinds" default:"operative" help:"What it is."`
	Start   stage.Point `key:"pos,required" help:"Where it starts."`
	Heading units.Angle `key:"facing" help:"The way it starts facing, in degrees: 0 is +x and 90 is +y."`
	Begins  Stance      `key:"stance" oneof:"stand|crouch|prone|sprint" default:"stand" help:"The stance it starts in."`
	Name    string      `key:"name" help:"Its name on the HUD; the id if left out."`
	Team    string      `key:"team" help:"Its team, if not its kind's."`
	Player  bool        `key:"player" help:"The camera, the listener and the HUD follow it."`
	Passive bool        `key:"passive" help:"It notices enemies but acts only on the script's orders."`
	Boss    bool        `key:"boss" help:"Its health is shown as a boss's."`
	watchPart
	meleePart
	armyPart
	platformPart
	luckPart
	Recruit Recruit `hash:"-"`
	Kind    *Kind
	home    units.Vec
	index   int // in World.Actors
}

// Scene is a loaded scene. It is not changed after loading, so any number of worlds can share it.
type Scene struct {
	Header
	Cell         *Cell
	End          units.Tick // the last tick
	Stage        *stage.Stage
	Script       *script.Script
	Player       int // index of the player, else of the first actor, else -1
	Cells        content.Table[Cell]
	Kinds        content.Table[Kind]
	Weapons      content.Table[Weapon]
	Charms       content.Table[Charm]
	Missiles     content.Table[Missile]
	Weathers     content.Table[Weather]
	Difficulties content.Table[Difficulty]
	Cinematics   content.Table[sequence.Sequence]
	gunContent
	watchContent
	squadContent
	meleeContent
	armyContent
	platformContent
	buffContent
	cinemaContent
	marksmanContent
	directorContent
	hordeContent

	index   map[string]int // of Roles, by id
	rules   rulebook
	widest  units.MM // the greatest Girth of any kind
	running bool     // it is BindLive's copy, whose content is in use and must not be written to
}

// Compile interprets a source, reporting errors to it. The scene can be run only if there were none.
// directions are the verbs that address the presentation: the engine times them and passes them on.
func Compile(src *content.Source, directions []script.Action) *Scene {
	defineNames(src)
	s := &Scene{
		Cells: content.Section[Cell](src, "cells"), Kinds: content.Section[Kind](src, "kinds"),
		Weapons: content.Section[Weapon](src, "weapons"), Charms: content.Section[Charm](src, "charms"), rules: newRulebook(),
	}
	src.Decode(src.SceneFields(yamldoc.Keys(reflect.TypeFor[Header]())), "a scene", &s.Header)
	s.Cell = cmp.Or(s.Cells.Get(s.CellID), &Cell{})
	ends := s.settleDuration(src)
	s.Stage = stage.Build(src, &s.Plan, s.Cell.Floor, s.Cell.Wall)
	s.cast(src)
	s.measure()
	for _, f := range s.rules.families {
		if f.load != nil {
			f.load(src, s)
		}
	}
	s.loadCinematics(src)
	s.Script = script.Compile(&src.Decoder, s.Steps, slices.Concat(Verbs(), directions), Events(), s.End, ends)
	bound := map[*script.Step]bool{}
	for _, step := range s.Script.Steps {
		if v, ok := step.Action.(interface{ bind(b binder) }); ok && !bound[step] {
			bound[step] = true
			v.bind(binder{&src.Decoder, s, step})
		}
	}
	s.checkUnplayed(src)
	return s
}

func defineNames(src *content.Source) {
	stage.DefineNames(&src.Decoder, src.Scene.Get("stage"))
	script.DefineNames(&src.Decoder, src.Scene.Get("script"))
	src.Define("causes", "cause", "takedown")
	src.Define("actors", "actor")
	for _, actor := range src.Scene.Get("actors").Elements() {
		if id := actor.Get("id"); id != nil {
			src.Define("actors", "actor", id.Text)
		}
	}
}

// settleDuration sets End, and returns the file that gave a usable duration, or nil.
func (s *Scene) settleDuration(src *content.Source) *yamldoc.File {
	n := src.Scene.Get("duration")
	switch s.End = s.Duration.Ticks(); {
	case n == nil || !src.Decode(n, "duration", &s.Duration):
	case s.Duration > maxDuration:
		src.Errorf(n.Pos, "the duration is %s; the limit is 2 hours", s.Duration)
	case s.End == 0:
		src.Errorf(n.Pos, "the duration must be at least one tick, 1t")
	default:
		return n.Pos.File
	}
	s.End = 0
	return nil
}

func (s *Scene) cast(src *content.Source) {
	if len(s.Roles) > maxActors {
		src.Errorf(s.Roles[maxActors].Where(""), "the scene has %d actors; the limit is 2,000", len(s.Roles))
		s.Roles = s.Roles[:maxActors]
	}
	s.index, s.Player = make(map[string]int, len(s.Roles)), -1
	for i := range s.Roles {
		r := &s.Roles[i]
		switch first, twice := s.index[r.ID]; {
		case !r.Gives("id"):
		case twice:
			src.Errorf(r.Where("id"), "two actors have the id %q; the other is on line %d", r.ID, s.Roles[first].Where("id").Line)
		case r.ID != "" && s.lightIndex(r.ID) >= 0:
			src.Errorf(r.Where("id"), "a light also has the id %q, so a target could mean either; rename one", r.ID)
		case r.ID == "" || strings.ContainsAny(r.ID, ".#"):
			src.Errorf(r.Where("id"), "an actor's id cannot be empty or hold a dot or #; try %q", strings.NewReplacer(".", "-", "#", "-").Replace(cmp.Or(r.ID, "hero")))
		}
		if r.Player && s.Player >= 0 {
			src.Errorf(r.Where("player"), "%s is already the player; a scene has one", s.Roles[s.Player].ID)
		}
		if s.index[r.ID] = i; r.Player {
			s.Player = i
		}
		if r.Kind = s.Kinds.Get(r.KindID); r.Kind != nil {
			r.Name, r.Team = cmp.Or(r.Name, r.ID), strings.ToLower(cmp.Or(r.Team, r.Kind.Team))
		}
		binder{Decoder: &src.Decoder, scene: s}.takes(r.Origin, r.ID, r.Begins)
		r.home, r.index = s.Stage.Stand(&src.Decoder, r.Start), i
	}
	if s.Player < 0 && len(s.Roles) > 0 {
		s.Player = 0
	}
}

// measure sets widest.
func (s *Scene) measure() {
	for _, id := range s.Kinds.IDs {
		s.widest = max(s.widest, s.Kinds.Get(id).Girth)
	}
}

// binder checks a gameplay step against its scene, and resolves its positions.
type binder struct {
	*yamldoc.Decoder
	scene *Scene
	step  *script.Step
}

// kind returns the kind of the named actor, or nil if either was in error.
func (b binder) kind(actor string) *Kind {
	if i, ok := b.scene.index[actor]; ok && actor != "" {
		return b.scene.Roles[i].Kind
	}
	return nil
}

// verb returns the name of the step's verb.
func (b binder) verb() string { return verbOf(b.step) }

func (b binder) stand(p stage.Point) units.Vec { return b.scene.Stage.Stand(b.Decoder, p) }
