package hud

type rtsView struct {
	Resources Resources
	Builds    []Build
	Groups    [9]Group
	Blips     []Blip // one for each actor, in the world's order
}

func (m *Model) updateRTS(t tick) {
	m.Resources.update(t.w, t.hero.Team, t.changed)
	m.updateBuilds(t.w, t.hero.Team)
	m.updateUnits(t.w, t.hero.Team)
}

func rtsPanel() panel {
	return panel{
		widgets: []Widget{
			widget("unit_bars", 0, 0, "Health and control group over each actor that is hurt or in a group.", "groups"),
			widget("resource_bar", 520, 56, "Ore, income and supply.", "resources"),
			widget("map_console", 290, 290, "The whole stage, with every actor on it.", "minimap"),
			widget("group_console", 630, 200, "A tab for each control group, over a roster of the team.", "groups"),
			widget("build_console", 376, 290, "What the team can build, with cost and progress.", "build_menu"),
		},
		bindings: []binding{
			whole("minimap", "Living actors on the minimap.", mostWhole, func(m *Model) int { return count(m.Blips, func(b Blip) bool { return b.Health > 0 }) }, nil),
			whole("minimap.allies", "Those of the player's team, the player included.", mostWhole, func(m *Model) int { return count(m.Blips, func(b Blip) bool { return b.Health > 0 && b.Ally }) }, nil),
			whole("minimap.enemies", "Those of other teams.", mostWhole, func(m *Model) int { return count(m.Blips, func(b Blip) bool { return b.Health > 0 && !b.Ally }) }, nil),
			whole("resources", "The ore of the player's team.", mostWhole, func(m *Model) int { return m.Resources.Ore.Now }, nil),
			whole("resources.income", "The ore that it earns each second.", mostWhole, func(m *Model) int { return m.Resources.Income }, nil),
			whole("resources.supply", "Its actors, alive or being built.", mostWhole, func(m *Model) int { return m.Resources.Supply }, nil),
			whole("resources.limit", "How many it may have.", mostWhole, func(m *Model) int { return m.Resources.Limit }, nil),
			whole("build_menu", "Kinds that the team can build, up to six.", mostWhole, func(m *Model) int { return len(m.Builds) }, nil),
			whole("build_menu.affordable", "Those that it has the ore and the supply for.", mostWhole, func(m *Model) int { return count(m.Builds, func(b Build) bool { return b.Affordable }) }, nil),
			whole("build_menu.building", "Those that it is building.", mostWhole, func(m *Model) int { return count(m.Builds, func(b Build) bool { return b.Sites > 0 }) }, nil),
			whole("groups", "Control groups with a living member.", mostWhole, func(m *Model) int { return count(m.Groups[:], func(g Group) bool { return g.Members > 0 }) }, nil),
		},
	}
}
