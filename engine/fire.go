package engine

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type fireVerb struct {
	subject
	Target string      `key:"target" ref:"actors|lights" help:"The actor, or the light, to shoot."`
	Pos    stage.Point `key:"pos" help:"A point to shoot; at chest height if z is left out."`
	Shots  int         `key:"shots" default:"1" range:"1..100000" help:"How many times. It stops early if the target dies."`
	Aim    units.Time  `key:"aim" help:"How long to aim before the first shot, if longer than turning and raising the weapon takes."`
	Burst  int         `key:"burst" range:"0..100000" help:"After so many shots it rests for 0.5 s, to let the recoil settle; never if left out."`
	Head   bool        `key:"head" help:"It aims for the target's head and not its chest."`
	Moving bool        `key:"moving" help:"It fires while it goes on with its orders, so that it can walk."`
}

func (*fireVerb) Verb() (name, help string) {
	return "fire", "Turns, raises the weapon and shoots, reloading if need be. A target beyond the weapon's range is refused. A bullet stops at the first thing in its way."
}

func (v *fireVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "target", "pos")
	v.notItself(b, v.Target)
	v.needsWeapon(b)
	if v.Moving && (v.Queue || b.scene.lightIndex(v.Target) >= 0) {
		b.Errorf(v.Where("moving"), "fire with moving starts at once, at an actor or a pos; it cannot be queued or aimed at a light")
	}
}

// needsWeapon reports an actor that nothing in the scene will ever arm.
func (s subject) needsWeapon(b binder) {
	melee := func(id string) bool {
		w := b.scene.Weapons.Get(id)
		return w != nil && w.Melee
	}
	equips := func(step *script.Step) bool {
		v, ok := step.Action.(*equipVerb)
		return ok && v.Actor == s.Actor && !melee(v.ID)
	}
	armed := func(k *Kind) bool {
		return (k.Weapon != "" && !melee(k.Weapon)) || (k.wields() && b.scene.armsAtLarge) || slices.ContainsFunc(b.scene.Script.Steps, equips)
	}
	lack := "has no weapon, and no equip step gives it one"
	if k := b.kind(s.Actor); k != nil && melee(k.Weapon) {
		lack = "has a melee weapon, and no equip step gives it a gun"
	}
	s.needs(b, b.verb(), need{armed, lack})
}

func (v *fireVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.To, o.Target, o.count, o.pause = w.Scene.Stage.Place(v.Pos, 1200), w.IndexOf(v.Target), v.Shots, v.Aim.Ticks()
	if v.Target != "" && o.Target < 0 {
		o.light = w.Scene.lightIndex(v.Target)
		o.To = w.Scene.Stage.Lights[o.light].Pos
	}
	if v.Head {
		o.id = string(HeadZone)
	}
	if o.leg = v.Burst; v.Moving {
		v.alongside(w, o, (*World).openFire)
	} else {
		v.give(w, o)
	}
}

// fire keeps the length of its bursts in the order's leg.
func (w *World) fire(a *Actor) (done bool) {
	o := &a.Order
	if !o.started {
		o.until = max(o.until, w.Tick+o.pause)
	}
	if o.Target >= 0 {
		target := &w.Actors[o.Target]
		if !target.Alive() {
			return o.started || w.refusesDead(a, o)
		}
		o.To = w.exposed(a, target, o.id == string(HeadZone))
	}
	switch {
	case a.Weapon == nil:
		return w.abandon(a, "%s has no weapon", a.ID)
	case a.Action == Reloading:
		return false
	case a.spent():
		return w.abandon(a, "%s", w.dryFire(a))
	case a.Ammo == 0:
		w.startReload(a)
		return false
	}
	a.aiming, a.Aim, a.training.target, a.training.at = true, o.To, o.Target, o.To
	heading := a.bearing(o.To)
	a.turn(heading)
	if a.Facing.Apart(heading) > 4*units.Degree || a.Raise < units.One || w.Tick < o.until || !a.ready(w.Tick) {
		return false
	}
	if why := w.outOfRange(a, o.To, o.Target); why != "" && !o.own && (o.Target >= 0 || o.light >= 0) {
		return w.abandon(a, "%s", why)
	}
	if w.bides(a, w.Scene.Missiles.Get(a.Weapon.Missile).flightTime(o.To.Sub(a.Muzzle()).Length())) {
		return false
	}
	w.shoot(a, o.To, o.Target, o.light)
	o.count, o.until = o.count-1, a.afterBurst(o.leg, w.Tick)
	return o.count == 0
}

// outOfRange returns why the actor's weapon cannot hit a point, which is on an actor unless target is -1; or "".
func (w *World) outOfRange(a *Actor, at units.Vec, target int) string {
	far, what := at.Sub(a.shoulder()).Length(), "the light"
	if target >= 0 {
		if what = w.Actors[target].ID; a.Weapon.Missile != "" { // which bursts on the skin
			far -= w.Actors[target].Kind.Girth
		}
	}
	if far <= a.Weapon.Range {
		return ""
	}
	return fmt.Sprintf("%s is %g m away, and the %s of %s reaches %g m", what, far.Float(), a.Weapon.ID, a.ID, a.Weapon.Range.Float())
}

type reloadVerb struct {
	subject
	Moving bool `key:"moving" help:"It reloads while it goes on with its orders, so that it can walk."`
}

func (*reloadVerb) Verb() (name, help string) {
	return "reload", "Refills the magazine from the reserve."
}

func (v *reloadVerb) bind(b binder) { v.needsWeapon(b) }

func (v *reloadVerb) apply(w *World, step *script.Step) {
	if v.Moving {
		v.alongside(w, v.order(step), (*World).tryReload)
	} else {
		v.give(w, v.order(step))
	}
}

// tryReload starts a reload beside the actor's order, unless one is under way.
func (w *World) tryReload(a *Actor, o *Order) {
	switch why := a.cannotReload(); {
	case a.Action == Reloading:
	case why != "":
		w.refuse(a, "reload", o.source, "%s", why)
	case a.Occupied() || a.Throwing(w.Tick):
		w.refuse(a, "reload", o.source, "%s has its hands full", a.ID)
	default:
		w.startReload(a)
	}
}

func (w *World) reload(a *Actor) (done bool) {
	if !a.Order.started && a.Action != Reloading {
		if why := a.cannotReload(); why != "" {
			return w.abandon(a, "%s", why)
		}
		w.startReload(a)
	}
	return a.Action != Reloading
}

// cannotReload gives the reason, or "" if it can.
func (a *Actor) cannotReload() string {
	switch {
	case a.Weapon == nil:
		return a.ID + " has no weapon"
	case a.Ammo == a.Weapon.Magazine:
		return fmt.Sprintf("the magazine is full, with %d rounds", a.Ammo)
	case a.Reserve == 0:
		return a.ID + " has no ammunition in reserve"
	}
	return ""
}

// dryFire clicks an empty weapon, and gives the reason for refusing the shot.
func (w *World) dryFire(a *Actor) string {
	w.emit(trace.Entry{Event: "empty", Actor: a.ID, ID: a.Weapon.ID, At: a.Chest()})
	return fmt.Sprintf("%s has no ammunition for its %s", a.ID, a.Weapon.ID)
}

func (w *World) startReload(a *Actor) {
	a.begin(Reloading, w.Tick, a.Weapon.Reload.TicksUp())
	w.emit(trace.Entry{Event: "reload", Actor: a.ID, ID: a.Weapon.ID, Result: "started", At: a.Chest()})
}
