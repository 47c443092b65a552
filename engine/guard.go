package engine

import "github.com/v4preview/v4preview/internal/units"

// think lets a guard choose its own order, unless the script has given it one other than a patrol.
func (w *World) think(a *Actor) {
	if !a.Watches() || a.Passive || (a.Order.Verb != "" && a.Order.Verb != "patrol" && !a.Order.own) {
		return
	}
	const rethinkAfter = units.TicksPerSecond
	m := &a.Mind
	switch {
	case m.State == Alert && m.Sees && a.Weapon != nil && a.Ammo+a.Reserve > 0 && w.Actors[m.Suspect].Pos.Sub(a.Pos).Within(a.Weapon.Range):
		if a.Order.Verb != "fire" {
			o := a.decide("fire", Stand)
			o.Target, o.count, o.until = m.Suspect, 3, w.Tick+units.TicksPerSecond/2
		}
	case m.State != Calm:
		if a.Order.Verb != "search" {
			const startle = 40 // ticks spent turning to the clue before setting out
			o := a.decide("search", Stand)
			o.To, o.until, m.searched = m.Clue, w.Tick+startle, LongAgo
		}
		if m.Clue != a.Order.To && w.Tick-m.searched >= rethinkAfter {
			a.Order.To, a.Order.leg, a.Path = m.Clue, 0, nil
		}
	case a.Order.Verb == "" || a.Order.Verb == "search" || a.Order.Verb == "fire":
		a.resumeDuty()
	}
}

func (a *Actor) decide(verb string, stance Stance) *Order {
	a.Order, a.Path = newOrder(verb), nil
	a.Order.own, a.Order.stance = true, stance
	return &a.Order
}

func (a *Actor) resumeDuty() {
	m := &a.Mind
	switch roused := a.Order.Verb != ""; {
	case m.duty.Verb != "":
		a.Order, a.Path = m.duty, nil
		a.Order.started = false
	case roused:
		o := a.decide("move", Stand)
		o.To, o.route = m.post, []units.Vec{m.post}
	case a.Facing != m.watch:
		a.decide("face", "").heading = m.watch
	}
}

// The legs of a search.
const (
	turningToClue = iota
	walkingToClue
	lookingAround
)

// search walks a guard to its clue, weapon up, and has it look from side to side there.
func (w *World) search(a *Actor) (done bool) {
	const closeEnough = 1200
	o := &a.Order
	toward := o.To.Sub(a.Pos)
	o.pace = 700
	if a.Mind.State == Alert {
		o.pace = 1800
	}
	a.aiming, a.Aim = a.Weapon != nil, a.Chest().Add(a.Facing.Reach(6*units.Metre))
	switch o.leg {
	case turningToClue:
		if w.Tick < o.until {
			a.turn(toward.Heading())
			return false
		}
		a.Mind.searched, o.leg = w.Tick, walkingToClue
		if a.Kind.Speed > 0 {
			w.plot(a, o.To) // with no path, it looks around where it is
		}
		fallthrough
	case walkingToClue:
		if arrived, barred := w.walk(a); arrived || barred || toward.Within(closeEnough) {
			o.leg, o.heading, o.until, a.Path = lookingAround, toward.Heading(), w.Tick, nil
		}
	case lookingAround:
		sweep := units.Angle(w.Tick-o.until) * units.Degree
		if !a.Mind.Sees {
			a.turn(o.heading + units.Angle(sweep.Reach(60*units.MM(units.Degree)).Y))
		}
	}
	return false
}
