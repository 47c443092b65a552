package engine

import "github.com/v4preview/v4preview/internal/units"

// think lets a guard choose its own order, unless the script has given it one other than a patrol.
func (w *World) think(a *Actor) {
	if !a.Watches() || a.Passive || a.Order.binding() || (a.Order.Verb == "" && len(a.Queue) > 0 && !w.planning(a)) {
		return
	}
	const rethinkAfter = units.TicksPerSecond
	m := &a.Mind
	switch {
	case m.State == Alert && m.Sees && a.Weapon != nil && a.Ammo+a.Reserve > 0 && w.Actors[m.Suspect].Pos.Sub(a.Pos).Within(a.Weapon.Range):
		if a.Order.Verb != "fire" {
			o := a.decide("fire", Stand)
			o.Target, o.count, o.until = m.Suspect, 3, w.Tick+w.reaction(a, units.TicksPerSecond/2)
		}
	case m.State != Calm:
		if a.Order.Verb != "search" {
			const startle = 40 // ticks spent turning to the clue before setting out
			o := a.decide("search", Stand)
			o.To, o.until, m.searched = m.clue, w.Tick+startle, LongAgo
		}
		if m.clue != a.Order.To && w.Tick-m.searched >= rethinkAfter {
			a.Order.To, a.Order.leg, a.Path = m.clue, 0, nil
		}
	case a.Order.Verb == "" || a.Order.Verb == "search" || a.Order.Verb == "fire":
		a.resumeDuty()
	}
}

func (a *Actor) decide(verb string, stance Stance) *Order {
	if a.Order.Verb == "patrol" {
		a.Mind.duty = new(a.Order)
	}
	a.Order, a.Path = newOrder(verb), nil
	a.Order.own, a.Order.stance = true, stance
	return &a.Order
}

func (a *Actor) resumeDuty() {
	m := &a.Mind
	switch roused := a.Order.Verb != ""; {
	case m.duty != nil:
		a.Order, a.Path = *m.duty, nil
		a.Order.started = false
	case roused:
		o := a.decide("move", Stand)
		o.To, o.route = m.post, []units.Vec{m.post}
	case a.Facing != m.watch || a.Stance != m.poise:
		a.decide("face", m.poise).heading = m.watch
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
	o.pace = 700
	if a.Mind.State == Alert || w.answersAlarm(a) || a.ReportAt > w.Tick {
		o.pace = 1800
	}
	a.aiming, a.Aim = a.Weapon != nil && !a.radioing(w.Tick), a.Chest().Add(a.Facing.Reach(6*units.Metre))
	switch o.leg {
	case turningToClue:
		if w.Tick < o.until {
			a.turn(a.bearing(o.To))
			return false
		}
		a.Mind.searched, o.leg = w.Tick, walkingToClue
		w.plotToClue(a)
		fallthrough
	case walkingToClue:
		near := o.To.Sub(a.Pos).Length() <= closeEnough && w.Clear(a.Head(), o.To.Raised(StandHeight))
		if !near {
			arrived, barred := w.walk(a)
			near = arrived || barred
		}
		if near {
			o.leg, o.heading, o.until, a.Path = lookingAround, a.bearing(o.To), w.Tick, nil
		}
	case lookingAround:
		if a.Mind.Sees {
			o.heading, o.until = a.bearing(a.Mind.clue), w.Tick
		}
		sweep := units.Angle(w.Tick-o.until) * units.Degree
		a.turn(o.heading + units.Angle(sweep.Reach(60*units.MM(units.Degree)).Y))
	}
	return false
}

// plotToClue heads for the clue, or for a metre short of one that nobody can stand on, such as a lamp on a wall.
// With no path, the guard looks around where it is.
func (w *World) plotToClue(a *Actor) {
	if a.Kind.Speed == 0 {
		return
	}
	clue := a.Order.To
	path := w.Scene.Stage.NearPath(a.footing(), clue, w.Doors)
	if path == nil {
		short := clue.Sub(a.bearing(clue).Reach(units.Metre))
		short.Z = a.floor
		path = w.Scene.Stage.NearPath(a.footing(), short, w.Doors)
	}
	a.follow(path)
}
