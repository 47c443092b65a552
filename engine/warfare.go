package engine

import (
	"math"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// warfare is raising an army and leading it.
func warfare() family {
	return family{
		verbs: []script.Action{
			&selectVerb{}, &marchVerb{}, &assaultVerb{}, &harvestVerb{}, &buildVerb{}, &trainVerb{}, &rallyVerb{}, &fundVerb{}, &fogVerb{},
		},
		orders: map[string]pursuit{"march": (*World).march, "assault": (*World).assault, "harvest": (*World).harvest, "build": (*World).construct},
		events: []trace.Spec{
			event("selected", "The selection changed. actor is the first of the count that it now holds.", actorField(), numberField("count")),
			event("commanded", "A count of actors, of which actor is the first, took an order together.", actorField(), wordField("id", "march", "assault", "harvest", "rally"), numberField("count")),
			event("mined", "A worker took a load of ore from the target, which has left over.", actorField(), targetField(), numberField("ore"), numberField("left")),
			event("delivered", "A worker brought ore to the target, a depot.", actorField(), targetField(), numberField("ore")),
			event("build", "An actor began or finished building the kind in id, or lost it.", actorField(), refField("id", "kinds"), wordField("result", "started", "finished", "lost")),
			event("train", "An actor queued or finished one of the kind in id, or lost it.", actorField(), refField("id", "kinds"), wordField("result", "queued", "finished", "lost")),
			event("sighted", "An enemy came out of the fog of war, after 5 s with none in sight.", actorField()),
		},
		readings: []trace.Reading[*Actor]{
			truthReading("selected", "Whether it is selected.", func(a *Actor) bool { return a.Selected }),
			truthReading("unseen", "Whether the fog of war hides it from the player's team.", func(a *Actor) bool { return a.Unseen }),
			numberReading("group", "Its control group, or 0.", func(a *Actor) float64 { return float64(a.Group) }),
			numberReading("ore", "The ore that it carries, or that is left in it.", func(a *Actor) float64 { return float64(a.Ore) }),
		},
		controls: append(selectionControls(), commandControls()...),
		load: func(src *content.Source, s *Scene) {
			s.fieldBlocks(src)
			for _, id := range s.Kinds.IDs {
				if k := s.Kinds.Get(id); k.Troop && k.Speed > 0 {
					s.widestTroop = max(s.widestTroop, k.Girth)
				}
			}
		},
		open: func(w *World) {
			for i := range w.Actors {
				w.found(&w.Actors[i])
			}
		},
		spawn: func(_ *Scene, a *Actor) {
			a.Group, a.SelectedAt, a.Ore, a.foe, a.RisenAt = a.Role.Group, LongAgo, a.Kind.Ore, -1, LongAgo
			if a.Ore > 0 {
				a.ghostUntil = math.MaxInt32
			}
		},
		think:  (*World).keepWatch,
		drive:  func(w *World, a *Actor) bool { return a.Rising(w.Tick) },
		landed: (*World).retaliate,
		tick: func(w *World) {
			w.jostle()
			w.produce()
			w.scout()
		},
	}
}

// armyTraits is its part of a Kind.
type armyTraits struct {
	Troop     bool       `key:"troop" help:"It is one of an army: it picks its own targets, never runs out of ammunition, and moves in silence, pushing through a crowd. With no speed it is a building, which others go round."`
	Vision    units.MM   `key:"vision" default:"9" range:"0..100" help:"How far it lifts the fog of war, and how far a troop looks for targets, in metres."`
	Builds    []string   `key:"builds" ref:"kinds" help:"The kinds that it can build or train."`
	Requires  []string   `key:"requires" ref:"kinds" help:"A team can make it only while it has a finished one of each of these kinds. A building that others require is an age-up."`
	Cost      int        `key:"cost" range:"0..999999999" help:"The ore that making one takes."`
	BuildTime units.Time `key:"build_time" default:"4s" range:"1t..7200s" help:"How long making one takes."`
	Income    int        `key:"income" range:"0..1000000" help:"The ore that it earns its team each second."`
	Supply    int        `key:"supply" range:"0..2000" help:"How many moving actors it lets its team field, beyond the first 10."`
	Carries   int        `key:"carries" range:"0..1000000" help:"The ore that it harvests on each trip."`
	DigTime   units.Time `key:"dig_time" default:"1.5s" range:"1t..600s" help:"How long it takes to dig that."`
	Depot     bool       `key:"depot" help:"Workers of its team bring ore to it."`
	Ore       int        `key:"ore" range:"0..999999999" help:"The ore in it, which makes it a deposit: nothing hurts it, and it is gone once dug out."`
}

// Structure reports whether the kind is a building or a deposit: it stands in the way and takes no supply.
func (k *Kind) Structure() bool { return k.Speed == 0 && (k.Troop || k.Ore > 0) }

// armyPart is its part of a Role.
type armyPart struct {
	Group   int      `key:"group" range:"1..9" help:"The control group that it starts in."`
	Count   int      `key:"count" default:"1" range:"1..2000" help:"Makes it a block of so many, about pos. The others are named like wing#2."`
	Columns int      `key:"columns" range:"1..2000" help:"How many of a block stand abreast; enough to make it twice as wide as deep if left out."`
	Spacing units.MM `key:"spacing" range:"0.1..20" help:"The metres between the middles of a block's actors; their width and 0.4 if left out."`
	block   string   // the id of the entry that it is one of many from
}

// armyState is its part of an Actor.
type armyState struct {
	Group      int        // its control group now, or 0
	Ore        int        // what a worker carries, or a deposit has left
	RisenAt    units.Tick // when a building is, or was, finished
	SelectedAt units.Tick
	Selected   bool
	Unseen     bool // the fog of war hides it
	Working    bool // it is digging or building, at Aim
	Rallied    bool
	Rally      units.Vec // where what it trains goes, if Rallied

	sent        int         // how many it has trained since its rally point was set
	rallySource yamldoc.Pos `hash:"-"`
	foe         int         // index of the actor that a troop has picked, or -1
	progress    units.Vec   // where a troop was when it last checked that it is getting on
}

// Rising reports whether it is still under construction at a tick.
func (a *Actor) Rising(now units.Tick) bool { return now < a.RisenAt }

// armyAffairs is its part of a World. Slices are replaced, never written to.
type armyAffairs struct {
	Lasso     Lasso
	Beacon    Beacon
	Blueprint Blueprint
	Shroud    Shroud

	structures []int // indices into Actors, the dead included
	trail      trail `hash:"-"`
}

// armyContent is its part of a Scene.
type armyContent struct {
	widestTroop units.MM // the greatest Girth of those that move
}
