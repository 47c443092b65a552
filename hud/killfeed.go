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
	Icon           string // of the weapon, the missile or the charm, or takedown
	ByAlly, OfAlly bool
	ByHero, Head   bool
	When           Moment
	Held           bool // by a pin, so it does not fade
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
		} else if w.Scene.Missiles.Get(e.ID) != nil {
			icon = "frag"
		}
		m.Kills = slices.Clip(m.Kills[max(len(m.Kills)+1-MaxKills, 0):])
		m.Kills = append(m.Kills, Kill{
			Killer: killer.Name, Victim: victim.Name, Icon: icon, ByAlly: killer.Team == hero.Team, OfAlly: victim.Team == hero.Team,
			ByHero: killer == hero, Head: inTheHead(w, i), When: momentAt(now),
		})
	}
}

// pinKills holds the feed at some lines, making up those that it lacks.
func (m *Model) pinKills(n int, at units.Time) {
	m.Kills = resized(m.Kills, n, func(i int) Kill {
		k := Kill{Killer: m.Hero.Name, Victim: "Hostile", Icon: cmp.Or(m.Weapon.Icon, "takedown"), ByAlly: true, ByHero: true, Head: i%4 == 2, When: momentAt(at)}
		if i%2 == 1 {
			k = Kill{Killer: "Hostile", Victim: "Squadmate", Icon: "frag", OfAlly: true, When: k.When}
		}
		return k
	})
	for i := range m.Kills {
		m.Kills[i].Held = true
	}
}
