package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
)

type stealthView struct {
	Light     LightGauge
	Suspicion Suspicion
	Disguise  Disguise
	Objective Objective
}

func (m *Model) updateStealth(t tick) {
	m.Light.update(t.hero.Lux, t.changed)
	m.Suspicion.update(t.w, t.hero, t.changed)
	m.Disguise.update(t.w, t.hero, t.changed)
}

func stealthPanel() panel {
	return panel{
		widgets: []Widget{
			widget("guard_marks", 0, 0, "A mark over each guard who is noticing, filling with his suspicion.", "suspicion"),
			widget("waypoint", 0, 0, "The objective's place and distance, or an arrow toward it when it is out of view.", "objective"),
			widget("threat_ring", 1120, 740, "An arc toward each guard who is noticing from out of view, filling with his suspicion.", "suspicion"),
			widget("bow_tie", 400, 140, "The light gauge: two wings that fill from the knot.", "light_gauge"),
			widget("alert_state", 320, 84, "An eye that opens with the highest suspicion, and names the guards' state.", "suspicion"),
			widget("objective_card", 470, 144, "The objective, typed out when given; when done it is struck through, and leaves after 5 s.", "objective"),
			widget("cover_badge", 400, 110, "The player's stance, noise and disguise, whether the disguise holds, and health once hurt.", "disguise", "health"),
			widget("sidearm", 400, 120, "The weapon and its rounds, named while it is raised.", "weapon", "ammo"),
		},
		bindings: []binding{
			text("light_gauge.state", "Dark below 0.25 lux, lit from 0.65, and dim between.", func(m *Model) string { return string(m.Light.Exposure()) }, nil, "dark", "dim", "lit"),
			number("light_gauge.fill", "How full the bow-tie's wings are: 0.2, 0.55 or 1.", 1, func(m *Model) float64 { return float64(m.Light.Fill()) }, nil),
			truth("light_gauge.pulse", "Whether the bow-tie pulses, as it does from 1 lux.", func(m *Model) bool { return m.Light.Pulsing() }, nil),
			number("light_gauge.lux", "The light on the player's chest.", 1, func(m *Model) float64 { return m.Light.Lux.Float() }, nil),
			number("suspicion", "Of the guard who most suspects the player's team, from 0 to 1.", 1, func(m *Model) float64 { return m.Suspicion.Level.Points() / 100 }, nil),
			text("suspicion.state", "Of the most roused guard.", func(m *Model) string { return string(cmp.Or(m.Suspicion.State.Now, engine.Calm)) }, nil, "calm", "suspicious", "alert"),
			whole("suspicion.guards", "How many guards have any suspicion.", mostWhole, func(m *Model) int { return m.Suspicion.Count }, nil),
			id("disguise", "The kind that the player is dressed as, or none.", "kinds", func(m *Model) string { return m.Disguise.Kind.Now }, nil),
			truth("disguise.holds", "Whether a disguise is worn upright, with the weapon down.", func(m *Model) bool { return m.Disguise.Holds.Now }, nil),
			text("objective", "The objective's text.", func(m *Model) string { return m.Objective.Text.Now }, nil),
			text("objective.state", "Whether there is an objective, and whether it is done.", (*Model).objectiveState, nil, "none", "active", "done"),
			number("objective.distance", "Metres from the player to the objective.", 1, func(m *Model) float64 { return m.Objective.Distance.Float() }, nil),
		},
	}
}
