package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The course of a takedown, in ticks from the grab.
const (
	TakedownBlow   units.Tick = 42
	TakedownLength units.Tick = 90
)

// lunge is how near an enemy must be for the takedown control.
const lunge units.MM = 2200

type takedownVerb struct {
	subject
	Target string `key:"target,required" ref:"actors" help:"Who to take down."`
	Stance Stance `key:"stance" oneof:"stand|crouch|prone|sprint" help:"The stance to approach in."`
}

func (*takedownVerb) Verb() (name, help string) {
	return "takedown", "Closes in on the target and fells it silently. An alert target that can see the attacker fends it off."
}

func (v *takedownVerb) bind(b binder) { v.notItself(b, v.Target) }

func (v *takedownVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.Target, o.stance = w.indexOf(v.Target), v.Stance
	o.To = w.Actors[o.Target].Pos
	v.give(w, o)
}

func (w *World) takedown(a *Actor) (done bool) {
	const reach, replotEvery = 1000, 12
	o, victim := &a.Order, &w.Actors[a.Order.Target]
	switch {
	case !victim.Alive():
		return w.abandon(a, "%s is already dead", victim.ID)
	case victim.Pos.Sub(a.Pos).Length() > reach || !w.Clear(a.Head(), victim.Head()):
		if w.Tick >= o.until && (len(a.Path) == 0 || o.To != victim.footing()) {
			if o.To, o.until = victim.footing(), w.Tick+replotEvery; a.Kind.Speed == 0 || !w.plot(a, o.To) {
				return w.abandon(a, "no path leads from %s to %s", stage.Spell(a.Pos), victim.ID)
			}
		}
		if _, barred := w.walk(a); barred {
			a.Path = nil
		}
		return false
	case victim.Action == Held || victim.Action == Grappling:
		return w.abandon(a, "%s is already in a takedown", victim.ID)
	case victim.Mind.State == Alert && victim.Mind.Sees && victim.Mind.Suspect == a.index:
		return w.abandon(a, "%s is alert and sees %s coming", victim.ID, a.ID)
	}
	a.begin(Grappling, w.Tick, TakedownLength)
	victim.begin(Held, w.Tick, TakedownLength)
	a.Grip, victim.Mind.Sees = o.Target, false
	if a.Stance == Sprint {
		a.Stance = Stand
	}
	w.emit(trace.Entry{Event: "takedown", Actor: a.ID, Target: victim.ID, At: victim.Chest()})
	return true
}

// grapple draws the attacker in behind its victim, then lands the blow.
func (w *World) grapple(a *Actor) {
	const embrace = 400
	victim := &w.Actors[a.Grip]
	if !victim.Alive() {
		return
	}
	d := victim.Pos.Sub(a.Pos)
	a.turn(d.Heading())
	victim.turn(d.Heading())
	if gap := d.Ground() - embrace; gap > 0 {
		if next := a.footing().Add(d.Heading().Reach(min(gap, gap/5+6))); w.Scene.Stage.Sidestep(a.footing(), next, w.Doors) {
			w.place(a, next)
		}
	}
	if w.Tick-a.ActionFrom == TakedownBlow {
		w.hurt(victim, a, "takedown", victim.Health, victim.Head())
	}
}

// Prey returns the enemy that the takedown control would seize: the nearest within a lunge, or nil.
func (w *World) Prey(a *Actor) (prey *Actor) {
	nearest := lunge
	for i := range w.Actors {
		e := &w.Actors[i]
		if d := e.Pos.Sub(a.Pos); e.Team != a.Team && e.Alive() && d.Within(nearest) && e.beside(a.footing()) && e.seizable() && w.Clear(a.Head(), e.Head()) {
			prey, nearest = e, d.Ground()
		}
	}
	return prey
}

// seizable reports whether it is a person who can be got hold of: not a machine or a building, which have a height.
func (a *Actor) seizable() bool { return a.Kind.Height == 0 && a.Action != Held }

// pounce is the takedown control. With a pointer it goes for the enemy under that, however far off.
func (w *World) pounce(a *Actor) {
	if a.Occupied() || a.Order.Verb == "takedown" {
		return
	}
	prey := w.Prey(a)
	if w.Hands.Mode == ByPointer {
		if e := w.pointedAt(); e != nil && e.Team != a.Team && e.seizable() {
			prey = e
		}
	}
	if prey == nil {
		w.refuse(a, "takedown", yamldoc.Pos{}, "no enemy is within %g m of %s", lunge.Float(), a.ID)
		return
	}
	o := newOrder("takedown")
	if o.Target, o.To = prey.index, prey.Pos; w.steered(a) {
		o.pace = 1600 // enough to catch up, at a crouch, with a guard who walks away
	}
	w.give(a, o, false)
}
