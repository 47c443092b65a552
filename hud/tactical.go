package hud

type tacticalView struct {
	Weapon Weapon
	Kills  []Kill // the feed, oldest first
}

func (m *Model) updateTactical(t tick) {
	m.Weapon.update(t.w, t.hero, t.changed)
	m.updateKills(t.w, t.hero, t.now)
}

func tacticalPanel() panel {
	return panel{
		widgets: []Widget{
			widget("crosshair", 440, 440, "Sights that open with each shot, a hit marker, and an arc toward an attacker.", "ammo", "health"),
			widget("compass", 560, 80, "A tape of headings, with the objective on it.", "objective"),
			widget("radar", 280, 280, "A round minimap that turns with the camera.", "minimap"),
			widget("kill_feed", 480, 230, "Who killed whom, and with what.", "killfeed"),
			widget("health_bar", 420, 96, "A thin bar in ten parts, with the player's name and stance.", "health"),
			widget("ammo_counter", 420, 120, "The weapon, its magazine round by round, and the reserve.", "ammo", "weapon"),
		},
		bindings: []binding{
			whole("ammo", "Rounds in the player's magazine.", mostWhole, func(m *Model) int { return m.Weapon.Ammo.Now }, nil),
			whole("ammo.reserve", "Spare rounds.", mostWhole, func(m *Model) int { return m.Weapon.Reserve }, nil),
			truth("ammo.reloading", "Whether the player is reloading.", func(m *Model) bool { return m.Weapon.Reloading }, nil),
			whole("killfeed", "Lines in the feed: the last five deaths, for 6 s each.", mostWhole, func(m *Model) int { return len(m.Kills) }, nil),
			text("killfeed.killer", "The name of the killer on the newest line.", func(m *Model) string { return last(m.Kills).Killer }, nil),
			text("killfeed.victim", "The name of the victim on the newest line.", func(m *Model) string { return last(m.Kills).Victim }, nil),
			id("weapon", "The id of the player's weapon, or none.", "weapons", func(m *Model) string { return m.Weapon.ID.Now }, nil),
		},
	}
}
