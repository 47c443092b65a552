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
	w.Objective = Objective{Set: true, Text: v.Text, Pos: v.at, name: step.Name, target: w.IndexOf(v.Target), radius: v.Radius}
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
