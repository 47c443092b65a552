package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// ShowdownState is the phase of a showdown.
type ShowdownState string

// The phases of a showdown.
const (
	ShowdownOff       ShowdownState = "off"
	ShowdownPlanning  ShowdownState = "planning"
	ShowdownExecuting ShowdownState = "executing"
)

// Showdown holds back the orders of the player's team, so that they can start together.
type Showdown struct {
	State ShowdownState
	Since units.Tick
}

type showdownVerb struct {
	State string `key:"state" oneof:"plan|execute" default:"plan" help:"Plan holds new orders back; execute starts them all."`
}

func (*showdownVerb) Verb() (name, help string) {
	return "showdown", "Queues the orders given to the player's team, then starts them together."
}

func (v *showdownVerb) apply(w *World, step *script.Step) {
	switch {
	case v.State == "plan":
		w.setShowdown(ShowdownPlanning)
	case w.Showdown.State == ShowdownPlanning:
		w.setShowdown(ShowdownExecuting)
	default:
		w.emit(trace.Entry{Event: "order", ID: "showdown", Result: "refused", Why: "no showdown is being planned", Source: step.Source()})
	}
}

func (w *World) setShowdown(state ShowdownState) {
	if state != w.Showdown.State {
		w.Showdown = Showdown{state, w.Tick}
		w.emit(trace.Entry{Event: "showdown", Result: string(state)})
	}
}

func (w *World) planning(a *Actor) bool {
	return w.Showdown.State == ShowdownPlanning && a.Team == w.Player().Team
}

// followShowdown ends a showdown once the whole team has finished.
func (w *World) followShowdown() {
	if w.Showdown.State != ShowdownExecuting {
		return
	}
	for i := range w.Actors {
		a := &w.Actors[i]
		if a.Team == w.Player().Team && a.Alive() && (a.Order.binding() || len(a.Queue) > 0 || a.Action != "") {
			return
		}
	}
	w.setShowdown(ShowdownOff)
}
