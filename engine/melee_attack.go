package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// comboHolds is the ticks after a strike in which a light attack still follows on from it.
const comboHolds = 12

type attackVerb struct {
	subject
	Target string `key:"target" ref:"actors" help:"Who to close in on first. If left out, it strikes from where it stands, at its lock or the nearest enemy."`
	Heavy  bool   `key:"heavy" help:"It makes its kind's heavy strike, and not the light one."`
	Strike string `key:"strike" ref:"strikes" help:"The strike to open with, if neither of those."`
	Hits   int    `key:"hits" default:"1" range:"1..99" help:"How many strikes of the combo to make; one that runs out starts over."`
}

func (*attackVerb) Verb() (name, help string) {
	return "attack", "Makes a strike, or a combo of them, spending stamina."
}

func (v *attackVerb) bind(b binder) {
	v.notItself(b, v.Target)
	switch k := b.kind(v.Actor); {
	case v.Heavy && v.Gives("strike"):
		b.Errorf(v.Where("heavy"), "give heavy or strike, not both")
	case k == nil:
	case v.Heavy && k.Heavy == "":
		b.Errorf(v.Where("heavy"), "%s cannot make a heavy attack: the kind %s has no heavy strike", v.Actor, k.ID)
	case !k.Fights():
		b.Errorf(v.Where("actor"), "%s cannot attack: the kind %s has no strikes; give it one, like light: staff.sweep", v.Actor, k.ID)
	case !v.Heavy && !v.Gives("strike") && k.Light == "":
		b.Errorf(v.Where("actor"), "the kind %s has no light strike, so say which with strike", k.ID)
	}
}

func (v *attackVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	if o.Target, o.id, o.count = w.IndexOf(v.Target), v.Strike, v.Hits; v.Heavy {
		o.id = w.Actor(v.Actor).Kind.Heavy
	}
	v.give(w, o)
}

// pressAttack makes the strikes of an attack order, whose id is the opener, or "" for the light combo, and whose leg counts those made.
func (w *World) pressAttack(a *Actor) (done bool) {
	o, b := &a.Order, &a.Bout
	id := cmp.Or(o.id, a.Kind.Light)
	if last := b.Strike; o.leg > 0 && b.lastStrike != nil {
		id = cmp.Or(b.lastStrike.Next, id)
	} else if o.id == "" && last != nil && w.Tick <= a.ActionTo+comboHolds {
		id = cmp.Or(last.Next, id)
	}
	s := w.Scene.Strikes.Get(id)
	if s == nil {
		return w.abandon(a, "the kind %s has no light strike", a.Kind.ID)
	}
	foe := w.turnToFoe(a, s.span(w.Scene)+units.Metre)
	switch {
	case o.Target >= 0 && foe == nil:
		return o.leg > 0 || w.refusesDead(a, o)
	case o.Target >= 0 && o.leg == 0 && !w.inSpan(a, foe, s):
		return w.closeOn(a, foe)
	case o.leg == 0 && w.bides(a, s.Startup):
		return false
	case !w.spend(a, s.ID, s.Stamina):
		return true
	}
	w.beginStrike(a, s, w.pushed(a, a.Facing))
	b.lastStrike = s
	o.leg++
	return o.leg >= o.count
}

func (w *World) inSpan(a, foe *Actor, s *Strike) bool {
	return a.gapTo(foe) <= s.span(w.Scene) && foe.beside(a.footing()) && w.Clear(a.Head(), foe.Head())
}

// closeOn walks the actor a tick nearer to its foe, and gives up its order if it cannot.
func (w *World) closeOn(a, foe *Actor) (done bool) {
	const replotEvery = 15
	if w.Tick < a.ActionTo {
		return false // it has a move to finish first
	}
	return w.chase(a, foe.footing(), foe.ID, len(a.Path) == 0 || (a.Order.To != foe.footing() && w.Tick%replotEvery == 0))
}

type finisherVerb struct {
	subject
	Target string `key:"target,required" ref:"actors" help:"Who to finish."`
}

func (*finisherVerb) Verb() (name, help string) {
	return "finisher", "Closes in on a staggered target and makes the kind's finisher, which nothing interrupts."
}

func (v *finisherVerb) bind(b binder) {
	v.notItself(b, v.Target)
	v.needs(b, "finish anyone", need{func(k *Kind) bool { return k.Finisher != "" }, "has no finisher"})
	if k := b.kind(v.Target); k != nil && k.Stagger == 0 {
		b.Errorf(v.Where("target"), "%s never staggers: the kind %s has no stagger", v.Target, k.ID)
	}
}

func (v *finisherVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.Target = w.IndexOf(v.Target)
	v.give(w, o)
}

func (w *World) finishOff(a *Actor) (done bool) {
	s, victim := w.Scene.Strikes.Get(a.Kind.Finisher), &w.Actors[a.Order.Target]
	switch {
	case s == nil:
		return w.abandon(a, "the kind %s has no finisher", a.Kind.ID)
	case w.refusesDead(a, &a.Order):
		return true
	case victim.Action != Staggered:
		return w.abandon(a, "%s is not staggered: its posture is %g of 100", victim.ID, victim.Posture.Points())
	case !w.inSpan(a, victim, s):
		return w.closeOn(a, victim)
	case !w.spend(a, s.ID, s.Stamina):
		return true
	}
	a.Bout.Foe = victim.index
	w.beginStrike(a, s, a.Facing)
	a.ghostUntil = max(a.ghostUntil, a.ActionTo)
	victim.ActionTo = max(victim.ActionTo, a.ActionTo) // it stays down for the blow
	victim.Bout.Length = victim.ActionTo - victim.ActionFrom
	victim.Bout.yields = victim.Bout.Length
	w.emit(finisherEntry(a, victim, "started", a.Chest(), s.Damage >= victim.Health && w.phaseFloor(victim) == 0))
	return true
}

func finisherEntry(a, victim *Actor, result string, at units.Vec, fatal bool) trace.Entry {
	return trace.Entry{
		Event: "finisher", Actor: a.ID, Target: victim.ID, ID: a.Kind.Finisher, Result: result, At: at,
		Extra: []trace.Field{{Name: "fatal", Value: trace.Bool(fatal)}},
	}
}
