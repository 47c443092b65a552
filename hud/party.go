package hud

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// MaxParty is how many of the hero's team have portraits.
const MaxParty = 5

// Member is one of the party: the hero, then its team in the scene's order.
type Member struct {
	Name   string
	Health Bar
	Stance engine.Stance
	Verb   string // of the order that it is carrying out; empty when idle
}

// maxCommands bounds the work of a tick, however long the script makes the queues.
const maxCommands = 99

// Command is an order that a member of the party is carrying out or holding.
type Command struct {
	Member  int // an index into Party
	Verb    string
	Waiting bool
}

func (m *Model) updateParty(w *engine.World, hero *engine.Actor, now units.Time) {
	party, commands := rewriting(m.Party), rewriting(m.Commands)
	var members [MaxParty]*engine.Actor
	join := func(a *engine.Actor) {
		member := party.previous()
		member.Name, member.Stance, member.Verb = a.Name, a.Stance, a.Order.Verb
		member.Health.set(a.Health, a.Kind.Health, now)
		if a.Order.Verb != "" {
			commands.add(Command{len(party.items), a.Order.Verb, false})
		}
		members[len(party.items)] = a
		party.add(member)
	}
	join(hero)
	for i := 0; i < len(w.Actors) && len(party.items) < MaxParty; i++ {
		if a := &w.Actors[i]; a != hero && a.Team == hero.Team {
			join(a)
		}
	}
	// What waits is listed as it will start: everyone's next order, then everyone's next but one.
	for turn, more := 0, true; more; turn++ {
		more = false
		for i, a := range members[:len(party.items)] {
			if turn < len(a.Queue) && len(commands.items) < maxCommands {
				commands.add(Command{i, a.Queue[turn].Verb, true})
				more = true
			}
		}
	}
	m.Party, m.Commands = party.done(), commands.done()
}
