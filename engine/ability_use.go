package engine

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Reaches reports whether an ability can be used from one point of a floor on a mark at another. Both ends count
// as standing, since a specialist rises from cover to act.
func (w *World) Reaches(ability *Ability, from, to units.Vec) bool {
	d := to.Sub(from)
	return d.Within(ability.Range) && magnitude(d.Z) <= ability.Range && w.Clear(from.Raised(StandHeight), to.Raised(StandHeight))
}

// approachFor returns the corners that lead an actor to where its order's ability first reaches: none if it does
// from where the actor stands.
func (w *World) approachFor(a *Actor, o *Order) (path []units.Vec, found bool) {
	const piece = 200
	ability, from := w.Scene.Ability(o), a.footing()
	if o.route != nil {
		if path, from = w.Scene.Stage.Path(from, o.route[0], w.Doors), o.route[0]; path == nil {
			return nil, false
		}
	}
	if w.Reaches(ability, from, o.To) || a.Kind.Speed == 0 {
		return path, w.Reaches(ability, from, o.To)
	}
	onward := w.Scene.Stage.Path(from, o.To, w.Doors)
	if onward == nil { // the mark is on a tower or over water, which a throw can cross
		short := o.To.Add(from.Sub(o.To).Heading().Reach(ability.Range * 3 / 4))
		short.Z = from.Z
		onward = w.Scene.Stage.Path(from, short, w.Doors)
	}
	for _, corner := range onward {
		leg := corner.Sub(from)
		for gone, length := units.MM(piece), leg.Ground(); gone < length+piece; gone += piece {
			at := w.onFloor(from.Add(leg.Part(int64(min(gone, length)), int64(max(length, 1)))))
			if w.Reaches(ability, at, o.To) {
				return append(path, at), true
			}
		}
		path, from = append(path, corner), corner
	}
	return nil, false
}

// hindrance returns why an actor cannot carry out an order to use an ability, wherever it stands, or "".
func (w *World) hindrance(a *Actor, o *Order) string {
	ability, slot := w.Scene.Ability(o), a.Kit[slices.Index(a.Kind.Abilities, o.id)]
	switch {
	case ability.Charges > 0 && slot.Spent >= ability.Charges:
		return fmt.Sprintf("%s has used all %d charges of %s", a.ID, ability.Charges, ability.ID)
	case w.Tick < slot.ReadyAt:
		return fmt.Sprintf("%s is ready again in %s", ability.ID, (slot.ReadyAt - w.Tick).Time())
	case ability.Gesture == Shooting && a.Weapon == nil:
		return a.ID + " has no weapon"
	case o.Target < 0:
		return ""
	}
	switch target := &w.Actors[o.Target]; {
	case !target.Alive():
		return target.ID + " is already dead"
	case ability.Heal > 0 && target.Health == target.Kind.Health:
		return fmt.Sprintf("%s has all %d hit points", target.ID, target.Health)
	}
	return ""
}

// useAbility brings the actor within reach, turns it, and starts the wind-up when any showdown allows.
func (w *World) useAbility(a *Actor) (done bool) {
	const replotEvery = 12
	o := &a.Order
	ability := w.Scene.Ability(o)
	if why := w.hindrance(a, o); why != "" {
		return w.abandon(a, "%s", why)
	}
	strayed := o.Target >= 0 && o.To != w.Actors[o.Target].footing()
	if strayed && (len(a.Path) == 0 || w.Tick >= o.until) {
		o.To = w.Actors[o.Target].footing()
	}
	if o.route == nil && w.Reaches(ability, a.footing(), o.To) {
		a.Path = nil
	} else {
		if len(a.Path) == 0 || (strayed && o.route == nil && w.Tick >= o.until) {
			path, found := w.approachFor(a, o)
			if !found {
				return w.abandon(a, "%s reaches %g m, and no path leads from %s to within that of %s and in sight of it",
					ability.ID, ability.Range.Float(), w.spell(a.Pos), w.spell(o.To))
			}
			a.follow(path)
			o.until = w.Tick + replotEvery
		}
		if arrived, barred := w.walk(a); barred {
			a.Path = nil
		} else if arrived || (o.route != nil && a.Pos.Sub(o.route[0]).Within(a.Kind.Girth) && len(a.Path) > 1) {
			o.route = nil
		}
		return false
	}
	heading := a.bearing(o.To)
	if a.turn(heading); a.Facing.Apart(heading) > 30*units.Degree {
		return false
	}
	if w.bides(a, w.lead(a, o)) {
		return false
	}
	windUp := ability.WindUp.TicksUp()
	a.Deed = Deed{ability, o.Target, o.To, w.Tick + windUp, slices.Index(a.Kind.Abilities, o.id), a.Stance, o.source}
	if a.Stance = Stand; ability.Gesture == Tending {
		a.Stance = Crouch
	}
	a.begin(Using, w.Tick, windUp+ability.Recovery.TicksUp())
	w.reportDeed(a, "started")
	return true
}

