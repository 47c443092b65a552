package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const (
	startingOre = 200
	baseSupply  = 10
)

// Team is what the actors of one side hold in common.
type Team struct {
	ID    string
	Score int
	Ore   int
}

// Team returns the team with the id, or nil.
func (w *World) Team(id string) *Team {
	for i := range w.Teams {
		if w.Teams[i].ID == id {
			return &w.Teams[i]
		}
	}
	return nil
}

// Supply returns how many actors a team has, alive or being built, and how many it may have.
func (w *World) Supply(team string) (used, limit int) {
	limit = baseSupply
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Team == team && a.Alive() {
			used, limit = used+1, limit+a.Kind.Supply
		}
	}
	for _, s := range w.Sites {
		if w.Actors[s.Builder].Team == team {
			used++
		}
	}
	return used, limit
}

// Site is an actor being built.
type Site struct {
	Kind     *Kind
	Builder  int // an index into Actors
	Pos      units.Vec
	From, To units.Tick
	group    int
}

type buildVerb struct {
	yamldoc.Origin
	Actor string      `key:"actor,required" ref:"actors" help:"Who builds it."`
	ID    string      `key:"id,required" ref:"kinds" help:"Which kind."`
	Pos   stage.Point `key:"pos,required" help:"Where it appears."`
	Group int         `key:"group" range:"1..9" help:"The control group that it joins."`
	at    units.Vec
}

func (*buildVerb) Verb() (name, help string) {
	return "build", "Spends the team's ore, of which it starts with 200, on a new actor. Its id is the kind's and a number, like worker#5."
}

func (v *buildVerb) bind(b binder) {
	v.at = b.stand(v.Pos)
	if k := b.kind(v.Actor); k != nil && v.ID != "" && !slices.Contains(k.Builds, v.ID) {
		b.Errorf(v.Where("id"), "the kind %s cannot build %q; %s", k.ID, v.ID, yamldoc.Suggest(v.ID, k.Builds))
	}
}

func (v *buildVerb) apply(w *World, step *script.Step) {
	a, kind := w.living(v.Actor, step), w.Scene.Kinds.Get(v.ID)
	if a == nil {
		return
	}
	switch used, limit := w.Supply(a.Team); {
	case w.Team(a.Team).Ore < kind.Cost:
		w.refuse(a, "build", step.Source(), "%s costs %d ore and the team has %d", kind.ID, kind.Cost, w.Team(a.Team).Ore)
	case used >= limit:
		w.refuse(a, "build", step.Source(), "the team's supply is used up, at %d of %d", used, limit)
	case len(w.Actors)+len(w.Sites) >= maxActors:
		w.refuse(a, "build", step.Source(), "the scene is at its limit of 2,000 actors")
	default:
		w.Team(a.Team).Ore -= kind.Cost
		w.Sites = append(w.Sites, Site{kind, a.index, v.at, w.Tick, w.Tick + kind.BuildTime.TicksUp(), v.Group})
		w.emit(trace.Entry{Event: "build", Actor: a.ID, ID: kind.ID, Result: "started", At: v.at})
	}
}

// produce pays income each second and finishes what is being built.
func (w *World) produce() {
	if w.Tick > 0 && w.Tick%units.TicksPerSecond == 0 {
		for i := range w.Actors {
			if a := &w.Actors[i]; a.Alive() {
				w.Team(a.Team).Ore += a.Kind.Income
			}
		}
	}
	w.Sites = slices.DeleteFunc(w.Sites, func(s Site) bool {
		if w.Tick < s.To {
			return false
		}
		builder := w.Actors[s.Builder].Role
		w.add(&Role{
			ID: fmt.Sprintf("%s#%d", s.Kind.ID, len(w.Actors)+1), Name: cmp.Or(s.Kind.Name, s.Kind.ID), Team: builder.Team,
			KindID: s.Kind.ID, Kind: s.Kind, Begins: Stand, armyPart: armyPart{Group: s.group}, home: w.freeSpot(nil, s.Pos, s.Pos), index: len(w.Actors),
		})
		w.Actors[len(w.Actors)-1].walkedAt = w.Tick
		w.emit(trace.Entry{Event: "build", Actor: builder.ID, ID: s.Kind.ID, Result: "finished", At: s.Pos})
		return true
	})
}
