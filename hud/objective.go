package hud

import (
	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Objective is what the player has been asked to do.
type Objective struct {
	Given    bool
	Text     Value[string]
	Done     Value[bool]
	Pos      geom.Vec
	Distance units.MM // from the hero
}

func (o *Objective) update(w *engine.World, hero *engine.Actor, now units.Time) {
	o.Given, o.Pos = w.Objective.Set, geom.Of(w.Objective.Pos)
	o.Text.Set(w.Objective.Text, now)
	o.Done.Set(w.Objective.Done, now)
	if hero != nil && o.Given {
		o.Distance = w.Objective.Pos.Sub(hero.Pos).Length()
	}
}

func (m *Model) objectiveState() string {
	switch {
	case !m.Objective.Given:
		return "none"
	case m.Objective.Done.Now:
		return "done"
	}
	return "active"
}
