package engine

import (
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// training is what the script has an actor's hands doing, whatever its legs are about.
type training struct {
	held, sights bool // by an aim step, until the next
	target       int  // an index into Actors, or -1
	at           units.Vec
	shots, burst int // still to fire; at a time
	head, lob    bool
	after        units.Tick
	source       yamldoc.Pos `hash:"-"`
}

// engaged reports whether it, and not the way that the actor walks, decides the way that the actor faces.
func (t *training) engaged() bool { return t.held || t.shots > 0 || t.lob }

type aimVerb struct {
	subject
	Target string      `key:"target" ref:"actors" help:"The actor to keep the weapon on."`
	Pos    stage.Point `key:"pos" help:"A point to keep it on; at eye height if z is left out."`
	Sights bool        `key:"sights" help:"It looks down the sights."`
}

func (*aimVerb) Verb() (name, help string) {
	return "aim", "Keeps the actor's weapon on something while it goes on with its orders. With no target or pos, lowers the weapon."
}

func (v *aimVerb) bind(b binder) {
	if v.Sights || v.Gives("target") || v.Gives("pos") {
		exactlyOne(b, v.Origin, "target", "pos")
	}
	v.notItself(b, v.Target)
	v.needsWeapon(b)
}

func (v *aimVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.To, o.Target = w.Scene.Stage.Place(v.Pos, StandHeight), w.IndexOf(v.Target)
	switch {
	case v.Sights:
		o.id = aimDownSights
	case !v.Pos.Given && v.Target == "":
		o.id = aimLowered
	}
	v.alongside(w, o, (*World).takeAim)
}

// The ids of an aim order.
const (
	aimDownSights = "sights"
	aimLowered    = "lowered"
)

// alongside carries out at once what need not interrupt the actor's order, unless it is to wait in the queue.
func (s subject) alongside(w *World, o Order, act func(*World, *Actor, *Order)) {
	if a := w.Actor(s.Actor); a.Alive() && !s.Queue && !w.planning(a) {
		act(w, a, &o)
		return
	}
	s.give(w, o)
}

// queued makes an order of what alongside would have done at once.
func queued(act func(*World, *Actor, *Order)) pursuit {
	return func(w *World, a *Actor) bool {
		act(w, a, &a.Order)
		return true
	}
}

func (w *World) takeAim(a *Actor, o *Order) {
	if !w.refusesDead(a, o) {
		a.training = training{held: o.id != aimLowered, sights: o.id == aimDownSights, target: o.Target, at: o.To}
	}
}

// openFire begins the shots of a fire step with moving.
func (w *World) openFire(a *Actor, o *Order) {
	switch t := &a.training; {
	case a.Weapon == nil:
		w.refuse(a, o.Verb, o.source, "%s has no weapon", a.ID)
	case w.refusesDead(a, o):
	default:
		*t = training{
			held: t.held, sights: t.sights, target: o.Target, at: o.To, shots: o.count, burst: o.leg, head: o.id == string(HeadZone),
			after: w.Tick + o.pause, source: o.source,
		}
	}
}

// wield turns an actor to what its hands are trained on, and fires or throws once it is there. It never takes the actor.
func (w *World) wield(a *Actor) (took bool) {
	t := &a.training
	if a.aiming = a.aiming || w.Tick < a.trigger; !t.engaged() || a.Occupied() {
		return false
	}
	if w.steered(a) {
		*t = training{}
		return false
	}
	if t.target >= 0 {
		if target := &w.Actors[t.target]; target.Alive() && !t.lob {
			t.at = w.exposed(a, target, t.head)
		} else if !target.Alive() {
			t.target, t.shots = -1, 0
		}
	}
	a.aiming, a.Aim, a.sighting = a.Weapon != nil && a.Action != Reloading, t.at, t.sights
	heading := a.bearing(t.at)
	if a.Order.Verb != "fire" && a.Order.Verb != "face" {
		a.Facing = (a.Facing + glide((heading - a.Facing).Wrapped())).Wrapped()
	}
	if a.Facing.Apart(heading) > units.Degree+a.leeway(t.at) || w.Tick < t.after || a.Throwing(w.Tick) {
		return false
	}
	switch {
	case t.lob && a.Action == "":
		t.lob = false
		w.pullPin(a, t.at)
	case t.shots == 0 || a.Weapon == nil:
	case a.spent():
		t.shots = 0
		w.refuse(a, "fire", t.source, "%s", w.dryFire(a))
	case t.target >= 0 && a.ready(w.Tick) && w.outOfRange(a, t.at, t.target) != "":
		t.shots = 0
		w.refuse(a, "fire", t.source, "%s", w.outOfRange(a, t.at, t.target))
	case (a.Raise == units.One || a.Ammo == 0) && w.discharge(a, t.at, t.target):
		t.shots, t.after = t.shots-1, a.afterBurst(t.burst, w.Tick)
	}
	return false
}

// leeway returns how far an aim at a point lags while the actor walks past it.
func (a *Actor) leeway(at units.Vec) units.Angle {
	return units.Vec{X: at.Sub(a.Pos).Ground() + 1, Y: a.Speed / 4}.Heading()
}

// glide returns one tick's part of a turn, at the unhurried rate of someone looking along a weapon.
func glide(turn units.Angle) units.Angle {
	return approach(0, turn, min(magnitude(turn)/9+units.Degree/12, 4*units.Degree))
}

// exposed returns the part of a target to aim at: its chest, unless its head is asked for or is all that shows.
func (w *World) exposed(a, target *Actor, head bool) units.Vec {
	if head || (!w.Clear(a.shoulder(), target.Chest()) && w.Clear(a.shoulder(), target.Head())) {
		return target.Head()
	}
	return target.Chest()
}

// afterBurst returns when the actor may fire again: at once, unless a burst of some length is complete and the
// recoil must settle.
func (a *Actor) afterBurst(length int, now units.Tick) units.Tick {
	const rest = 30
	if length > 0 && a.Burst >= length {
		return now + rest
	}
	return now
}

// raiseHead tips an actor's gaze toward what it aims at, and lets its weapon trail behind its turns.
func (w *World) raiseHead(a *Actor) {
	was := a.Gaze
	switch {
	case w.Hands.Mode == FromEyes && w.steered(a):
		a.Gaze = w.Hands.Pitch
	case a.aiming || a.training.engaged():
		a.Gaze += glide(elevation(a.Aim.Sub(a.Head())) - a.Gaze)
	case a.Gaze != 0:
		a.Gaze += glide(-a.Gaze) / 2
	}
	follow := func(trail, turn units.Angle) units.Angle { return (trail - turn) * 5 / 6 }
	a.Trail = Recoil{follow(a.Trail.Climb, a.Gaze-was), follow(a.Trail.Drift, (a.Facing - a.faced).Wrapped())}
	a.faced = a.Facing
}
