package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
)

type tacticsView struct {
	Party    []Member
	Commands []Command
	Showdown Value[engine.ShowdownState]
}

func (m *Model) updateTactics(t tick) {
	m.Showdown.Set(t.w.Showdown.State, t.changed)
	m.updateParty(t.w, t.hero, t.changed)
}

func tacticsPanel() panel {
	return panel{
		widgets: []Widget{
			widget("portraits", 680, 196, "A photograph of each member of the party, with health and orders.", "party"),
			widget("order_slip", 330, 330, "The party's orders on a typed slip.", "command_queue"),
			widget("showdown_watch", 200, 240, "A brass stopwatch that is held while a showdown is planned.", "showdown"),
		},
		bindings: []binding{
			whole("party", "Living members of the party, which is the first five of the player's team.", mostWhole, func(m *Model) int { return count(m.Party, func(p Member) bool { return p.Health.Points.Now > 0 }) }, nil),
			whole("command_queue", "Orders that the party is carrying out or holding, up to 99.", mostWhole, func(m *Model) int { return len(m.Commands) }, nil),
			whole("command_queue.waiting", "Those not yet begun.", mostWhole, func(m *Model) int { return count(m.Commands, func(c Command) bool { return c.Waiting }) }, nil),
			text("showdown", "The phase of the showdown.", func(m *Model) string { return string(cmp.Or(m.Showdown.Now, engine.ShowdownOff)) }, nil, "off", "planning", "executing"),
		},
	}
}
