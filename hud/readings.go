package hud

import (
	"cmp"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
)

// Readings declares the values named hud.BINDING and hud.BINDING.FIELD. They are the values that widgets move
// toward, not the ones in mid-motion, and all can be read whichever HUD is showing.
func Readings() []trace.Reading[*Model] {
	type reading = trace.Reading[*Model]
	number := func(name, help string, read func(*Model) float64) reading {
		return reading{Name: "hud." + name, Help: help, Read: func(m *Model) trace.Value { return trace.Number(read(m)) }}
	}
	whole := func(name, help string, read func(*Model) int) reading {
		return number(name, help, func(m *Model) float64 { return float64(read(m)) })
	}
	truth := func(name, help string, read func(*Model) bool) reading {
		return reading{Name: "hud." + name, Help: help, Read: func(m *Model) trace.Value { return trace.Bool(read(m)) }}
	}
	text := func(name, help string, read func(*Model) string, words ...string) reading {
		return reading{Name: "hud." + name, Help: help, OneOf: words, Read: func(m *Model) trace.Value { return trace.Text(read(m)) }}
	}
	id := func(name, help, table string, read func(*Model) string) reading {
		r := text(name, help, func(m *Model) string { return cmp.Or(read(m), trace.None) })
		r.Ref = table
		return r
	}
	return []reading{
		text("light_gauge.state", "Dark below 0.25 lux, lit from 0.65, and dim between.", func(m *Model) string { return string(m.Light.Exposure()) }, "dark", "dim", "lit"),
		number("light_gauge.fill", "How full the bow-tie's wings are: 0.2, 0.55 or 1.", func(m *Model) float64 { return float64(m.Light.Fill()) }),
		truth("light_gauge.pulse", "Whether the bow-tie pulses, as it does from 1 lux.", func(m *Model) bool { return m.Light.Pulsing() }),
		number("light_gauge.lux", "The light on the player's chest.", func(m *Model) float64 { return m.Light.Lux.Float() }),
		number("suspicion", "Of the guard who most suspects the player's team, from 0 to 1.", func(m *Model) float64 { return m.Suspicion.Level.Points() / 100 }),
		text("suspicion.state", "Of the most roused guard.", func(m *Model) string { return string(cmp.Or(m.Suspicion.State.Now, engine.Calm)) }, "calm", "suspicious", "alert"),
		whole("suspicion.guards", "How many guards have any suspicion.", func(m *Model) int { return m.Suspicion.Count }),
		id("disguise", "The kind that the player is dressed as, or none.", "kinds", func(m *Model) string { return m.Disguise.Kind.Now }),
		truth("disguise.holds", "Whether a disguise is worn upright, with the weapon down.", func(m *Model) bool { return m.Disguise.Holds.Now }),
		text("objective", "The objective's text.", func(m *Model) string { return m.Objective.Text.Now }),
		text("objective.state", "Whether there is an objective, and whether it is done.", (*Model).objectiveState, "none", "active", "done"),
		number("objective.distance", "Metres from the player to the objective.", func(m *Model) float64 { return m.Objective.Distance.Float() }),

		whole("health", "The player's hit points.", func(m *Model) int { return m.Hero.Health.Points.Now }),
		whole("health.max", "The most that they can be.", func(m *Model) int { return m.Hero.Health.Max }),
		whole("ammo", "Rounds in the player's magazine.", func(m *Model) int { return m.Weapon.Ammo.Now }),
		whole("ammo.reserve", "Spare rounds.", func(m *Model) int { return m.Weapon.Reserve }),
		truth("ammo.reloading", "Whether the player is reloading.", func(m *Model) bool { return m.Weapon.Reloading }),
		whole("minimap", "Living actors on the minimap.", func(m *Model) int { return count(m.Blips, func(b Blip) bool { return b.Health > 0 }) }),
		whole("minimap.allies", "Those of the player's team, the player included.", func(m *Model) int { return count(m.Blips, func(b Blip) bool { return b.Health > 0 && b.Ally }) }),
		whole("minimap.enemies", "Those of other teams.", func(m *Model) int { return count(m.Blips, func(b Blip) bool { return b.Health > 0 && !b.Ally }) }),
		whole("killfeed", "Lines in the feed: the last five deaths, for 6 s each.", func(m *Model) int { return len(m.Kills) }),
		text("killfeed.killer", "The name of the killer on the newest line.", func(m *Model) string { return last(m.Kills).Killer }),
		text("killfeed.victim", "The name of the victim on the newest line.", func(m *Model) string { return last(m.Kills).Victim }),

		whole("party", "Living members of the party, which is the first five of the player's team.", func(m *Model) int { return count(m.Party, func(p Member) bool { return p.Health.Points.Now > 0 }) }),
		whole("command_queue", "Orders that the party is carrying out or holding, up to 99.", func(m *Model) int { return len(m.Commands) }),
		whole("command_queue.waiting", "Those not yet begun.", func(m *Model) int { return count(m.Commands, func(c Command) bool { return c.Waiting }) }),
		text("showdown", "The phase of the showdown.", func(m *Model) string { return string(cmp.Or(m.Showdown.Now, engine.ShowdownOff)) }, "off", "planning", "executing"),

		number("stamina", "The player's, out of 100.", func(m *Model) float64 { return m.Hero.Stamina.Points() }),
		number("will", "The player's, out of 100.", func(m *Model) float64 { return m.Hero.Will.Points() }),
		number("posture", "The player's, out of 100; hits raise it.", func(m *Model) float64 { return m.Hero.Posture.Points() }),
		whole("charms", "Charms that the player holds.", func(m *Model) int { return len(m.Charms) }),
		whole("charms.ready", "Those that are charged, and that there is will for.", func(m *Model) int { return count(m.Charms, func(c Charm) bool { return c.Ready.Now }) }),
		id("lock_on", "The actor that the player is locked on to, or none.", "actors", func(m *Model) string { return m.Lock.active().ID }),
		whole("lock_on.health", "That actor's hit points.", func(m *Model) int { return m.Lock.active().Health.Points.Now }),

		whole("resources", "The ore of the player's team.", func(m *Model) int { return m.Resources.Ore.Now }),
		whole("resources.income", "The ore that it earns each second.", func(m *Model) int { return m.Resources.Income }),
		whole("resources.supply", "Its actors, alive or being built.", func(m *Model) int { return m.Resources.Supply }),
		whole("resources.limit", "How many it may have.", func(m *Model) int { return m.Resources.Limit }),
		whole("build_menu", "Kinds that the team can build, up to six.", func(m *Model) int { return len(m.Builds) }),
		whole("build_menu.affordable", "Those that it has the ore and the supply for.", func(m *Model) int { return count(m.Builds, func(b Build) bool { return b.Affordable }) }),
		whole("build_menu.building", "Those that it is building.", func(m *Model) int { return count(m.Builds, func(b Build) bool { return b.Sites > 0 }) }),
		whole("groups", "Control groups with a living member.", func(m *Model) int { return count(m.Groups[:], func(g Group) bool { return g.Members > 0 }) }),

		whole("score", "The points of the player's team.", func(m *Model) int { return m.Score.Now }),
		whole("lives", "The player's lives, this one included.", func(m *Model) int { return m.Hero.Lives.Now }),
		id("weapon", "The id of the player's weapon, or none.", "weapons", func(m *Model) string { return m.Weapon.ID.Now }),
		whole("boss_health", "The hit points of the first living boss, or 0.", func(m *Model) int { return m.Boss.active().Health.Points.Now }),

		text("subtitle", "The words on the screen.", (*Model).subtitle),
		text("subtitle.speaker", "Who speaks the first row.", func(m *Model) string { return last(m.Captions[:min(len(m.Captions), 1)]).Speaker }),
	}
}

func (m *Model) objectiveState() string {
	switch {
	case !m.Objective.Given:
		return "none"
	case m.Objective.Done.Now:
		return "done"
	}
	return "active"
}

func (m *Model) subtitle() string {
	rows := make([]string, len(m.Captions))
	for i, c := range m.Captions {
		rows[i] = c.Text
	}
	return strings.Join(rows, " ")
}

// active returns the zero Foe in place of one that is fading.
func (f Foe) active() Foe {
	if f.Shown.To == 0 {
		return Foe{}
	}
	return f
}

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func last[T any](items []T) (item T) {
	if len(items) > 0 {
		item = items[len(items)-1]
	}
	return item
}
