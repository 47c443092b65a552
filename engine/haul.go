package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// The actions of moving a body.
const (
	Lifting  Action = "lifting"
	Lowering Action = "lowering"
	Stowing  Action = "stowing"
)

// How long each takes.
const (
	LiftTime  units.Tick = 72
	LowerTime units.Tick = 42
	StowTime  units.Tick = 78
)

type carryVerb struct {
	subject
	Target string `key:"target,required" ref:"actors" help:"Whose body."`
}

func (*carryVerb) Verb() (name, help string) {
	return "carry", "Walks to a body and shoulders it. The bearer then keeps upright at a walk, and lets it fall on raising a weapon."
}

func (v *carryVerb) bind(b binder) {
	v.notItself(b, v.Target)
	v.needs(b, "carry", aPerson())
	b.needs(v.Where("target"), v.Target, "be carried", aPerson())
}

func (v *carryVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.Target = w.IndexOf(v.Target)
	o.To = w.Actors[o.Target].Pos
	v.give(w, o)
}

// reachBody takes the actor to the body that its order names, and reports whether it has its hands on it.
func (w *World) reachBody(a *Actor) (there, done bool) {
	const reach, settles = 600, 48 // ticks that a body takes to fall
	body := &w.Actors[a.Order.Target]
	switch where := body.whereabouts(); {
	case body.Alive():
		return false, w.abandon(a, "%s is alive", body.ID)
	case body.Lives > 0:
		return false, w.abandon(a, "%s has %d lives left, and leaves no body", body.ID, body.Lives)
	case a.Laden:
		return false, w.abandon(a, "%s is carrying %s", a.ID, w.Actors[a.load].ID)
	case body.Remains.Haul == Lowered:
		return false, false
	case where != "lying":
		return false, w.abandon(a, "the body of %s is %s", body.ID, where)
	}
	waist := w.waist(body)
	if waist.Sub(a.footing()).Length() > reach || !w.Clear(a.Chest(), waist.Raised(ProneHeight)) {
		return false, w.closeIn(a, waist, "the body of "+body.ID)
	}
	a.load, a.focus = body.index, waist
	return w.Tick-body.DiedAt >= settles, false
}

func (w *World) lift(a *Actor) (done bool) {
	there, done := w.reachBody(a)
	if there {
		a.begin(Lifting, w.Tick, LiftTime)
		body := &w.Actors[a.load]
		if a.Laden, body.Remains.Bearer = true, a.index; !body.Remains.Moved() {
			body.Remains.Fell = Sprawl{body.Pos, body.Facing, body.Blow}
		}
		w.pass(body, Lifted, "lifted")
	}
	return there || done
}

// pass moves a body to a stage of its haul, and reports that if it has a name.
func (w *World) pass(body *Actor, to Haul, result string) {
	if body.Remains.Haul, body.Remains.Since = to, w.Tick; result != "" {
		w.emit(trace.Entry{Event: "body", Actor: w.Actors[body.Remains.Bearer].ID, Target: body.ID, Result: result, At: body.Pos})
	}
}

// moveBodies moves each body with its bearer, and on through the stages of its haul.
func (w *World) moveBodies() {
	for _, i := range w.bodies {
		body := &w.Actors[i]
		r := &body.Remains
		bearer, gone := &w.Actors[r.Bearer], w.Tick-r.Since
		switch {
		case r.Haul == Lifted || r.Haul == Carried:
			if !bearer.Alive() || !bearer.Laden || bearer.aiming || (bearer.Action != "" && bearer.Action != Lifting) {
				w.letDown(bearer, body)
			} else if r.Haul == Carried || gone >= LiftTime {
				if body.Pos, body.floor = bearer.Pos, bearer.floor; r.Haul == Lifted {
					w.pass(body, Carried, "")
				}
			}
		case r.Haul == Lowered && gone >= LowerTime:
			w.pass(body, "", "")
		case r.Haul == Stowed && gone >= StowTime:
			w.pass(body, Hidden, "hidden")
		}
	}
}

