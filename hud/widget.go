package hud

// Widget declares something that a layout can place.
type Widget struct {
	Name          string
	Help          string
	Bindings      []string // what it shows; each names a reading, or is the start of some
	Width, Height float32  // on the canvas; 0 for one that marks places in the world
}

// Widgets lists the widgets in the order that they are drawn.
func Widgets() []Widget {
	widget := func(name string, width, height float32, help string, bindings ...string) Widget {
		return Widget{name, help, bindings, width, height}
	}
	return []Widget{
		widget("guard_marks", 0, 0, "A mark over each guard who is noticing, filling with his suspicion.", "suspicion"),
		widget("waypoint", 0, 0, "The objective's place and distance, or an arrow toward it when it is out of view.", "objective"),
		widget("lock_on", 0, 0, "A seal on the locked target, with its health and posture above it.", "lock_on"),
		widget("unit_bars", 0, 0, "Health and control group over each actor that is hurt or in a group.", "groups"),

		widget("threat_ring", 1120, 740, "An arc toward each guard who is noticing from out of view, filling with his suspicion.", "suspicion"),
		widget("bow_tie", 400, 140, "The light gauge: two wings that fill from the knot.", "light_gauge"),
		widget("alert_state", 320, 84, "An eye that opens with the highest suspicion, and names the guards' state.", "suspicion"),
		widget("objective_card", 470, 144, "The objective, typed out when given; when done it is struck through, and leaves after 5 s.", "objective"),
		widget("cover_badge", 400, 110, "The player's stance, noise and disguise, whether the disguise holds, and health once hurt.", "disguise", "health"),
		widget("sidearm", 400, 120, "The weapon and its rounds, named while it is raised.", "weapon", "ammo"),

		widget("crosshair", 440, 440, "Sights that open with each shot, a hit marker, and an arc toward an attacker.", "ammo", "health"),
		widget("compass", 560, 80, "A tape of headings, with the objective on it.", "objective"),
		widget("radar", 280, 280, "A round minimap that turns with the camera.", "minimap"),
		widget("kill_feed", 480, 230, "Who killed whom, and with what.", "killfeed"),
		widget("health_bar", 420, 96, "A thin bar in ten parts, with the player's name and stance.", "health"),
		widget("ammo_counter", 420, 120, "The weapon, its magazine round by round, and the reserve.", "ammo", "weapon"),

		widget("portraits", 680, 196, "A photograph of each member of the party, with health and orders.", "party"),
		widget("order_slip", 330, 330, "The party's orders on a typed slip.", "command_queue"),
		widget("showdown_watch", 200, 240, "A brass stopwatch that is held while a showdown is planned.", "showdown"),

		widget("vital_strokes", 620, 150, "Health, stamina and will as three brush strokes beside a seal.", "health", "stamina", "will"),
		widget("posture_bar", 460, 60, "A gilt bar that fills from the middle.", "posture"),
		widget("charm_slots", 400, 150, "Each charm with its cost and cooldown.", "charms"),
		widget("boss_scroll", 620, 90, "The boss's name over a long brush stroke.", "boss_health"),

		widget("resource_bar", 520, 56, "Ore, income and supply.", "resources"),
		widget("map_console", 290, 290, "The whole stage, with every actor on it.", "minimap"),
		widget("group_console", 630, 200, "A tab for each control group, over a roster of the team.", "groups"),
		widget("build_console", 376, 290, "What the team can build, with cost and progress.", "build_menu"),

		widget("score_counter", 350, 114, "The score in pixel digits that count up.", "score"),
		widget("life_row", 340, 60, "A helmet for each life, and health as blocks.", "lives", "health"),
		widget("weapon_box", 440, 102, "The weapon and its rounds in a pixel frame.", "weapon", "ammo"),
		widget("boss_bar", 760, 90, "The boss's health in blocks.", "boss_health"),
	}
}
