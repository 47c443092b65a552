package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
)

// leaveBody lists a victim that has just died among the bodies that guards may find.
func (w *World) leaveBody(a *Actor) {
	if !a.Alive() && a.Kind.FindsBodies && !slices.Contains(w.bodies, a.index) {
		w.bodies = append(slices.Clip(w.bodies), a.index)
	}
}

// lookForBodies has a guard who sees no enemy notice a dead comrade, as it would see someone prone. Each is found once.
func (w *World) lookForBodies(a *Actor) {
	const glanceEvery = 10 // ticks
	m := &a.Mind
	if !a.Kind.FindsBodies || m.Sees || m.State == Alert || int(w.Tick)%glanceEvery != a.index%glanceEvery {
		return
	}
	for _, i := range w.bodies {
		body := &w.Actors[i]
		if body.Alive() || body.Found || body.Team != a.Team || !w.WouldSee(a, body.footing(), Prone) {
			continue
		}
		body.Found = true
		m.Suspect, m.Clue, m.StirredAt = i, body.footing(), w.Tick
		m.State, m.Suspicion = Suspicious, max(m.Suspicion, hearsayUpTo)
		w.emit(trace.Entry{Event: "found", Actor: a.ID, Target: body.ID, At: a.Pos, Toward: body.Pos})
		return
	}
}