// letDown lays a body across the floor in front of its bearer, or at its feet if there is no room.
func (w *World) letDown(bearer, body *Actor) {
	across := bearer.Facing - 90*units.Degree
	feet := w.onFloor(bearer.footing().Add(bearer.Facing.Reach(550)).Sub(across.Reach(900)))
	if !w.Scene.Stage.Sidestep(bearer.footing(), feet, w.Doors) {
		feet = bearer.footing()
	}
	body.Pos, body.floor, body.Facing, body.Blow = feet, feet.Z, across.Wrapped(), across.Wrapped()
	bearer.Laden = false
	w.pass(body, Lowered, "dropped")
}

type dropVerb struct{ subject }

func (*dropVerb) Verb() (name, help string) {
	return "drop", "Lays down the body that the actor carries."
}

func (v *dropVerb) bind(b binder) { v.needs(b, "drop a body", aPerson()) }

func (v *dropVerb) apply(w *World, step *script.Step) { v.give(w, v.order(step)) }

func (w *World) lower(a *Actor) (done bool) {
	if !a.Laden {
		return w.abandon(a, "%s carries no body", a.ID)
	}
	a.begin(Lowering, w.Tick, LowerTime)
	a.focus = a.Pos
	w.letDown(a, &w.Actors[a.load])
	return true
}

type hideVerb struct {
	subject
	Pos stage.Point `key:"pos" help:"It takes the prop nearest to this point, instead of to the actor."`
	at  units.Vec
}

func (*hideVerb) Verb() (name, help string) {
	return "hide", "Takes the body that the actor carries to the nearest prop with room for it, where it is never found."
}

func (v *hideVerb) bind(b binder) {
	v.needs(b, "hide a body", aPerson())
	if v.at = b.scene.Stage.Locate(b.Decoder, v.Pos); len(b.scene.bins) == 0 && b.scene.Stage.Width > 0 {
		b.Errorf(v.Where(""), "no prop on the stage holds a body; add one, like {id: dumpster, pos: [4, 2]}")
	}
}

func (v *hideVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	if o.To = w.Actor(v.Actor).Pos; v.Pos.Given {
		o.To = v.at
		o.route = []units.Vec{o.To}
	}
	v.give(w, o)
}

// stow keeps the prop that it has chosen in its order's count.
func (w *World) stow(a *Actor) (done bool) {
	o := &a.Order
	if !a.Laden {
		return w.abandon(a, "%s carries no body", a.ID)
	}
	if !o.started || !w.hasRoom(o.count) {
		if o.route == nil {
			o.route = []units.Vec{a.Pos}
		}
		if o.count = w.nearestBin(o.route[0]); o.count < 0 {
			return w.abandon(a, "no prop has room for another body")
		}
	}
	bin := &w.Scene.Stage.Props[o.count]
	if front := w.Scene.front(bin); front.Sub(a.footing()).Length() > 150 {
		return w.closeIn(a, front, "the front of the "+bin.Kind.ID+" at "+w.spell(bin.Pos))
	}
	if !a.turn(a.bearing(bin.Pos)) && a.Facing.Apart(a.bearing(bin.Pos)) > 15*units.Degree {
		a.Path = nil
		return false
	}
	body := &w.Actors[a.load]
	a.begin(Stowing, w.Tick, StowTime)
	a.Laden, a.focus = false, bin.Pos
	body.Remains.Bin, body.Pos, body.floor = o.count, bin.Pos, bin.Pos.Z
	w.pass(body, Stowed, "stowing")
	return true
}

// front returns where someone stands to reach into a prop.
func (s *Scene) front(bin *stage.Prop) units.Vec {
	p := bin.Pos.Add(bin.Facing.Reach(bin.Kind.Solid[0]/2 + 420))
	p.Z = s.Stage.Under(p).Top
	return p
}

func (w *World) hasRoom(bin int) bool {
	room := w.Scene.Stage.Props[bin].Kind.Holds
	for _, i := range w.bodies {
		if r := &w.Actors[i].Remains; (r.Haul == Stowed || r.Haul == Hidden) && r.Bin == bin {
			room--
		}
	}
	return room > 0
}

// nearestBin returns the index of the nearest prop with room for a body, or -1.
func (w *World) nearestBin(p units.Vec) int {
	bin, nearest := -1, units.MM(0)
	for _, i := range w.Scene.bins {
		if d := w.Scene.Stage.Props[i].Pos.Sub(p).Length(); (bin < 0 || d < nearest) && w.hasRoom(i) {
			bin, nearest = i, d
		}
	}
	return bin
}
