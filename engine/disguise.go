package engine

import (
	"cmp"
	"strings"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Changing is taking a body's clothes and putting them on.
const Changing Action = "changing"

// The course of a change, in ticks from its start.
const (
	ChangeSwap units.Tick = 66
	changeTime units.Tick = 114
)

type disguiseVerb struct {
	subject
	From string `key:"from" ref:"actors" help:"The body to walk to and take the clothes of, which takes 1.9 s."`
	Kind string `key:"kind" ref:"kinds" help:"A kind to pass for at once. With neither this nor from, the disguise comes off."`
}

func (*disguiseVerb) Verb() (name, help string) {
	return "disguise", "Dresses the actor as another kind. That kind's team overlooks it while it stands upright with its weapon down and its hands free."
}

func (v *disguiseVerb) bind(b binder) {
	switch {
	case v.Gives("from") && v.Gives("kind"):
		b.Errorf(v.Where("kind"), "disguise takes from or kind, not both")
	case v.From != "" && v.From == v.Actor:
		b.Errorf(v.Where("from"), "%s cannot take its own clothes", v.Actor)
	}
	v.needs(b, "wear a disguise", aPerson())
	b.needs(v.Where("from"), v.From, "give up its clothes", aPerson())
	if k := b.scene.Kinds.Get(v.Kind); k != nil && !k.person() {
		b.Errorf(v.Where("kind"), "nobody can pass for the kind %s: it %s", k.ID, aPerson().lack)
	}
}

func (v *disguiseVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	if o.id, o.Target = v.Kind, w.IndexOf(v.From); o.Target >= 0 {
		o.To = w.Actors[o.Target].Pos
	}
	if v.From != "" || v.Queue {
		v.give(w, o)
	} else if a := w.living(v.Actor, step); a != nil {
		w.dress(a, v.Kind)
	}
}

func (w *World) dress(a *Actor, kind string) {
	a.Disguise = kind
	w.emit(trace.Entry{Event: "disguised", Actor: a.ID, ID: kind, At: a.Chest()})
}

func (w *World) change(a *Actor) (done bool) {
	if a.Order.Target < 0 {
		w.dress(a, a.Order.id)
		return true
	}
	body := &w.Actors[a.Order.Target]
	if body.Remains.stripped {
		return w.abandon(a, "the clothes of %s have already been taken", body.ID)
	}
	there, done := w.reachBody(a)
	if there {
		a.begin(Changing, w.Tick, changeTime)
		a.Stance = Crouch
		w.emit(trace.Entry{Event: "body", Actor: a.ID, Target: body.ID, Result: "stripping", At: a.focus})
	}
	return there || done
}

// swapClothes completes a change, unless the body has gone or someone else was quicker.
func (w *World) swapClothes(a *Actor) {
	body := &w.Actors[a.load]
	if a.Stance, a.Mind.poise = Stand, Stand; body.whereabouts() == "lying" && !body.Remains.stripped {
		body.Remains.stripped = true
		w.dress(a, body.Kind.ID)
	}
}

// Passes reports whether the actor wears a disguise and acts the part: upright, with its weapon down and its hands free.
func (a *Actor) Passes() bool {
	switch a.Action {
	case Grappling, Lifting, Lowering, Stowing, Switching:
		return false
	}
	return a.Disguise != "" && a.Raise == 0 && a.Stance == Stand && !a.Laden
}

// fools reports whether an actor passes for a comrade of a guard, who must not be alert.
func (w *World) fools(a, guard *Actor) bool {
	return guard.Mind.State != Alert && a.Passes() && strings.EqualFold(w.Scene.Kinds.Get(a.Disguise).Team, guard.Team)
}

// FigureOf returns the id of the figure that shows an actor in what it now wears.
func (s *Scene) FigureOf(a *Actor) string {
	switch {
	case a.Remains.stripped:
		return cmp.Or(a.Kind.Undressed, a.Kind.Figure)
	case a.Disguise != "":
		worn := s.Kinds.Get(a.Disguise)
		return cmp.Or(worn.Impostor, worn.Figure)
	}
	return a.Kind.Figure
}
