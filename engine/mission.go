package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Objective is what the player has been asked to do. The zero Objective is none.
type Objective struct {
	Set, Done bool
	Text      string    `hash:"-"`
	Pos       units.Vec // follows the target, if there is one
	name      string
	target    int
	radius    units.MM
}

type objectiveVerb struct {
	yamldoc.Origin
	Text   string      `key:"text,required" help:"What the HUD says."`
	Pos    stage.Point `key:"pos" help:"It is done when the player reaches this point."`
	Target string      `key:"target" ref:"actors" help:"It is done when this actor dies."`
	Radius units.MM    `key:"radius" default:"1" range:"0.1..100" help:"How near the player must come, in metres."`
	at     units.Vec
}

func (*objectiveVerb) Verb() (name, help string) {
	return "objective", "Gives the player an objective, in place of the last."
}

func (v *objectiveVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "pos", "target")
	v.at = b.stand(v.Pos)
}

func (v *objectiveVerb) apply(w *World, step *script.Step) {
	w.Objective = Objective{Set: true, Text: v.Text, Pos: v.at, name: step.Name, target: w.indexOf(v.Target), radius: v.Radius}
	w.emit(trace.Entry{Event: "objective", ID: step.Name, Result: "set", At: v.at})
}

func (w *World) followObjective() {
	o := &w.Objective
	if !o.Set || o.Done {
		return
	}
	if o.target >= 0 {
		o.Pos, o.Done = w.Actors[o.target].Pos, !w.Actors[o.target].Alive()
	} else if p := w.Player(); p != nil {
		o.Done = p.Alive() && p.Pos.Sub(o.Pos).Length() <= o.radius
	}
	if o.Done {
		w.emit(trace.Entry{Event: "objective", ID: o.name, Result: "done", At: o.Pos})
	}
}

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
