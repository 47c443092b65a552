package hud

func spectatorPanel() panel {
	p := panel{
		widgets: []Widget{
			widget("telemetry", 1160, 116, "A spectator's strip: each side's health, kills and score or ore, about the clock and the delay.", "telemetry").downTo(800, 116),
			widget("lower_third", 560, 108, "A spectator's timed caption, or else the card of the player that the camera follows.", "lower_third").downTo(460, 108),
			widget("sponsor", 400, 108, "An approved sponsor's caption, for a spectator.", "sponsor").downTo(340, 108),
		},
		bindings: []binding{
			number("telemetry.delay", "The seconds that a spectator is behind the match.", 0, func(m *Model) float64 { return m.Broadcast.Delay.Seconds() }, nil),
			text("lower_third", "The title of the timed caption that is up, if any.", func(m *Model) string { return m.Broadcast.Third.TitleAt(m.Broadcast.now) }, nil),
			text("lower_third.player", "The name of whoever a spectator's camera follows.", func(m *Model) string { return m.Broadcast.Followed.Name }, nil),
			whole("lower_third.kills", "The enemies that they have killed.", 0, func(m *Model) int { return m.Broadcast.Followed.Kills }, nil),
			text("sponsor", "The sponsor whose caption is up, if any.", func(m *Model) string { return m.Broadcast.Sponsor.TitleAt(m.Broadcast.now) }, nil),
		},
	}
	for i, side := range [...]struct{ name, whose string }{{"home", "the player's team"}, {"away", "the largest other team"}} {
		figure := func(name, help string, read func(*Side) int) binding {
			return whole("telemetry."+side.name+"_"+name, help+" "+side.whose+".", 0, func(m *Model) int { return read(&m.Broadcast.Sides[i]) }, nil)
		}
		p.bindings = append(p.bindings,
			figure("kills", "The enemies killed by", func(s *Side) int { return s.Kills.Now }),
			figure("standing", "Those still alive of", func(s *Side) int { return s.Standing }),
			figure("health", "All the hit points of", func(s *Side) int { return s.Health.Points.Now }),
		)
	}
	return p
}
