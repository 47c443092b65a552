package engine

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// verb is a step that changes the world. If it needs checking against its scene, it also has bind(binder).
type verb interface {
	script.Action
	apply(w *World, step *script.Step)
}

// Order is something an actor has been told to do, or has decided to, that takes time.
type Order struct {
	Verb   string
	Target int       // index of the actor that it is aimed at, or -1
	To     units.Vec // where it leads or is aimed

	pace    units.Milli
	name    string
	stance  Stance
	route   []units.Vec
	leg     int
	count   int    // shots left, or the slot of a charm
	id      string // of the content entry that it is about
	light   int
	pause   units.Tick
	until   units.Tick
	heading units.Angle
	started bool
	own     bool        // a guard's own idea, which anything may interrupt
	source  yamldoc.Pos `hash:"-"`
}

// binding reports whether the order is the script's and will come to an end.
func (o *Order) binding() bool { return o.Verb != "" && o.Verb != "patrol" && !o.own }

// subject is the fields that every order has.
type subject struct {
	yamldoc.Origin
	Actor string `key:"actor,required" ref:"actors" help:"Who does it."`
	Queue bool   `key:"queue" help:"Waits for the actor's earlier orders to finish, instead of replacing them."`
}

func (s subject) doer() string { return s.Actor }

func verbOf(step *script.Step) string {
	name, _ := step.Action.Verb()
	return name
}

func newOrder(verb string) Order { return Order{Verb: verb, Target: -1, light: -1, pace: units.One} }

func (s subject) order(step *script.Step) Order {
	o := newOrder(verbOf(step))
	o.name, o.source = step.Name, step.Source()
	return o
}

func (s subject) give(w *World, o Order) { w.give(w.Actor(s.Actor), o, s.Queue) }

// give hands an actor an order, in place of its others or behind them. During a showdown the player's team keeps its
// orders for later.
func (w *World) give(a *Actor, o Order, queue bool) {
	switch {
	case !a.Alive():
		w.refuse(a, o.Verb, o.source, "%s is dead", a.ID)
	case w.planning(a):
		w.plan(a, o, queue)
	case queue && (len(a.Queue) > 0 || (a.Order.Verb != "" && !a.Order.own)):
		a.Queue = append(slices.Clip(a.Queue), o)
	default:
		a.Order, a.Queue, a.Path = o, nil, nil
	}
}

func (w *World) refuse(a *Actor, verb string, source yamldoc.Pos, format string, args ...any) {
	w.emit(trace.Entry{Event: "order", Actor: a.ID, ID: verb, Result: "refused", Why: fmt.Sprintf(format, args...), Source: source, At: a.Pos})
}

// living returns the actor that an instant step is for, or refuses the step and returns nil if it is dead.
func (w *World) living(id string, step *script.Step) *Actor {
	a := w.Actor(id)
	if !a.Alive() {
		w.refuse(a, verbOf(step), step.Source(), "%s is dead", a.ID)
		return nil
	}
	return a
}

// refusesWhilePointing refuses a step that commands the player's whole team if the player is doing so, and reports whether it has.
func (w *World) refusesWhilePointing(step *script.Step) bool {
	pointing := w.Hands.Mode == ByPointer
	if pointing {
		w.refuse(w.Player(), verbOf(step), step.Source(), "the player has the controls")
	}
	return pointing
}

// abandon ends the actor's order as impossible. Only the script's orders get a verdict.
func (w *World) abandon(a *Actor, format string, args ...any) (done bool) {
	if !a.Order.own {
		w.refuse(a, a.Order.Verb, a.Order.source, format, args...)
	}
	return true
}

// noPath abandons the actor's order for want of a way to somewhere.
func (w *World) noPath(a *Actor, to string) (done bool) {
	return w.abandon(a, "no path leads from %s to %s", w.spell(a.Pos), to)
}

// spell writes a position as the scene's file would.
func (w *World) spell(p units.Vec) string { return w.Scene.Stage.Spell(p) }

// refusesDead refuses an order whose target is dead, and reports whether it is. Only the script's orders get a verdict.
func (w *World) refusesDead(a *Actor, o *Order) bool {
	dead := o.Target >= 0 && !w.Actors[o.Target].Alive()
	if dead && !o.own {
		w.refuse(a, o.Verb, o.source, "%s is already dead", w.Actors[o.Target].ID)
	}
	return dead
}

// obey carries the actor's order on by one tick.
func (w *World) obey(a *Actor) {
	if a.Occupied() {
		return
	}
	if (a.Order.Verb == "" || a.Order.own) && len(a.Queue) > 0 && !w.planning(a) {
		a.Order, a.Queue, a.Path = a.Queue[0], a.Queue[1:], nil
	}
	if a.Order.Verb == "" {
		return
	}
	if !a.Order.started && a.Order.stance != "" {
		a.Stance = a.Order.stance
	}
	done := w.Scene.rules.orders[a.Order.Verb](w, a)
	a.Order.started = true
	if !done {
		return
	}
	if !a.Order.own {
		a.Mind.post, a.Mind.watch, a.Mind.poise = a.footing(), a.Facing, a.Stance
	}
	a.Order, a.Path = Order{}, nil
}

type haltVerb struct{ subject }

func (*haltVerb) Verb() (name, help string) {
	return "halt", "Drops the actor's orders and its patrol."
}

func (v *haltVerb) apply(w *World, step *script.Step) {
	if a := w.Actor(v.Actor); !v.Queue && !w.planning(a) {
		a.Mind.duty = nil // now, in case another order replaces this one within the tick
	}
	v.give(w, v.order(step))
}

func (*World) halt(a *Actor) (done bool) {
	a.Mind.duty = nil
	return true
}
