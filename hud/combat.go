package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Foe is an actor whose health the HUD singles out. It keeps its last values while it fades.
type Foe struct {
	ID, Name string
	Actor    int // an index into Blips
	Health   Bar
	Posture  engine.Meter
	Shown    Tween // glides to 1 while there is such an actor, alive
}

// follow turns to the actor with an index, or to none for -1.
func (f *Foe) follow(w *engine.World, index int, now units.Time) {
	if index >= 0 && f.ID != w.Actors[index].ID {
		a := &w.Actors[index]
		*f = Foe{ID: a.ID, Name: a.Name, Actor: index}
		f.Health.set(a.Health, a.Kind.Health, longAgo)
	}
	if f.Shown.fade(index >= 0, now); f.ID != "" {
		a := &w.Actors[f.Actor]
		f.Health.set(a.Health, a.Kind.Health, now)
		f.Posture = a.Posture
	}
}

func (m *Model) updateFoes(w *engine.World, hero *engine.Actor, now units.Time) {
	boss := -1
	for i := 0; i < len(w.Scene.Roles) && boss < 0; i++ {
		if a := &w.Actors[i]; a.Boss && a.Alive() {
			boss = i
		}
	}
	m.Boss.follow(w, boss, now)
	m.Lock.follow(w, hero.Lock, now)
}

// The kill feed holds its newest MaxKills lines for KillSeconds each.
const (
	MaxKills    = 5
	KillSeconds = 6
)

// Kill is a line of the feed.
type Kill struct {
	Killer, Victim string
	Icon           string // of the weapon or the charm, or takedown
	ByAlly, OfAlly bool
	When           Moment
}

func (m *Model) updateKills(w *engine.World, hero *engine.Actor, now units.Time) {
	for len(m.Kills) > 0 && m.Kills[0].When.Age(now) >= KillSeconds {
		m.Kills = m.Kills[1:]
	}
	for i := range w.Events {
		e := &w.Events[i]
		if e.Event != "died" {
			continue
		}
		victim := w.Actor(e.Actor)
		killer := cmp.Or(w.Actor(e.Get("by").Text), victim)
		icon := "takedown"
		if weapon := w.Scene.Weapons.Get(e.ID); weapon != nil {
			icon = weapon.Icon
		} else if charm := w.Scene.Charms.Get(e.ID); charm != nil {
			icon = charm.Icon
		}
		m.Kills = slices.Clip(m.Kills[max(len(m.Kills)+1-MaxKills, 0):])
		m.Kills = append(m.Kills, Kill{killer.Name, victim.Name, icon, killer.Team == hero.Team, victim.Team == hero.Team, momentAt(now)})
	}
}
