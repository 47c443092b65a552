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
	Stays    bool     // it does not leave once it is done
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

// pinText gives an objective if there is none, some way ahead of the hero.
func (o *Objective) pinText(text string, hero *Hero, now units.Time) {
	if !o.Given {
		o.Given, o.Pos, o.Distance = true, hero.Pos.Along(geom.Direction(hero.Facing, 0), 10), 10*units.Metre
	}
	o.Text.Set(text, now)
}

// pinState shows a done objective as it is before it leaves, for as long as the pin holds.
func (o *Objective) pinState(state string, now units.Time) {
	o.Done.Set(state == "done", now)
	o.Given, o.Stays = state != "none", true
}
