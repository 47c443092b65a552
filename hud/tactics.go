package hud

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

type tacticsView struct {
	Party    []Member
	Commands []Command
	Showdown Value[engine.ShowdownState]
	Hush     Tween // 1 while a showdown lasts
}

func (m *Model) updateTactics(t tick) {
	m.setShowdown(t.w.Showdown.State, t.changed)
	m.updateParty(t.w, t.changed)
}

func (m *Model) setShowdown(state engine.ShowdownState, now units.Time) {
	m.Showdown.Set(state, now)
	m.Hush.fade(state != engine.ShowdownOff, now)
}

func tacticsPanel() panel {
	return panel{
		widgets: []Widget{
			widget("order_pins", 0, 0, "A pin over the mark of each order in a showdown, and of each ability.", "command_queue"),
			widget("portraits", 810, 280, "A card for each member of the party, with health, stance and abilities. The selected stand out.", "party").downTo(690, 228).compact(266, 248),
			widget("order_slip", 384, 372, "The party's orders on a typed slip.", "command_queue").downTo(384, 254).compact(304, 194),
			widget("showdown_watch", 200, 240, "A brass stopwatch that is held while a showdown is planned.", "showdown").compact(220, 72),
			widget("showdown_banner", 440, 104, "A ribbon that hangs while a showdown lasts.", "showdown").showy().compact(216, 68),
			widget("briefing", 400, 124, "The objective on a telegram.", "objective").compact(290, 134),
		},
		bindings: slices.Concat(partyBindings(), []binding{
			whole("command_queue", "Orders that the party is carrying out or holding.", maxCommands, func(m *Model) int { return len(m.Commands) }, (*Model).pinCommands),
			whole("command_queue.waiting", "Those not yet begun.", maxCommands, func(m *Model) int { return count(m.Commands, func(c Command) bool { return c.Waiting }) },
				func(m *Model, n int, _ units.Time) {
					m.Commands = edited(m.Commands, func(i int, c *Command) { c.Waiting = i >= len(m.Commands)-n })
				}),
			text("command_queue.target", "Who the first is aimed at. A pin aims them all.", func(m *Model) string { return firstOf(m.Commands).Target },
				func(m *Model, name string, _ units.Time) {
					m.Commands = edited(m.Commands, func(_ int, c *Command) { c.Target = name })
				}),
			text("showdown", "The phase of the showdown.", func(m *Model) string { return string(cmp.Or(m.Showdown.Now, engine.ShowdownOff)) },
				func(m *Model, state string, at units.Time) { m.setShowdown(engine.ShowdownState(state), at) }, "off", "planning", "executing"),
		}),
	}
}

func partyBindings() []binding {
	each := func(m *Model, edit func(*Member)) { m.Party = edited(m.Party, func(_ int, p *Member) { edit(p) }) }
	return []binding{
		whole("party", "Living members of the party, which is the first five of the player's team.", MaxParty,
			func(m *Model) int { return count(m.Party, func(p Member) bool { return p.Health.Points.Now > 0 }) },
			func(m *Model, n int, _ units.Time) {
				m.Party = resized(m.Party, n, func(i int) Member {
					return Member{Name: fmt.Sprint("Recruit ", i+1), Stance: engine.Stand, Health: Bar{Points: Value[int]{Now: 100}, Max: 100}}
				})
				m.Commands = slices.DeleteFunc(slices.Clone(m.Commands), func(c Command) bool { return c.Member >= n })
			}),
		text("party.name", "The first member's name. A pin names them all.", func(m *Model) string { return firstOf(m.Party).Name },
			func(m *Model, name string, _ units.Time) { each(m, func(p *Member) { p.Name = name }) }),
		whole("party.health", "The hit points of the member who has fewest. A pin sets them all.", mostWhole,
			func(m *Model) int {
				least := firstOf(m.Party).Health.Points.Now
				for i := range m.Party {
					least = min(least, m.Party[i].Health.Points.Now)
				}
				return least
			},
			func(m *Model, n int, at units.Time) {
				each(m, func(p *Member) { p.Health.pin(n, at) })
			}),
		whole("party.selected", "The first member who is selected, counted from 1; 0 for none.", MaxParty,
			func(m *Model) int {
				return 1 + slices.IndexFunc(m.Party, func(p Member) bool { return p.Selected.Now })
			},
			func(m *Model, n int, at units.Time) {
				m.Party = edited(m.Party, func(i int, p *Member) { p.Selected.Set(i+1 == n, at) })
			}),
		whole("party.hidden", "Members who are low in foliage.", MaxParty,
			func(m *Model) int { return count(m.Party, func(p Member) bool { return p.Hidden }) },
			func(m *Model, n int, _ units.Time) {
				m.Party = edited(m.Party, func(i int, p *Member) { p.Hidden = i < n })
			}),
		whole("party.charges", "The fewest uses left to any ability that has a limit. A pin gives each of those so many.", mostWhole,
			func(m *Model) (fewest int) {
				found := false
				for i := range m.Party {
					for _, t := range m.Party[i].Kit {
						if t.Limited && (!found || t.Charges < fewest) {
							fewest, found = t.Charges, true
						}
					}
				}
				return fewest
			},
			func(m *Model, n int, at units.Time) {
				each(m, func(p *Member) {
					for i := range p.Kit {
						if t := &p.Kit[i]; t.Limited {
							t.Charges = n
							t.settle(at)
						}
					}
				})
			}),
	}
}

// pinCommands makes up orders for the party in turn, with their own abilities, aimed round the hero.
func (m *Model) pinCommands(n int, at units.Time) {
	if len(m.Party) == 0 {
		return
	}
	m.Commands = resized(m.Commands, n, func(i int) Command {
		c := Command{Member: i % len(m.Party), Verb: "move", Waiting: true, Given: momentAt(at)}
		c.Over = m.Hero.Pos.Along(geom.Direction(2.4*float32(i), 0), 3.5)
		if p := &m.Party[c.Member]; p.Kit[0].Icon != "" {
			c.Verb, c.Title, c.Icon = "ability", p.Kit[0].Title, p.Kit[0].Icon
		}
		return c
	})
}

func firstOf[T any](items []T) T { return last(items[:min(len(items), 1)]) }
