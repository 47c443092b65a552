package presentation

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// windUp is a charm that has been begun and has not yet taken effect.
type windUp struct {
	actor    string
	from, to units.Tick
}

// windUpOf returns the one that a casting event begins.
func (m *moment) windUpOf(e *trace.Entry) windUp {
	return windUp{e.Actor, e.Tick, e.Tick + m.scene.Charms.Get(e.ID).Delay.TicksUp()}
}

// name is what its effects are stopped by. No step can give it, since names are trimmed.
func (u windUp) name() string { return fmt.Sprintf(" casting %s %d", u.actor, u.from) }

// settleCasts fades the effects of each charm that was wasted, so that they are gone by when it would have taken effect.
func (m *moment) settleCasts() {
	const fade = 150 * units.Millisecond
	w, begun := m.world, slices.Clip(m.windUps)
	for i := range w.Events {
		if e := &w.Events[i]; e.Event == "casting" {
			begun = append(begun, m.windUpOf(e))
		}
	}
	m.windUps = nil
	for _, u := range begun {
		switch a := w.Actor(u.actor); {
		case w.Tick == u.to && slices.ContainsFunc(w.Events, func(e trace.Entry) bool { return e.Event == "cast" && e.Actor == u.actor }):
		case a.Alive() && a.Action == engine.Casting && a.ActionFrom == u.from:
			m.windUps = append(m.windUps, u)
		default:
			m.effects.Stop(w.Tick.Time(), u.name(), min(fade, max(u.to-w.Tick, 0).Time()))
		}
	}
}
