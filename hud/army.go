package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Resources is what the hero's team has to build with.
type Resources struct {
	Ore           Counter
	Income        int // ore a second
	Supply, Limit int
}

func (r *Resources) update(w *engine.World, team string, now units.Time) {
	r.Ore.set(w.Team(team).Ore, now)
	r.Supply, r.Limit = w.Supply(team)
	r.Income = 0
	for i := range w.Actors {
		if a := &w.Actors[i]; a.Kind.Income > 0 && a.Team == team && a.Alive() {
			r.Income += a.Kind.Income
		}
	}
}

// MaxBuilds is how many kinds the build menu offers.
const MaxBuilds = 6

// Build is a kind that some living actor of the hero's team can build.
type Build struct {
	ID, Name, Icon string
	Cost           int
	Affordable     bool    // in ore and in supply
	Sites          int     // how many are being built
	Progress       float32 // of the one furthest along, from 0 to 1
}

func (m *Model) updateBuilds(w *engine.World, team string) {
	list := rewriting(m.Builds)
	for i := range w.Actors {
		a := &w.Actors[i]
		if len(a.Kind.Builds) == 0 || a.Team != team || !a.Alive() {
			continue
		}
		for _, id := range a.Kind.Builds {
			if len(list.items) < MaxBuilds && !slices.ContainsFunc(list.items, func(b Build) bool { return b.ID == id }) {
				list.add(m.Resources.offer(w, team, w.Scene.Kinds.Get(id)))
			}
		}
	}
	m.Builds = list.done()
}

func (r *Resources) offer(w *engine.World, team string, k *engine.Kind) Build {
	b := Build{ID: k.ID, Name: cmp.Or(k.Name, k.ID), Icon: iconOf(k), Cost: k.Cost, Affordable: k.Cost <= r.Ore.Now && r.Supply < r.Limit}
	for _, site := range w.Sites {
		if site.Kind == k && w.Actors[site.Builder].Team == team {
			b.Sites, b.Progress = b.Sites+1, max(b.Progress, progress(w.Tick, site.From, site.To))
		}
	}
	return b
}

// iconOf pictures a kind by what it can do, so that a pack's own kinds need no art.
func iconOf(k *engine.Kind) string {
	switch {
	case k.Speed == 0:
		return "tower"
	case len(k.Builds) > 0 || k.Income > 0:
		return "worker"
	case len(k.Charms) > 0:
		return "flame"
	case k.Lives > 1 || k.Health > 200:
		return "elite"
	}
	return "trooper"
}

// Group is a control group of the hero's team.
type Group struct {
	Members     int // alive
	Health, Max int // of those, added up
	Icon        string
}

// Blip is an actor, for the minimap and for marks in the world.
type Blip struct {
	Pos          geom.Vec // of its feet
	Height       float32  // of its eyes
	Facing       float32  // radians
	Health       float32  // from 0, dead, to 1
	Group        int
	Icon         string
	Ally, Firing bool
}

func (m *Model) updateUnits(w *engine.World, team string) {
	list := rewriting(m.Blips)
	clear(m.Groups[:])
	for i := range w.Actors {
		a := &w.Actors[i]
		b := Blip{
			geom.Of(a.Pos), float32(a.Eyes.Float()), float32(a.Facing.Radians()), float32(a.Health) / float32(a.Kind.Health),
			a.Group, iconOf(a.Kind), a.Team == team, w.Tick-a.FiredAt < units.TicksPerSecond,
		}
		if list.add(b); b.Ally && a.Group > 0 && a.Alive() {
			g := &m.Groups[a.Group-1]
			*g = Group{g.Members + 1, g.Health + a.Health, g.Max + a.Kind.Health, cmp.Or(g.Icon, b.Icon)}
		}
	}
	m.Blips = list.done()
}
