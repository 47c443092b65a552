package hud

import (
	"cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// MaxParty is how many of the hero's team have portraits.
const MaxParty = 5

// Member is one of the party: the hero, then its team in the scene's order.
type Member struct {
	Name     string
	Likeness *engine.Likeness // nil for one that a pin made up
	Icon     string
	Health   Bar
	Stance   engine.Stance
	Hidden   bool // low in foliage
	Selected Value[bool]
	Kit      [engine.MaxAbilities]Tool
}

// Tool is one of a member's abilities. It has no Icon if the slot is empty.
type Tool struct {
	Icon, Title string
	Limited     bool
	Charges     int     // left, if Limited
	Cooling     float32 // the share of its cooldown that is still to run
	Chosen      bool    // it is being pointed, held for a showdown, or used
	Ready       Value[bool]
}

// maxCommands bounds the work of a tick, however long the script makes the queues.
const maxCommands = 99

// Command is an order that a member of the party is carrying out or holding.
type Command struct {
	Member  int // an index into Party
	Verb    string
	Waiting bool
	Done    bool     // its ability has been let go, and in a showdown has landed
	Title   string   // of its ability, if it has one
	Icon    string   // of that
	Target  string   // the name of the actor that it is aimed at, if any
	Over    geom.Vec // the point to mark: above its target's head, or on the ground; zero for none
	Given   Moment
}

func (m *Model) updateParty(w *engine.World, now units.Time) {
	var room [MaxParty]*engine.Actor
	members, party, commands := w.Party(room[:0], MaxParty), rewriting(m.Party), rewriting(m.Commands)
	list := func(c Command) {
		c.Given = momentAt(now)
		for _, old := range m.Commands {
			if old.Member == c.Member && old.Verb == c.Verb && old.Title == c.Title && old.Target == c.Target {
				c.Given = old.Given
			}
		}
		commands.add(c)
	}
	for i, a := range members {
		member := party.previous()
		member.update(w, a, now)
		party.add(member)
		// What has been done stays on the list until its showdown ends.
		if d, s := &a.Deed, &w.Showdown; a.Alive() && (a.Action == engine.Using || (s.Lands > 0 && d.Release > s.Since)) {
			c := commandOf(w, i, &engine.Order{Verb: "ability", Target: d.Target, To: d.To}, d.Ability)
			c.Done = w.Tick >= max(d.Release, w.Showdown.Lands)
			list(c)
		}
		if a.Order.Verb != "" {
			list(commandOf(w, i, &a.Order, w.Scene.Ability(&a.Order)))
		}
	}
	// What waits is listed as it will start: everyone's next order, then everyone's next but one.
	for turn, more := 0, true; more; turn++ {
		more = false
		for i, a := range members {
			if turn < len(a.Queue) && len(commands.items) < maxCommands {
				c := commandOf(w, i, &a.Queue[turn], w.Scene.Ability(&a.Queue[turn]))
				c.Waiting, more = true, true
				list(c)
			}
		}
	}
	m.Party, m.Commands = party.done(), commands.done()
}

func commandOf(w *engine.World, member int, o *engine.Order, ability *engine.Ability) Command {
	c := Command{Member: member, Verb: o.Verb, Over: geom.Of(o.To)}
	if ability != nil {
		c.Title, c.Icon = ability.Title(), ability.Icon
	}
	if o.Target >= 0 && o.Verb != "move" {
		target := &w.Actors[o.Target]
		c.Target, c.Over = target.Name, geom.Of(target.Pos.Raised(target.Top()+300))
	}
	return c
}

func (p *Member) update(w *engine.World, a *engine.Actor, now units.Time) {
	p.Name, p.Likeness, p.Icon = a.Name, &a.Kind.Likeness, a.Kind.Icon
	p.Stance, p.Hidden = a.Stance, a.Low() && w.Scene.Conceals(a.Pos)
	p.Health.set(a.Health, a.Kind.Health, now)
	p.Selected.Set(a.Selected && a.Alive(), now)
	chosen := w.Scene.Ability(&a.Order)
	if len(a.Queue) > 0 {
		chosen = cmp.Or(chosen, w.Scene.Ability(&a.Queue[0]))
	}
	if in := w.Intent(); in.Actor == a {
		chosen = in.Ability
	} else if a.Action == engine.Using && w.Tick < a.Deed.Release {
		chosen = a.Deed.Ability
	}
	for i, id := range a.Kind.Abilities {
		ability, slot, tool := w.Scene.Abilities.Get(id), a.Kit[i], &p.Kit[i]
		tool.Icon, tool.Title = ability.Icon, ability.Title()
		tool.Limited, tool.Charges, tool.Chosen = ability.Charges > 0, max(ability.Charges-slot.Spent, 0), ability == chosen
		tool.Cooling = float32(max(slot.ReadyAt-w.Tick, 0)) / float32(max(ability.Cooldown.TicksUp(), 1))
		tool.settle(now)
	}
}

func (t *Tool) settle(now units.Time) {
	t.Ready.Set(t.Cooling == 0 && (!t.Limited || t.Charges > 0), now)
}