// aimPoint returns the point that an ability is sent to: the floor, or as much of its target as shows.
func (w *World) aimPoint(a *Actor, ability *Ability, target int, floor units.Vec) units.Vec {
	if target < 0 || ability.On == AtGround {
		return floor
	}
	t := &w.Actors[target]
	if w.Clear(a.Pos.Raised(StandHeight-130), t.Chest()) {
		return t.Chest()
	}
	return t.Head()
}

// lead returns the ticks from the start of an order's wind-up until its blow lands.
func (w *World) lead(a *Actor, o *Order) units.Tick {
	ability := w.Scene.Ability(o)
	way := w.aimPoint(a, ability, o.Target, o.To).Sub(a.Pos.Raised(StandHeight)).Length() - a.Kind.Girth
	return ability.WindUp.TicksUp() + w.Scene.Missiles.Get(ability.Missile).flightTime(way)
}

// perform takes an actor through an ability that it has started, tracking its mark until the release.
func (w *World) perform(a *Actor) (took bool) {
	if a.Action != Using {
		return false
	}
	d := &a.Deed
	if w.Tick <= d.Release {
		if d.Target >= 0 {
			d.To = w.Actors[d.Target].footing()
		}
		a.turn(a.bearing(d.To))
		a.Aim = w.aimPoint(a, d.Ability, d.Target, d.To)
	}
	if a.aiming = d.Ability.Gesture == Shooting && a.Weapon != nil; w.Tick == d.Release {
		w.letGo(a)
	}
	if w.Tick == a.ActionTo-1 {
		a.Stance = d.after
	}
	return true
}

func (w *World) letGo(a *Actor) {
	const slack = 600 // that a mark may gain on an ability's range during the wind-up
	d, ability := &a.Deed, a.Deed.Ability
	a.Kit[d.slot] = Slot{a.Kit[d.slot].Spent + 1, w.Tick + ability.Cooldown.TicksUp()}
	w.reportDeed(a, "used")
	from := a.Pos.Raised(StandHeight).Add(a.Facing.Reach(a.Kind.Girth))
	if a.aiming {
		a.FiredAt, from = w.Tick, a.Muzzle()
		w.emit(trace.Entry{Event: "fired", Actor: a.ID, Target: w.idOf(d.Target), ID: a.Weapon.ID, At: from, Toward: a.Aim, Extra: []trace.Field{{Name: "ammo", Value: trace.Int(a.Ammo)}}})
	}
	if ability.Noise > 0 {
		w.makeNoise(a, "shot", a.Pos, ability.Noise, d.Target)
	}
	if m := w.Scene.Missiles.Get(ability.Missile); m != nil {
		w.launch(a, m, nil, from, a.Aim, d.Target)
		return
	}
	target := &w.Actors[d.Target]
	switch gap := target.Pos.Sub(a.Pos); {
	case !target.Alive():
	case !gap.Within(ability.Range+slack) || !w.Clear(a.Pos.Raised(StandHeight), d.To.Raised(StandHeight)):
		w.refuse(a, "ability", d.source, "%s got out of reach or out of sight of %s, %g m away", target.ID, ability.ID, gap.Ground().Float())
	case ability.Damage > 0:
		w.hurt(target, a, ability.ID, ability.Damage, a.Aim)
	case ability.Heal > 0:
		target.Health = min(target.Health+ability.Heal, target.Kind.Health)
		w.emit(trace.Entry{Event: "healed", Actor: a.ID, Target: target.ID, ID: ability.ID, At: target.Chest(), Extra: []trace.Field{{Name: "health", Value: trace.Int(target.Health)}}})
	}
}

func (w *World) reportDeed(a *Actor, result string) {
	w.emit(trace.Entry{Event: "ability", Actor: a.ID, Target: w.idOf(a.Deed.Target), ID: a.Deed.Ability.ID, Result: result, At: a.Chest()})
}

// idOf returns the id of the actor at an index, or "" for -1.
func (w *World) idOf(index int) string {
	if index < 0 {
		return ""
	}
	return w.Actors[index].ID
}
