package hud

import "github.com/v4preview/v4preview/internal/units"

func spectatorPanel() panel {
	p := panel{
		widgets: []Widget{
			widget("telemetry", 1160, 116, "A spectator's strip: each side's health, kills and score or ore, about the clock and the delay.", "telemetry").downTo(800, 116),
			widget("lower_third", 560, 108, "A spectator's timed caption, or else the card of the player that the camera follows.", "lower_third").downTo(460, 108),
			widget("sponsor", 480, 108, "An approved sponsor's caption, for a spectator.", "sponsor").downTo(340, 108),
		},
		bindings: []binding{
			number("telemetry.delay", "The seconds that a spectator is behind the match.", 0, func(m *Model) float64 { return m.Broadcast.Delay.Seconds() }, nil),
			text("lower_third", "The title of the timed caption that is up, if any.", func(m *Model) string { return m.Broadcast.Third.Title },
				func(m *Model, title string, at units.Time) { m.Broadcast.Third.pin(title, at) }),
			text("lower_third.player", "The name of whoever a spectator's camera follows.", func(m *Model) string { return m.Broadcast.Followed.Name },
				func(m *Model, name string, _ units.Time) { m.Broadcast.Followed.Name = name }),
			whole("lower_third.kills", "The enemies that they have killed.", 0, func(m *Model) int { return m.Broadcast.Followed.Kills }, nil),
			text("sponsor", "The sponsor whose caption is up, if any.", func(m *Model) string { return m.Broadcast.Sponsor.Title },
				func(m *Model, title string, at units.Time) { m.Broadcast.Sponsor.pin(title, at) }),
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
