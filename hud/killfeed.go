package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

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
