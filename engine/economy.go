package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	startingOre = 200
	mostOre     = 999_999_999
	baseSupply  = 10
)

// Team is what the actors of one side hold in common.
type Team struct {
	ID        string
	Score     int
	Ore       int
	Harvested int // all the ore that its workers have brought
}

func (t *Team) earn(ore int) { t.Ore = min(t.Ore+ore, mostOre) }

// Team returns the team with the id, or nil.
func (w *World) Team(id string) *Team {
	for i := range w.Teams {
		if w.Teams[i].ID == id {
			return &w.Teams[i]
		}
	}
	return nil
}

// Supply returns how many actors other than structures a team has, alive or being made, and how many it may have.
func (w *World) Supply(team string) (used, limit int) {
	limit = baseSupply
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Alive() && a.Team == team && !a.Rising(w.Tick) {
			if limit += a.Kind.Supply; !a.Kind.Structure() {
				used++
			}
		}
	}
	for _, s := range w.Sites {
		if w.Actors[s.Builder].Team == team && !s.Kind.Structure() {
			used++
		}
	}
	return used, limit
}

// Site is an actor being made. In a training queue, From is still to come.
type Site struct {
	Kind     *Kind
	Builder  int // an index into Actors
	Pos      units.Vec
	From, To units.Tick
	Trained  bool // it comes out of its builder, and not up at Pos

	group int
	actor int // the index of a building once it stands, else -1
}

// Lacks returns the first kind that a team must finish before it can make another, or "".
func (w *World) Lacks(team string, kind *Kind) string {
	for _, id := range kind.Requires {
		if len(w.those(func(a *Actor) bool { return a.Kind.ID == id && a.Team == team && !a.Rising(w.Tick) })) == 0 {
			return id
		}
	}
	return ""
}

// shortfall says why a team cannot make one more of a kind, or "" if it can.
func (w *World) shortfall(team string, kind *Kind) string {
	switch used, limit := w.Supply(team); {
	case w.Lacks(team, kind) != "":
		return fmt.Sprintf("%s requires a finished %s", kind.ID, w.Lacks(team, kind))
	case w.Team(team).Ore < kind.Cost:
		return fmt.Sprintf("%s costs %d ore and the team has %d", kind.ID, kind.Cost, w.Team(team).Ore)
	case used >= limit && !kind.Structure():
		return fmt.Sprintf("the team's supply is used up, at %d of %d", used, limit)
	case len(w.Actors)+len(w.Sites) >= maxActors:
		return "the scene is at its limit of 2,000 actors"
	}
	return ""
}

// invest pays for a site and opens it, or refuses it.
func (w *World) invest(s Site, source yamldoc.Pos) (opened bool) {
	a, verb, result := &w.Actors[s.Builder], s.verb(), "started"
	if why := w.shortfall(a.Team, s.Kind); why != "" {
		w.refuse(a, verb, source, "%s", why)
		return false
	}
	if s.Trained {
		result = "queued"
	}
	s.To, s.actor = s.From+s.Kind.BuildTime.TicksUp(), -1
	w.Team(a.Team).Ore -= s.Kind.Cost
	w.Sites = append(w.Sites, s)
	w.emit(trace.Entry{Event: verb, Actor: a.ID, ID: s.Kind.ID, Result: result, At: s.Pos})
	return true
}

func (s *Site) verb() string {
	if s.Trained {
		return "train"
	}
	return "build"
}

// produce pays income each second and carries on what is being made.
func (w *World) produce() {
	if w.Tick > 0 && w.Tick%units.TicksPerSecond == 0 {
		for i := range w.Actors {
			if a := &w.Actors[i]; a.Alive() && !a.Rising(w.Tick) {
				w.Team(a.Team).earn(w.apportion(a, economyKnob, a.Kind.Income))
			}
		}
	}
	kept := w.Sites[:0]
	for _, s := range w.Sites {
		if result := w.tend(&s); result == "" {
			kept = append(kept, s)
		} else {
			w.emit(trace.Entry{Event: s.verb(), Actor: w.Actors[s.Builder].ID, ID: s.Kind.ID, Result: result, At: s.Pos})
		}
	}
	w.Sites = kept
}

// tend carries a site on by a tick, and returns how it ended if it has.
func (w *World) tend(s *Site) (result string) {
	switch {
	case s.Kind.Structure():
		return w.raise(s)
	case s.Trained && !w.Actors[s.Builder].Alive():
		w.Team(w.Actors[s.Builder].Team).earn(s.Kind.Cost)
		return "lost"
	case w.Tick < s.To:
		return ""
	case s.Trained:
		w.turnOut(s)
	default:
		w.enlist(s, w.freeSpot(nil, s.Pos, s.Pos), 0)
	}
	return "finished"
}

// enlist adds a site's actor to the world. Pointers into Actors do not outlive it.
func (w *World) enlist(s *Site, at units.Vec, facing units.Angle) *Actor {
	index := len(w.Actors)
	w.add(&Role{
		ID: fmt.Sprintf("%s#%d", s.Kind.ID, index+1), Name: cmp.Or(s.Kind.Name, s.Kind.ID), Team: w.Actors[s.Builder].Team, Heading: facing,
		KindID: s.Kind.ID, Kind: s.Kind, Begins: Stand, armyPart: armyPart{Group: s.group}, home: at, index: index,
	})
	a := &w.Actors[index]
	a.walkedAt, a.Unseen = w.Tick, w.hides(a)
	w.found(a)
	return a
}

// found notes an actor that is a structure.
func (w *World) found(a *Actor) {
	if a.Kind.Structure() {
		w.structures = append(slices.Clip(w.structures), a.index)
	}
}

type fundVerb struct {
	yamldoc.Origin
	Ore  int    `key:"ore,required" range:"0..999999999" help:"What it then has."`
	Team string `key:"team" help:"Whose; the player's if left out."`
}

func (*fundVerb) Verb() (name, help string) { return "fund", "Sets a team's ore, which starts at 200." }

func (v *fundVerb) bind(b binder) {
	switch {
	case b.scene.Player < 0:
		b.Errorf(v.Where(""), "fund needs a team, and the scene has no actors")
	case v.Gives("team"):
		v.Team = b.team(v.Where("team"), v.Team)
	}
}

func (v *fundVerb) apply(w *World, _ *script.Step) {
	w.Team(cmp.Or(v.Team, w.Player().Team)).Ore = v.Ore
}
