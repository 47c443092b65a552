package hud

import (
	"math"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// How long the parts of a Firefight last, in seconds, and how many Spots a list holds at most.
const (
	MarkerSeconds   = 0.5
	AttackerSeconds = 1.6
	PingSeconds     = 2.5
	MaxSpots        = 8
)

// Firefight is the shooting about the hero.
type Firefight struct {
	Hit                        Hit
	Attackers, Pings, Grenades []Spot
	Squad                      []Mate
	Door                       Tween // 1 while the hero could breach one
}

// Marker is what a hit did.
type Marker string

// The markers.
const (
	HitMarker  Marker = "hit"
	HeadMarker Marker = "head"
	KillMarker Marker = "kill"
)

// Hit is the hero's latest.
type Hit struct {
	Marker Marker // empty once it has faded
	Fatal  bool
	When   Moment
	Held   bool // by a pin, so it does not fade
}

// Spot is a place that danger came from.
type Spot struct {
	Pos  geom.Vec
	When Moment
	Held bool // by a pin, so it does not fade

	actor int
}

// Mate is a living actor of the hero's team.
type Mate struct {
	Name  string
	Actor int // an index into Blips
}

func (f *Firefight) update(w *engine.World, hero *engine.Actor, now units.Time) {
	if f.Hit.When.Age(now) >= MarkerSeconds {
		f.Hit.Marker = ""
	}
	f.Attackers, f.Pings = fresh(f.Attackers, AttackerSeconds, now), fresh(f.Pings, PingSeconds, now)
	squad := rewriting(f.Squad)
	for i := range w.Actors {
		switch a := &w.Actors[i]; {
		case a.Team != hero.Team && a.FiredAt == w.Tick:
			f.Pings = renewed(f.Pings, Spot{Pos: geom.Of(a.Pos), When: momentAt(now), actor: i})
		case a.Team == hero.Team && a != hero && a.Alive() && len(squad.items) < MaxSpots:
			squad.add(Mate{a.Name, i})
		}
	}
	f.Squad = squad.done()
	if hero.HitAt == w.Tick {
		// Blows from one side share an arc.
		from := (hero.Blow + units.HalfTurn).Wrapped()
		f.Attackers = renewed(f.Attackers, Spot{Pos: geom.Of(hero.Pos.Add(from.Reach(15 * units.Metre))), When: momentAt(now), actor: int((from + units.HalfTurn) / (20 * units.Degree))})
	}
	f.markHits(w, hero, now)
	f.watchGrenades(w, hero)
	f.Door.fade(hero.Alive() && hero.Action == "" && len(w.Breaches) == 0 && w.DoorInReach(hero) >= 0, now)
}

func (f *Firefight) markHits(w *engine.World, hero *engine.Actor, now units.Time) {
	for i := range w.Events {
		if e := &w.Events[i]; e.Event == "hit" && e.Actor == hero.ID && e.Target != hero.ID {
			hit := Hit{Marker: HitMarker, Fatal: e.Get("health").Number == 0, When: momentAt(now)}
			if inTheHead(w, i) {
				hit.Marker = HeadMarker
			} else if hit.Fatal {
				hit.Marker = KillMarker
			}
			if hit.Fatal || f.Hit.When != hit.When {
				f.Hit = hit
			}
		}
	}
}

// inTheHead reports whether a hit or a death among the tick's events came of a shot in the head.
func inTheHead(w *engine.World, event int) bool {
	for i := event - 1; i >= 0; i-- {
		if shot := &w.Events[i]; shot.Event == "fired" || shot.Event == "burst" {
			return shot.ID == w.Events[event].ID && shot.Get("zone").Text == string(engine.HeadZone)
		}
	}
	return false
}

// watchGrenades lists the enemy's bouncing, bursting missiles that are within twice their blast.
func (f *Firefight) watchGrenades(w *engine.World, hero *engine.Actor) {
	list := rewriting(f.Grenades)
	for i := range w.Flights {
		g := &w.Flights[i]
		if g.Kind.Bounce > 0 && g.Pos.Sub(hero.Pos).Within(2*g.Kind.Blast) && w.Actors[g.Owner].Team != hero.Team && len(list.items) < MaxSpots {
			list.add(Spot{Pos: geom.Of(g.Pos)})
		}
	}
	f.Grenades = list.done()
}

// fresh drops the spots that have had their time from a list that is oldest first.
func fresh(spots []Spot, seconds float32, now units.Time) []Spot {
	for len(spots) > 0 && spots[0].When.Age(now) >= seconds {
		spots = spots[1:]
	}
	return spots
}

// renewed returns a new list that ends with a spot, in place of its actor's last.
func renewed(spots []Spot, s Spot) []Spot {
	spots = slices.DeleteFunc(slices.Clone(spots), func(old Spot) bool { return old.actor == s.actor })
	return append(spots[max(len(spots)+1-MaxSpots, 0):], s)
}

// ringOfSpots makes up spots at a distance all round the hero.
func ringOfSpots(h *Hero, n int, metres float32) []Spot {
	return resized(nil, n, func(i int) Spot {
		return Spot{Pos: h.Pos.Along(geom.Direction(h.Facing+0.6+2*math.Pi*float32(i)/float32(n), 0), metres), Held: true}
	})
}
