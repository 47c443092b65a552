package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type moveVerb struct {
	subject
	To     stage.Point   `key:"to,required" help:"Where to go."`
	Via    []stage.Point `key:"via" help:"Points to pass on the way."`
	Stance Stance        `key:"stance" oneof:"stand|crouch|prone|sprint" help:"The stance to take first."`
	Pace   units.Milli   `key:"pace" default:"1" range:"0.1..2" help:"Scales the stance's speed."`
	Watch  string        `key:"watch" ref:"actors" help:"An actor to keep facing on the way."`
	route  []units.Vec
}

func (*moveVerb) Verb() (name, help string) {
	return "move", "Walks the actor to a point by a short path, opening doors on the way, then reports arrived."
}

func (v *moveVerb) bind(b binder) {
	v.route = v.routeOf(b, append(slices.Clip(v.Via), v.To))
	b.takes(v.Origin, v.Actor, v.Stance)
	if v.Watch != "" && v.Watch == v.Actor {
		b.Errorf(v.Where("watch"), "%s cannot watch itself", v.Actor)
	}
}

func (s subject) routeOf(b binder, points []stage.Point) []units.Vec {
	s.needs(b, "move", aMover())
	route := make([]units.Vec, len(points))
	for i, p := range points {
		route[i] = b.stand(p)
	}
	return route
}

func (v *moveVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.To, o.route, o.stance, o.pace = v.route[len(v.route)-1], v.route, v.Stance, v.Pace
	o.Target = w.IndexOf(v.Watch)
	v.give(w, o)
}

func (w *World) move(a *Actor) (done bool) {
	if !a.Order.started && !w.plot(a, a.Order.route...) {
		return w.noPath(a, w.spell(a.Order.To))
	}
	watching := a.Order.Target >= 0
	if watching {
		a.turn(a.bearing(w.Actors[a.Order.Target].Pos))
	}
	arrived, barred := w.travel(a, watching || a.training.engaged())
	if barred && !w.plot(a, a.Order.To) {
		return w.abandon(a, "a locked door bars the way at %s", w.spell(a.Pos))
	}
	if arrived && !a.Order.own {
		w.arrive(a)
	}
	return arrived
}

// arrive reports that the actor's order has brought it to a point.
func (w *World) arrive(a *Actor) {
	w.emit(trace.Entry{Event: "arrived", Actor: a.ID, ID: a.Order.name, At: a.Pos})
}

type patrolVerb struct {
	subject
	Route  []stage.Point `key:"route,required" help:"The points to visit, round and round."`
	Pause  units.Time    `key:"pause" default:"1s" help:"How long to stand at each."`
	Stance Stance        `key:"stance" oneof:"stand|crouch|prone|sprint" default:"stand" help:"The stance to patrol in."`
	Pace   units.Milli   `key:"pace" default:"0.75" range:"0.1..2" help:"Scales the stance's speed."`
	route  []units.Vec
}

func (*patrolVerb) Verb() (name, help string) {
	return "patrol", "Sends the actor round a route. A guard comes back to it after investigating, and after any order but halt."
}

func (v *patrolVerb) bind(b binder) {
	b.takes(v.Origin, v.Actor, v.Stance)
	if v.route = v.routeOf(b, v.Route); len(v.route) < 2 && v.Gives("route") {
		b.Errorf(v.Where("route"), "a route needs two or more points, like [[2, 2], [8, 2]]")
	}
}

func (v *patrolVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.route, o.pause, o.stance, o.pace = v.route, v.Pause.Ticks(), v.Stance, v.Pace
	v.give(w, o)
}

func (w *World) patrol(a *Actor) (done bool) {
	o := &a.Order
	if a.Mind.duty = new(*o); w.Tick < o.until {
		return len(a.Queue) > 0 && !w.planning(a)
	}
	if o.To = o.route[o.leg]; len(a.Path) == 0 && !w.plot(a, o.To) {
		a.Mind.duty = nil
		return w.noPath(a, w.spell(o.To))
	}
	if arrived, barred := w.walkPatrol(a); arrived {
		w.pauseOnPatrol(a)
	} else if barred {
		a.Path = nil
	}
	return false
}

// pauseOnPatrol ends a leg of the actor's patrol.
func (w *World) pauseOnPatrol(a *Actor) {
	o := &a.Order
	w.arrive(a)
	o.leg, o.until = (o.leg+1)%len(o.route), w.Tick+max(w.hastened(a, patrolsKnob, o.pause), 2) // a queued order starts in the pause
}

type stanceVerb struct {
	subject
	Stance Stance `key:"stance,required" oneof:"stand|crouch|prone|sprint" help:"The stance to take."`
}

func (*stanceVerb) Verb() (name, help string) {
	return "stance", "Changes the actor's stance without interrupting its order."
}

func (v *stanceVerb) bind(b binder) { b.takes(v.Origin, v.Actor, v.Stance) }

func (v *stanceVerb) apply(w *World, step *script.Step) {
	if a := w.Actor(v.Actor); a.Alive() && !v.Queue && !w.planning(a) {
		a.Stance, a.Mind.poise = v.Stance, v.Stance
		if a.Order.Verb != "" {
			a.Order.stance = v.Stance
		}
		return
	}
	o := v.order(step)
	o.stance = v.Stance
	v.give(w, o)
}

type faceVerb struct {
	subject
	To     stage.Point `key:"to" help:"A point to face."`
	Target string      `key:"target" ref:"actors" help:"An actor to face."`
	Facing units.Angle `key:"facing" help:"A heading to face, in degrees."`
}

func (*faceVerb) Verb() (name, help string) { return "face", "Turns the actor on the spot." }

func (v *faceVerb) bind(b binder) {
	exactlyOne(b, v.Origin, "to", "target", "facing")
	v.notItself(b, v.Target)
}

func (v *faceVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	o.To, o.Target, o.heading = w.Scene.Stage.Place(v.To, 0), w.IndexOf(v.Target), v.Facing
	if v.To.Given {
		o.route = []units.Vec{o.To}
	}
	v.give(w, o)
}

func (w *World) face(a *Actor) (done bool) {
	o := &a.Order
	if o.Target >= 0 {
		o.To = w.Actors[o.Target].Pos
	}
	if o.Target >= 0 || o.route != nil {
		o.heading = a.bearing(o.To)
	}
	return a.turn(o.heading)
}
