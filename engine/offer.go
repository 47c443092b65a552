package engine

import (
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// How near something must be for a control to act on it.
const (
	lunge   units.MM = 2200 // an enemy
	handful units.MM = 1600 // a body, a panel, or the front of a prop that holds bodies
)

// Offer is what a control would do if it were pressed now. The zero Offer is nothing.
type Offer struct {
	Control, Verb string
	Target        int // index of the actor that it is done to
}

// Offers returns what the takedown, use and carry controls would do for an actor, in that order.
func (w *World) Offers(a *Actor) (offers [3]Offer) {
	if !a.Alive() || a.Occupied() || !a.Kind.person() {
		return offers
	}
	if a.Laden {
		offers[2] = Offer{"carry", "drop", a.load}
		if bin := w.nearestBin(a.Pos); bin >= 0 && w.handy(a, w.Scene.front(&w.Scene.Stage.Props[bin])) {
			offers[1] = Offer{"use", "hide", a.load}
		}
		return offers
	}
	if prey := w.prey(a); prey != nil {
		offers[0] = Offer{"takedown", "takedown", prey.index}
	}
	if body := w.handyBody(a); body != nil {
		if offers[2] = (Offer{"carry", "carry", body.index}); !body.Remains.stripped && body.Team != a.Team && body.Kind.ID != a.Disguise {
			offers[1] = Offer{"use", "disguise", body.index}
		}
	}
	for _, i := range w.Scene.wired {
		if e := &w.Actors[i]; (e.Alive() || w.Alarm.On) && e != a && w.handy(a, e.panel) {
			offers[1] = Offer{"use", "switch", i}
			break
		}
	}
	return offers
}

// handy reports whether a point on a floor is within a step or two, with nothing in the way.
func (w *World) handy(a *Actor, p units.Vec) bool {
	return p.Sub(a.footing()).Length() <= handful && w.Clear(a.Head(), p.Raised(CrouchHeight))
}

func (w *World) handyBody(a *Actor) (found *Actor) {
	nearest := handful
	for _, i := range w.bodies {
		body := &w.Actors[i]
		if body.Alive() || body.Remains.Haul != "" || !body.Pos.Sub(a.Pos).Within(2*handful) {
			continue
		}
		if waist := w.waist(body); waist.Sub(a.Pos).Within(nearest) && w.handy(a, waist) {
			found, nearest = body, waist.Sub(a.Pos).Ground()
		}
	}
	return found
}

// prey returns the nearest enemy within a lunge that would not fend the actor off, or nil.
func (w *World) prey(a *Actor) (prey *Actor) {
	nearest := lunge
	for i := range w.Actors {
		e := &w.Actors[i]
		if d := e.Pos.Sub(a.Pos); d.Within(nearest) && e.seizableBy(a) && e.beside(a.footing()) && !e.expects(a) && w.Clear(a.Head(), e.Head()) {
			prey, nearest = e, d.Ground()
		}
	}
	return prey
}

func (a *Actor) seizableBy(attacker *Actor) bool {
	return a.Team != attacker.Team && a.Alive() && a.Kind.person() && a.Action != Held
}

func handControls() []Control {
	return []Control{
		{Name: "takedown", Help: "Take down", press: (*World).pounce},
		{Name: "use", Help: "Use", press: func(w *World, a *Actor) {
			offers := w.Offers(a)
			if offers[1].Verb == "" && !a.Laden { // with nothing else to do, it picks up
				offers[1] = offers[2]
			}
			if a.Laden {
				w.takeUp(a, offers[1], "hide", "no prop with room for a body is within %g m of %s", handful)
			} else {
				w.takeUp(a, offers[1], "switch", "no panel or body is within %g m of %s", handful)
			}
		}},
		{Name: "carry", Help: "Carry or drop a body", press: func(w *World, a *Actor) {
			w.takeUp(a, w.Offers(a)[2], "carry", "no body is within %g m of %s", handful)
		}},
	}
}

// pounce is the takedown control. With a pointer it goes for the enemy under that, however far off.
func (w *World) pounce(a *Actor) {
	offer := w.Offers(a)[0]
	if w.Hands.Mode == ByPointer && a.Kind.person() {
		if e := w.pointedAt(); e != nil && e.seizableBy(a) {
			offer = Offer{Verb: "takedown", Target: e.index}
		}
	}
	w.takeUp(a, offer, "takedown", "no unwary enemy is within %g m of %s", lunge)
}

// takeUp orders what is offered, or refuses a verb for want of anything within some reach.
func (w *World) takeUp(a *Actor, offer Offer, verb, lack string, reach units.MM) {
	switch {
	case a.Occupied(), offer.Verb != "" && a.Order.Verb == offer.Verb:
	case offer.Verb == "":
		w.refuse(a, verb, yamldoc.Pos{}, lack, reach.Float(), a.ID)
	default:
		o := newOrder(offer.Verb)
		if o.Target, o.To = offer.Target, w.Actors[offer.Target].Pos; offer.Verb == "takedown" && w.steered(a) && w.Actors[o.Target].Speed > 0 {
			o.pace = 1600 // enough to catch up, at a crouch, with a guard who walks away
		}
		w.give(a, o, false)
	}
}
