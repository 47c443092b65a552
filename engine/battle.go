package engine

import (
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// keepWatch is a troop's thinking: it picks a foe, and with nothing else to do goes for it.
func (w *World) keepWatch(a *Actor) (took bool) {
	const lookEvery = 15 // ticks
	if a.Working = false; !a.Kind.Troop {
		return false
	}
	if o := &a.Order; o.Verb == "move" { // it goes as troops do
		a.Order.Verb, o.started, o.Target = "march", false, -1
	}
	if a.Weapon == nil || a.Rising(w.Tick) {
		return true
	}
	if a.foe >= 0 && !w.fairGame(a, &w.Actors[a.foe]) {
		a.foe = -1
	}
	if w.due(a, lookEvery) && (a.foe < 0 || !w.canHit(a, &w.Actors[a.foe])) {
		a.foe = w.pickFoe(a)
	}
	if a.Order.Verb == "" && len(a.Queue) == 0 && !a.Passive && a.foe >= 0 && !w.planning(a) {
		o := a.decide("assault", "")
		o.To = a.footing() // it comes back afterwards
	}
	return true
}

// fairGame reports whether an actor can pick another as its target. Only the player's team is blinded by the fog.
func (w *World) fairGame(a, e *Actor) bool {
	return e.Alive() && !e.ghostly(w.Tick) && (!e.Unseen || a.Team != w.Player().Team)
}

func (a *Actor) inRange(e *Actor) bool { return e.Pos.Sub(a.Pos).Within(a.Weapon.Range + e.Kind.Girth) }

// canHit reports whether a foe is in range, and in line of sight unless the shot is lobbed.
func (w *World) canHit(a, e *Actor) bool { return a.inRange(e) && w.inLine(a, e) }

func (w *World) inLine(a, e *Actor) bool {
	m := w.Scene.Missiles.Get(a.Weapon.Missile)
	return (m != nil && (m.Gravity > 0 || m.Phasing)) || w.Clear(a.gun(), e.Chest())
}

// pickFoe returns the index of the best enemy in sight, or -1: the nearest, give or take 5 m so that a rank does
// not all pick one; those in range first, and the armed before the harmless.
func (w *World) pickFoe(a *Actor) int {
	const distant, harmless = 5 * units.Metre, 10 * units.Metre
	best, least := -1, units.MM(0)
	for e := range w.enemiesNear(a, w.InWeather(max(a.Kind.Vision.Scale(w.factor(a, scoutingKnob)), a.Weapon.Range))) {
		cost := e.Pos.Sub(a.Pos).Ground() + units.MM(seed.Seed(a.index).With(e.index).Below(5000))
		if !a.inRange(e) {
			cost += distant
		}
		if e.Weapon == nil {
			cost += harmless
		}
		if (best < 0 || cost < least) && w.fairGame(a, e) && w.inLine(a, e) {
			best, least = e.index, cost
		}
	}
	return best
}

// retaliate has a troop that is hit from beyond its sight turn on its attacker.
func (w *World) retaliate(b *blow) {
	if a := b.victim; a.Kind.Troop && a.Weapon != nil && a.Order.Verb == "" && !a.Passive && a.Alive() && a.Kind.Speed > 0 && a.foe < 0 && b.by.Team != a.Team {
		a.decide("assault", "").To = b.by.footing()
	}
}

// gun returns the point that a troop's weapon turns about.
func (a *Actor) gun() units.Vec { return a.Pos.Raised(a.Top() * 4 / 5) }

// engage trains a troop's weapon on a foe in range, and shoots when it is ready.
func (w *World) engage(a, e *Actor) {
	weapon := a.Weapon
	if a.aiming, a.Aim = true, e.Chest(); a.Raise < units.One || w.Tick < a.DrawnAt[MainHand] || (w.Tick-a.FiredAt).Time() < weapon.Interval || !w.due(a, 4) {
		return
	}
	a.FiredAt = w.Tick
	aim, target, missile := a.Aim, e.index, w.Scene.Missiles.Get(weapon.Missile)
	luck := seed.Seed(w.Scene.Seed).With(a.index).With(int(w.Tick))
	if units.Milli(luck.Below(1000)) >= w.accuracy(a) {
		aim, target = w.onFloor(e.footing().Add((units.Angle(luck.With(1).Below(360)) * units.Degree).Reach(e.Kind.Girth+700))), -1
	} else if missile != nil && missile.Gravity > 0 {
		aim = e.footing()
	}
	muzzle := a.gun().Add(a.bearing(aim).Reach(weapon.Length))
	w.emit(trace.Entry{Event: "fired", Actor: a.ID, Target: e.ID, ID: weapon.ID, At: muzzle, Toward: aim, Extra: []trace.Field{{Name: "ammo", Value: trace.Int(a.Ammo)}}})
	if missile != nil {
		w.launch(a, missile, weapon, muzzle, aim, target)
	} else if target >= 0 {
		w.hurt(e, a, weapon.ID, weapon.Damage, aim)
	}
}

// march goes to a place, shooting on the way but stopping for nothing.
func (w *World) march(a *Actor) (done bool) {
	if a.foe >= 0 && !a.Passive && a.inRange(&w.Actors[a.foe]) {
		w.engage(a, &w.Actors[a.foe])
	}
	return w.pressOn(a)
}

// pressOn takes the actor one tick toward its order's place, by way of any points of its route.
func (w *World) pressOn(a *Actor) (done bool) {
	o := &a.Order
	if a.Kind.Speed == 0 {
		return true
	}
	if w.Scene.Stage.Side {
		if o.route == nil {
			o.route = []units.Vec{o.To}
		}
		return w.moveInLane(a)
	}
	next := o.To
	if len(o.route) > 1 {
		next = o.route[0]
	}
	if (!o.started || len(a.Path) == 0) && !w.route(a, next) {
		return w.noPath(a, w.spell(next))
	}
	switch {
	case !w.proceed(a):
		return false
	case len(o.route) > 1:
		o.route, a.Path = o.route[1:], nil
		return false
	case !o.own:
		w.arrive(a)
	}
	return true
}

// assault goes for its target until that is dead; or with none, to a place, stopping to fight whatever it meets.
func (w *World) assault(a *Actor) (done bool) {
	const replotEvery = 30 // ticks
	o := &a.Order
	if a.Weapon == nil {
		return w.pressOn(a)
	}
	if o.Target >= 0 {
		target := &w.Actors[o.Target]
		if !target.Alive() {
			return true
		}
		if w.fairGame(a, target) && w.canHit(a, target) {
			w.exchangeFire(a, target)
			return false
		}
		if a.Kind.Speed == 0 {
			return w.abandon(a, "%s cannot move, and has no shot at %s within its %g m", a.ID, target.ID, a.Weapon.Range.Float())
		}
		if w.Scene.Stage.Side {
			return w.chaseInLane(a, target.footing(), target.ID)
		}
		if (len(a.Path) == 0 || (w.due(a, replotEvery) && !target.Pos.Sub(o.To).Within(2*units.Metre))) && !w.route(a, target.footing()) {
			return w.noPath(a, target.ID)
		}
		o.To = a.Path[len(a.Path)-1]
		w.proceed(a)
		return false
	}
	if a.foe < 0 {
		return w.pressOn(a)
	}
	switch foe := &w.Actors[a.foe]; {
	case a.inRange(foe):
		w.exchangeFire(a, foe)
	case w.canClose(a, foe):
		a.Path = nil
		w.roll(a, a.bearing(foe.Pos), a.walkingSpeed())
	default:
		return w.pressOn(a)
	}
	return false
}

// canClose reports whether a troop can set off straight for a foe.
func (w *World) canClose(a, foe *Actor) bool {
	return a.Kind.Speed > 0 && w.open(a.footing(), w.onFloor(toward(a.footing(), foe.footing(), 1500)))
}

// pressesIn reports whether a troop with a foe in range goes nearer still, which makes room for those behind it.
// Each has a distance of its own, from half its range to all of it, and none pushes past a friend to get there.
func (w *World) pressesIn(a, foe *Actor) bool {
	liked := a.Weapon.Range * units.MM(50+a.index*37%50) / 100
	if a.Order.own || foe.Pos.Sub(a.Pos).Within(liked+foe.Kind.Girth) || !w.canClose(a, foe) {
		return false
	}
	step := toward(a.Pos, units.Vec{X: foe.Pos.X, Y: foe.Pos.Y, Z: a.Pos.Z}, 2*a.Kind.Girth+rankGap)
	for b := range w.near(step, a.Kind.Girth+rankGap/2) {
		if b != a && !b.moving {
			return false
		}
	}
	return true
}

// exchangeFire has a troop shoot at a foe in range, standing or closing in.
func (w *World) exchangeFire(a, foe *Actor) {
	switch a.Path = nil; {
	case w.pressesIn(a, foe):
		w.roll(a, a.bearing(foe.Pos), a.walkingSpeed()*2/3)
	case a.Kind.Speed > 0 && a.Facing.Apart(a.bearing(foe.Pos)) > 25*units.Degree:
		a.turn(a.bearing(foe.Pos))
	}
	w.engage(a, foe)
}
