package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Haul is what is being done with a body. The zero Haul leaves it lying.
type Haul string

// The stages of a haul.
const (
	Lifted  Haul = "lifted" // on its way up, from where it still counts as lying
	Carried Haul = "carried"
	Lowered Haul = "lowered" // on its way down, to where it already counts as lying
	Stowed  Haul = "stowed"  // on its way into a prop
	Hidden  Haul = "hidden"
)

// Remains is what has become of a dead actor's body.
type Remains struct {
	Haul     Haul
	Since    units.Tick // when Haul last changed
	Bearer   int        // index of the actor that last lifted it
	Bin      int        // index of the stage's prop that it is stowed or hidden in
	Fell     Sprawl     // where it lay before it was first lifted
	Found    bool       // a guard has seen it
	stripped bool       // its clothes have been taken
}

// Sprawl is how a body lies.
type Sprawl struct {
	Pos          units.Vec
	Facing, Blow units.Angle
}

// Moved reports whether the body has ever been lifted.
func (r *Remains) Moved() bool { return r.Since > 0 }

func (a *Actor) whereabouts() string {
	switch {
	case a.Alive():
		return trace.None
	case a.Remains.Haul == Stowed, a.Remains.Haul == Hidden:
		return "hidden"
	case a.Remains.Haul != "":
		return "carried"
	}
	return "lying"
}

// leaveBody lists a victim that has just died for good among the bodies.
func (w *World) leaveBody(a *Actor) {
	if !a.Alive() && a.Kind.person() && a.Lives == 0 {
		w.bodies = append(slices.Clip(w.bodies), a.index)
	}
}

// waist returns the floor under the middle of a body, which lies along the blow that felled it if there is room.
func (w *World) waist(body *Actor) units.Vec {
	if p := w.onFloor(body.footing().Add(body.Blow.Reach(900))); w.Scene.Stage.Sidestep(body.footing(), p, w.Doors) {
		return p
	}
	return body.footing()
}

// How long a guard takes to radio in a body: from first sight if it cannot get there, and once it stands over it.
const (
	reportWithin = 6 * units.TicksPerSecond
	RadioTime    = units.Tick(50)
)

// lookForBodies has a guard who sees no enemy notice a dead comrade, as it would see someone prone. Each is found once.
func (w *World) lookForBodies(a *Actor) {
	const glanceEvery, standsOver = 10, 2 * units.Metre
	m := &a.Mind
	switch {
	case !a.Kind.FindsBodies:
		return
	case a.ReportAt == w.Tick:
		w.raiseAlarm(a, m.clue)
	case a.ReportAt > w.Tick+RadioTime && m.clue.Sub(a.Pos).Length() <= standsOver:
		a.ReportAt = w.Tick + RadioTime
	}
	if m.Sees || m.State == Alert || int(w.Tick)%glanceEvery != a.index%glanceEvery {
		return
	}
	for _, i := range w.bodies {
		body := &w.Actors[i]
		if body.whereabouts() != "lying" || body.Remains.Found || body.Team != a.Team || !body.Kind.FindsBodies || !w.WouldSee(a, body.footing(), Prone) {
			continue
		}
		if body.Remains.Found = true; a.ReportAt <= w.Tick {
			a.ReportAt = w.Tick + reportWithin
		}
		w.rouse(a, i, w.waist(body))
		w.emit(trace.Entry{Event: "found", Actor: a.ID, Target: body.ID, At: a.Pos, Toward: body.Pos})
		return
	}
}

// radioing reports whether a guard has a hand to its radio, and so its weapon down.
func (a *Actor) radioing(now units.Tick) bool {
	return now >= a.ReportAt-RadioTime && now < a.ReportAt+RadioTime/2
}
