package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type stealthView struct {
	Light     LightGauge
	Suspicion Suspicion
	Disguise  Disguise
	Objective Objective
	Noise     Noise
	Alarm     Alarm
	Sights    Sights
	Prompts   Prompts
}

// Sights is where the hero's weapon is trained.
type Sights struct {
	At     geom.Vec
	Raised float32 // from 0 to 1
}

func (m *Model) updateStealth(t tick) {
	m.Light.update(t.hero.Lux, t.changed)
	m.Suspicion.update(t.w, t.hero, t.changed)
	m.Disguise.update(t.w, t.hero, t.changed)
	m.Noise.update(t.w, t.hero, t.changed)
	m.Alarm.update(t.w, t.changed)
	m.Sights = Sights{geom.Of(t.hero.Aim), float32(t.hero.Raise.Float())}
	m.Prompts.update(t.w, t.hero, t.changed)
}

func stealthPanel() panel {
	return panel{
		widgets: []Widget{
			widget("guard_marks", 0, 0, "A mark over each guard who is noticing, filling with his suspicion.", "suspicion"),
			widget("waypoint", 0, 0, "The objective's place and distance, or an arrow toward it when it is out of view.", "objective"),
			widget("aim_mark", 0, 0, "Brackets that close on the point that the player's raised weapon is trained on.", "weapon", "ammo"),
			widget("threat_ring", 1120, 740, "An arc toward each guard who is noticing from out of view, filling with his suspicion.", "suspicion").hollow(60, 68),
			widget("bow_tie", 400, 140, "The light gauge: two wings that fill from the knot.", "light_gauge").downTo(350, 140).compact(232, 98),
			widget("alert_state", 320, 84, "An eye that opens with the highest suspicion, and names the guards' state.", "suspicion").compact(170, 80),
			widget("objective_card", 470, 144, "The objective, typed out when given; when done it is struck through, and leaves after 5 s.", "objective").downTo(430, 144).compact(320, 144),
			widget("cover_badge", 400, 110, "The player's stance and disguise, whether the disguise holds, and health once hurt.", "disguise", "health").downTo(380, 110).compact(232, 92),
			widget("noise_dial", 280, 140, "How far the player's noise carries, on a dial 16 m in radius with a dot for each enemy.", "noise", "suspicion").compact(232, 92),
			widget("alarm_banner", 320, 76, "While the alarm sounds, the seconds until it runs out.", "alarm").compact(170, 68),
			widget("use_prompt", 340, 132, "What the takedown, use and carry controls would do now, with their keys; then the progress of that.", "prompt").compact(296, 114),
			widget("sidearm", 400, 120, "The weapon and its rounds, named while it is raised.", "weapon", "ammo").downTo(350, 120).compact(232, 76),
		},
		bindings: slices.Concat(lightBindings(), suspicionBindings(), coverBindings(), objectiveBindings()),
	}
}

func lightBindings() []binding {
	return []binding{
		text("light_gauge.state", "Dark below 0.25 lux, lit from 0.65, and dim between.", func(m *Model) string { return string(m.Light.Exposure()) },
			func(m *Model, state string, at units.Time) { m.Light.pinState(state, at) }, "dark", "dim", "lit"),
		number("light_gauge.fill", "How full the bow-tie's wings are: 0.2, 0.55 or 1.", 1, func(m *Model) float64 { return float64(m.Light.Fill()) }, nil),
		truth("light_gauge.pulse", "Whether the bow-tie pulses, as it does from 1 lux.", func(m *Model) bool { return m.Light.Pulsing() }, nil),
		number("light_gauge.lux", "The light on the player's chest.", mostThousandths, func(m *Model) float64 { return m.Light.Lux.Float() },
			func(m *Model, lux float64, at units.Time) { m.Light.update(units.Milli(lux*1000+0.5), at) }),
	}
}

