package hud

type arcadeView struct {
	Score Counter
}

func (m *Model) updateArcade(t tick) {
	m.Score.set(t.w.Team(t.hero.Team).Score, t.changed)
}

func arcadePanel() panel {
	return panel{
		widgets: []Widget{
			widget("score_counter", 350, 114, "The score in pixel digits that count up.", "score"),
			widget("life_row", 340, 60, "A helmet for each life, and health as blocks.", "lives", "health"),
			widget("weapon_box", 440, 102, "The weapon and its rounds in a pixel frame.", "weapon", "ammo"),
			widget("boss_bar", 760, 90, "The boss's health in blocks.", "boss_health"),
		},
		bindings: []binding{
			whole("score", "The points of the player's team.", mostWhole, func(m *Model) int { return m.Score.Now }, nil),
			whole("lives", "The player's lives, this one included.", mostWhole, func(m *Model) int { return m.Hero.Lives.Now }, nil),
		},
	}
}
