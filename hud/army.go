package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Resources is what the hero's team has to build with.
type Resources struct {
	Ore           Counter
	Income        int // ore a second: what its actors earn, and what its workers have brought of late
	Workers       int // those that are harvesting
	Supply, Limit int

	harvested [harvestWindow + 1]int // the team's total at each of the last whole seconds, newest first
}

// harvestWindow is the seconds over which a harvest is averaged.
const harvestWindow = 5

func (r *Resources) update(w *engine.World, team string, now units.Time) {
	r.Ore.set(w.Team(team).Ore, now)
	r.Supply, r.Limit = w.Supply(team)
	if w.Tick%units.TicksPerSecond == 0 {
		copy(r.harvested[1:], r.harvested[:])
		r.harvested[0] = w.Team(team).Harvested
	}
	r.Income, r.Workers = (r.harvested[0]-r.harvested[harvestWindow])/harvestWindow, 0
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Kind.Income+a.Kind.Carries > 0 && a.Team == team && a.Alive() && !a.Rising(w.Tick) {
			if r.Income += a.Kind.Income; a.Order.Verb == "harvest" {
				r.Workers++
			}
		}
	}
}

// Build is a kind on the menu of the hero's team.
type Build struct {
	ID, Name, Icon string
	Cost           int
	Placed         bool    // it is a building
	Affordable     bool    // in ore, in supply and in what it requires
	Sites          int     // how many are being made, or are queued
	Progress       float32 // of the one furthest along, from 0 to 1
	Changed        Moment  // when Sites last did
}

func (m *Model) updateBuilds(t tick) {
	list, r := rewriting(m.Builds), &m.Resources
	for _, k := range t.w.Menu(t.hero.Team) {
		if k == nil {
			break
		}
		b := Build{
			ID: k.ID, Name: cmp.Or(k.Name, k.ID), Icon: iconOf(k), Cost: k.Cost, Placed: k.Speed == 0,
			Affordable: k.Cost <= r.Ore.Now && (r.Supply < r.Limit || k.Structure()) && t.w.Lacks(t.hero.Team, k) == "", Changed: list.previous().Changed,
		}
		for _, site := range t.w.Sites {
			if site.Kind == k && t.w.Actors[site.Builder].Team == t.hero.Team {
				b.Sites, b.Progress = b.Sites+1, max(b.Progress, progress(t.w.Tick, site.From, site.To))
			}
		}
		if b.Sites != list.previous().Sites {
			b.Changed = momentAt(t.changed)
		}
		list.add(b)
	}
	m.Builds = list.done()
}

// iconOf pictures a kind with no icon by what it can do, so that a pack's own kinds need no art.
func iconOf(k *engine.Kind) string {
	switch {
	case k.Icon != "":
		return k.Icon
	case k.Speed == 0:
		return "tower"
	case len(k.Builds) > 0 || k.Income > 0 || k.Carries > 0:
		return "worker"
	case len(k.Charms) > 0:
		return "flame"
	case k.Lives > 1 || k.Health > 200:
		return "elite"
	}
	return "trooper"
}

// Group is a control group of the hero's team, or its selection.
type Group struct {
	Members     int    // alive
	Health, Max int    // of those, added up
	Name, Icon  string // of the first one's kind
	Selected    int    // how many of them are
}

// Share returns its health from 0 to 1.
func (g Group) Share() float32 { return min(float32(g.Health)/float32(max(g.Max, 1)), 1) }

func (g *Group) add(a *engine.Actor) {
	if g.Members == 0 {
		g.Name, g.Icon = cmp.Or(a.Kind.Name, a.Kind.ID), iconOf(a.Kind)
	}
	if g.Members, g.Health, g.Max = g.Members+1, g.Health+a.Health, g.Max+a.Kind.Health; a.Selected {
		g.Selected++
	}
}

// RosterSize is how many of a selection are shown one by one.
const RosterSize = 21

// Selection is what the player has selected.
type Selection struct {
	Group
	Activity string // what the first one is doing, in a word
	Mixed    bool   // it holds more than one kind
	Roster   [RosterSize]Token
}

// Token is one actor of a Selection.
type Token struct {
	Icon   string
	Health float32 // from 0 to 1
}

// Forces counts the living actors on the minimap.
type Forces struct {
	Allies, Enemies int
	Fighting        int // of both, those that have shot in the last 3 s
}

// Blip is an actor, for the minimap and for marks in the world.
type Blip struct {
	Pos          geom.Vec // of its feet
	Height       float32  // of its eyes
	Top, Girth   float32  // of its body
	Facing       float32  // radians
	Health       float32  // from 0, dead, to 1
	Group        int
	Icon         string
	Ally, Firing bool
	Selected     bool
	Hurt         bool // in the last second, or it is under construction
	Unseen       bool // the fog of war hides it
	Deposit      bool // it is ore, and on nobody's side
	Neutral      bool // it is of the team that nobody fights
}

func (m *Model) updateUnits(t tick) {
	w, list := t.w, rewriting(m.Blips)
	m.Groups, m.Selection, m.Forces = [engine.MaxGroups]Group{}, Selection{}, Forces{}
	for i := range w.Actors {
		a := &w.Actors[i]
		b := Blip{
			Pos: geom.Of(a.Pos), Height: float32(a.Eyes.Float()), Top: float32(a.Top().Float()), Girth: float32(a.Kind.Girth.Float()),
			Facing: float32(a.Facing.Radians()), Health: float32(a.Health) / float32(a.Kind.Health), Group: a.Group, Icon: iconOf(a.Kind),
			Ally: a.Team == t.hero.Team, Firing: w.Tick-a.FiredAt < units.TicksPerSecond, Selected: a.Selected,
			Hurt: w.Tick-a.HitAt < units.TicksPerSecond || a.Rising(w.Tick), Unseen: a.Unseen, Deposit: a.Kind.Ore > 0, Neutral: a.Team == "neutral",
		}
		if list.add(b); !a.Alive() || b.Unseen || b.Deposit {
			continue
		}
		if w.Tick-a.FiredAt < 3*units.TicksPerSecond {
			m.Forces.Fighting++
		}
		if !b.Ally {
			m.Forces.Enemies++
			continue
		}
		if m.Forces.Allies++; a.Group > 0 {
			m.Groups[a.Group-1].add(a)
		}
		if a.Selected {
			m.Selection.include(w, a, b)
		}
	}
	m.Blips = list.done()
}

func (s *Selection) include(w *engine.World, a *engine.Actor, b Blip) {
	if s.Members < RosterSize {
		s.Roster[s.Members] = Token{b.Icon, b.Health}
	}
	if s.add(a); s.Members == 1 {
		s.Activity = activity(w, a)
	}
	s.Mixed = s.Mixed || s.Name != cmp.Or(a.Kind.Name, a.Kind.ID)
}

func activity(w *engine.World, a *engine.Actor) string {
	switch {
	case a.Rising(w.Tick):
		return "rising"
	case w.Tick-a.FiredAt < 3*units.TicksPerSecond:
		return "fighting"
	case a.Order.Verb == "harvest":
		return "harvesting"
	case a.Order.Verb == "build":
		return "building"
	case a.Order.Verb == "assault":
		return "advancing"
	case len(a.Path) > 0:
		return "moving"
	}
	for _, s := range w.Sites {
		if s.Trained && &w.Actors[s.Builder] == a {
			return "training"
		}
	}
	return "ready"
}
