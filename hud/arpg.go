package hud

import "github.com/v4preview/v4preview/engine"

type arpgView struct {
	Charms     []Charm
	Lock, Boss Foe
}

func (m *Model) updateARPG(t tick) {
	m.updateCharms(t.w, t.hero, t.changed)
	m.updateFoes(t.w, t.hero, t.changed)
}

func arpgPanel() panel {
	return panel{
		widgets: []Widget{
			widget("lock_on", 0, 0, "A seal on the locked target, with its health and posture above it.", "lock_on"),
			widget("vital_strokes", 620, 150, "Health, stamina and will as three brush strokes beside a seal.", "health", "stamina", "will"),
			widget("posture_bar", 460, 60, "A gilt bar that fills from the middle.", "posture"),
			widget("charm_slots", 400, 150, "Each charm with its cost and cooldown.", "charms"),
			widget("boss_scroll", 620, 90, "The boss's name over a long brush stroke.", "boss_health"),
		},
		bindings: []binding{
			meter("stamina", "The player's, out of 100.", func(m *Model) *engine.Meter { return &m.Hero.Stamina }),
			meter("will", "The player's, out of 100.", func(m *Model) *engine.Meter { return &m.Hero.Will }),
			meter("posture", "The player's, out of 100; hits raise it.", func(m *Model) *engine.Meter { return &m.Hero.Posture }),
			whole("charms", "Charms that the player holds.", mostWhole, func(m *Model) int { return len(m.Charms) }, nil),
			whole("charms.ready", "Those that are charged, and that there is will for.", mostWhole, func(m *Model) int { return count(m.Charms, func(c Charm) bool { return c.Ready.Now }) }, nil),
			id("lock_on", "The actor that the player is locked on to, or none.", "actors", func(m *Model) string { return m.Lock.active().ID }, nil),
			whole("lock_on.health", "That actor's hit points.", mostWhole, func(m *Model) int { return m.Lock.active().Health.Points.Now }, nil),
			whole("boss_health", "The hit points of the first living boss, or 0.", mostWhole, func(m *Model) int { return m.Boss.active().Health.Points.Now }, nil),
		},
	}
}
