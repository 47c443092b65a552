package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// The course of a takedown, in ticks from the grab.
const (
	TakedownBlow   units.Tick = 42
	takedownLength units.Tick = 90
)

type takedownVerb struct {
	subject
	Target string `key:"target,required" ref:"actors" help:"Who to take down."`
	Stance Stance `key:"stance" oneof:"stand|crouch|prone|sprint" help:"The stance to approach in."`
}

func (*takedownVerb) Verb() (name, help string) {
	return "takedown", "Closes in on the target and fells it silently. An alert target that can see the attacker fends it off."
}

func (v *takedownVerb) bind(b binder) {
	v.notItself(b, v.Target)
	v.needs(b, "take anyone down", aPerson())
	b.needs(v.Where("target"), v.Target, "be taken down", aPerson())
	b.takes(v.Origin, v.Actor, v.Stance)
}

func (v *takedownVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.Target, o.stance = w.IndexOf(v.Target), v.Stance
	o.To = w.Actors[o.Target].Pos
	v.give(w, o)
}

func (w *World) takedown(a *Actor) (done bool) {
	const reach = 1000
	o, victim := &a.Order, &w.Actors[a.Order.Target]
	switch {
	case w.Scene.Evading():
		return w.abandon(a, "the horde is evade-only, so nobody can be attacked")
	case a.Laden:
		return w.abandon(a, "%s is carrying %s", a.ID, w.Actors[a.load].ID)
	case w.refusesDead(a, o):
		return true
	case victim.Pos.Sub(a.Pos).Length() > reach || !w.Clear(a.Head(), victim.Head()):
		return w.closeIn(a, victim.footing(), victim.ID)
	case victim.Action == Held || victim.Action == Grappling:
		return w.abandon(a, "%s is already in a takedown", victim.ID)
	case victim.expects(a):
		return w.abandon(a, "%s is alert and sees %s coming", victim.ID, a.ID)
	case w.bides(a, TakedownBlow):
		return false
	}
	a.begin(Grappling, w.Tick, takedownLength)
	victim.begin(Held, w.Tick, takedownLength)
	a.grip, victim.Mind.Sees = o.Target, false
	if a.Stance == Sprint {
		a.Stance = Stand
	}
	w.emit(trace.Entry{Event: "takedown", Actor: a.ID, Target: victim.ID, At: victim.Chest()})
	return true
}

// expects reports whether a guard is alert and has its eyes on an attacker.
func (a *Actor) expects(attacker *Actor) bool {
	return a.Mind.State == Alert && a.Mind.Sees && a.Mind.Suspect == attacker.index
}

// grapple draws the attacker in behind its victim, then lands the blow.
func (w *World) grapple(a *Actor) {
	const embrace, kneeling = 400, 1200 // the victim has been forced down by the time of the blow
	victim := &w.Actors[a.grip]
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
		w.hurt(victim, a, "takedown", victim.Health, victim.Pos.Raised(kneeling))
	}
}
