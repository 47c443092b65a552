package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// ShowdownState is the phase of a showdown.
type ShowdownState string

// The phases of a showdown.
const (
	ShowdownOff       ShowdownState = "off"
	ShowdownPlanning  ShowdownState = "planning"
	ShowdownExecuting ShowdownState = "executing"
)

// Showdown holds back the orders of the player's team, so that they can start together and their blows land together.
type Showdown struct {
	State ShowdownState
	Since units.Tick
	Lands units.Tick // when the blows do; 0 until all who have one to deal are in place
}

// showdownPatience is how long those who are in place wait for the rest.
const showdownPatience = 15 * units.TicksPerSecond

type showdownVerb struct {
	State string `key:"state" oneof:"plan|execute|cancel" default:"plan" help:"Plan holds new orders back; execute starts them all; cancel drops them."`
}

func (*showdownVerb) Verb() (name, help string) {
	return "showdown", "Has each of the player's team hold its next order, then starts them together. Abilities, shots, strikes, takedowns and grenades are timed to land together."
}

func (v *showdownVerb) apply(w *World, step *script.Step) {
	switch {
	case w.refusesWhilePointing(step):
	case v.State == "plan":
		w.setShowdown(ShowdownPlanning)
	case v.State == "execute":
		w.closePlan(ShowdownExecuting, step.Source())
	default:
		w.closePlan(ShowdownOff, step.Source())
	}
}

// closePlan ends the planning: each held order replaces what its actor was doing, or else is dropped.
func (w *World) closePlan(next ShowdownState, source yamldoc.Pos) {
	if w.Showdown.State != ShowdownPlanning {
		w.emit(trace.Entry{Event: "order", ID: "showdown", Result: "refused", Why: "no showdown is being planned", Source: source})
		return
	}
	for i := range w.Actors {
		switch a := &w.Actors[i]; {
		case !w.planning(a) || len(a.Queue) == 0:
		case next == ShowdownOff:
			a.Queue, a.Route = nil, nil
		default:
			a.Order, a.Queue, a.Path, a.Route = a.Queue[0], a.Queue[1:], nil, nil
		}
	}
	w.setShowdown(next)
}

func (w *World) setShowdown(state ShowdownState) {
	if state != w.Showdown.State {
		w.Showdown = Showdown{State: state, Since: w.Tick}
		w.emit(trace.Entry{Event: "showdown", Result: string(state)})
	}
}

func (w *World) planning(a *Actor) bool {
	return w.Showdown.State == ShowdownPlanning && a.Team == w.Player().Team
}

// plan has an actor hold an order, in place of those that it holds or behind them.
func (w *World) plan(a *Actor, o Order, queue bool) {
	if !queue {
		a.Queue = nil
	}
	a.Queue, a.PlannedAt = append(slices.Clip(a.Queue), o), w.Tick
	w.chartPlan(a)
	w.emit(trace.Entry{Event: "planned", Actor: a.ID, Target: w.idOf(o.Target), At: a.Pos})
}

// chartPlan works out the Route of the first order that an actor holds.
func (w *World) chartPlan(a *Actor) {
	if a.Route = nil; len(a.Queue) == 0 || a.Kind.Speed == 0 {
		return
	}
	o := a.Queue[0]
	stops := o.route
	if o.Verb != "move" && o.Target >= 0 {
		o.To = w.Actors[o.Target].footing()
	}
	switch o.Verb {
	case "ability":
		a.Route, _ = w.approachFor(a, &o)
		return
	case "takedown":
		stops = []units.Vec{o.To}
	case "move":
	default:
		return
	}
	from := a.footing()
	for _, to := range stops {
		a.Route, from = append(a.Route, w.Scene.Stage.Path(from, to, w.Doors)...), to
	}
}

// dealsBlow reports whether a showdown times the order.
func dealsBlow(o Order) bool {
	return !o.own && slices.Contains([]string{"ability", "fire", "attack", "takedown", "grenade"}, o.Verb)
}

// timesBlow reports whether a showdown chooses the moment for the actor's order.
func (w *World) timesBlow(a *Actor) bool {
	return w.Showdown.State == ShowdownExecuting && a.Team == w.Player().Team && dealsBlow(a.Order) && !w.steered(a)
}

// bides reports whether an actor who is ready to deal a blow, which takes some time to land, must wait for the others.
func (w *World) bides(a *Actor, lead units.Tick) bool {
	if !w.timesBlow(a) {
		return false
	}
	a.poised, a.lead, a.Path = w.Tick, lead, nil
	return w.Showdown.Lands == 0 || w.Tick+lead < w.Showdown.Lands
}

// followShowdown keeps plans up to date, names the moment of the blows, and ends the showdown once all have finished.
func (w *World) followShowdown() {
	const chartEvery, aftermath = 10, 30 // ticks
	s := &w.Showdown
	if s.State == ShowdownOff {
		return
	}
	busy, coming, longest := false, false, units.Tick(-1)
	for i := range w.Actors {
		a := &w.Actors[i]
		if a.Team != w.Player().Team || !a.Alive() {
			continue
		}
		if s.State == ShowdownPlanning && int(w.Tick)%chartEvery == i%chartEvery {
			w.chartPlan(a)
		}
		busy = busy || a.Order.binding() || len(a.Queue) > 0 || a.Action != ""
		if a.poised == w.Tick {
			longest = max(longest, a.lead)
		} else if w.timesBlow(a) || slices.ContainsFunc(a.Queue, dealsBlow) {
			coming = true
		}
	}
	switch {
	case s.State != ShowdownExecuting:
	case s.Lands == 0 && longest >= 0 && (!coming || w.Tick-s.Since >= showdownPatience):
		s.Lands = w.Tick + 1 + longest
		w.emit(trace.Entry{Event: "poised"})
	case !busy && (s.Lands == 0 || w.Tick >= s.Lands+aftermath):
		w.setShowdown(ShowdownOff)
	}
}