func suspicionBindings() []binding {
	return []binding{
		number("suspicion", "Of the guard who most suspects the player's team, from 0 to 1.", 1, func(m *Model) float64 { return m.Suspicion.Level.Points() / 100 },
			func(m *Model, level float64, _ units.Time) {
				m.Suspicion.pinLevel(engine.Meter(level*float64(engine.Full)+0.5), &m.Hero)
			}),
		whole("suspicion.guards", "How many guards have any suspicion.", mostWhole, func(m *Model) int { return m.Suspicion.Count },
			func(m *Model, n int, _ units.Time) { m.Suspicion.pinGuards(n, &m.Hero) }),
		text("suspicion.state", "Of the most roused guard.", func(m *Model) string { return string(cmp.Or(m.Suspicion.State.Now, engine.Calm)) },
			func(m *Model, state string, at units.Time) { m.Suspicion.pinState(engine.Awareness(state), at) }, "calm", "suspicious", "alert"),
		number("noise", "How far the player's loudest noise of the last 0.7 s carried, in metres.", mostThousandths, func(m *Model) float64 { return m.Noise.Radius.Float() },
			func(m *Model, metres float64, at units.Time) { m.Noise.show(units.MM(metres*1000+0.5), at) }),
		truth("alarm", "Whether the alarm is sounding.", func(m *Model) bool { return m.Alarm.On.Now }, func(m *Model, on bool, at units.Time) { m.Alarm.On.Set(on, at) }),
		whole("alarm.seconds", "The whole seconds until the alarm runs out.", mostWhole, func(m *Model) int { return m.Alarm.Seconds },
			func(m *Model, n int, _ units.Time) { m.Alarm.Seconds, m.Alarm.Left = n, min(float32(n)/20, 1) }),
	}
}

func coverBindings() []binding {
	return []binding{
		id("disguise", "The kind that the player is dressed as, or none.", "kinds", func(m *Model) string { return m.Disguise.Kind.Now },
			func(m *Model, kind string, at units.Time) { m.Disguise.wear(kind, kind, at) }),
		text("disguise.name", "The name of that kind.", func(m *Model) string { return m.Disguise.Name }, func(m *Model, name string, _ units.Time) { m.Disguise.Name = name }),
		truth("disguise.holds", "Whether a disguise is worn upright, with the weapon down and the hands free.", func(m *Model) bool { return m.Disguise.Holds.Now },
			func(m *Model, holds bool, at units.Time) { m.Disguise.Holds.Set(holds, at) }),
		text("disguise.seen", "The worst that any guard who sees the disguised player makes of it.", func(m *Model) string { return cmp.Or(m.Disguise.Seen.Now, Overlooked) },
			func(m *Model, seen string, at units.Time) { m.Disguise.Seen.Set(seen, at) }, Overlooked, Doubted, Blown),
		text("prompt", "The verb that the first prompt offers, or none.", func(m *Model) string { return cmp.Or(m.Prompts.first(), trace.None) },
			func(m *Model, verb string, at units.Time) { m.Prompts.pin(verb, at) }, trace.None, "takedown", "disguise", "hide", "switch", "carry", "drop"),
		number("prompt.progress", "How far the player is through such a deed, from 0 to 1.", 1, func(m *Model) float64 { return float64(m.Prompts.Progress) },
			func(m *Model, share float64, _ units.Time) {
				if m.Prompts.Progress = float32(share); share > 0 {
					m.Prompts.Doing = cmp.Or(m.Prompts.first(), m.Prompts.Doing)
				}
			}),
	}
}

func objectiveBindings() []binding {
	return []binding{
		text("objective", "The objective's text.", func(m *Model) string { return m.Objective.Text.Now },
			func(m *Model, text string, at units.Time) { m.Objective.pinText(text, &m.Hero, at) }),
		text("objective.state", "Whether there is an objective, and whether it is done.", (*Model).objectiveState,
			func(m *Model, state string, at units.Time) { m.Objective.pinState(state, at) }, "none", "active", "done"),
		number("objective.distance", "Metres from the player to the objective.", mostThousandths, func(m *Model) float64 { return m.Objective.Distance.Float() },
			func(m *Model, metres float64, _ units.Time) { m.Objective.Distance = units.MM(metres*1000 + 0.5) }),
	}
}

// mostThousandths is the largest lux or length that can be pinned: nine digits, in the engine's thousandths.
const mostThousandths = 999_999.999
