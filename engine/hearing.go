package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

type noise struct {
	maker  int
	quarry int // the actor that a shot was aimed at, or -1
	cause  string
	at     units.Vec
	radius units.MM
}

func (w *World) makeNoise(a *Actor, cause string, at units.Vec, radius units.MM, quarry int) {
	a.Noise, a.NoiseAt = radius, w.Tick
	w.noises = append(w.noises, noise{a.index, quarry, cause, at, radius})
}

// listen has a guard who sees nobody heed the last of the tick's noises that reaches it.
func (w *World) listen(a *Actor) {
	if a.Mind.Sees {
		return
	}
	for i := range slices.Backward(w.noises) {
		n := &w.noises[i]
		d, reach := n.at.Sub(a.Pos), n.radius.Scale(a.Kind.Hearing)
		if reach == 0 || !d.Within(reach) || n.maker == a.index {
			continue
		}
		suspect, clue := n.maker, n.at
		if w.Actors[n.maker].Team == a.Team && n.quarry >= 0 { // a comrade's fire points to its target
			suspect, clue = n.quarry, w.Actors[n.quarry].footing()
		}
		if w.Actors[suspect].Team == a.Team || (n.cause == "footstep" && w.fools(&w.Actors[suspect], a)) {
			continue
		}
		if w.Carries(n.at, reach, a.Pos, a.Eyes) {
			w.heed(a, n, suspect, clue)
			return
		}
	}
}

// Carries reports whether a noise of some radius reaches a listener, given its feet and the height of its ears.
// Each wall halves the distance.
func (w *World) Carries(from units.Vec, radius units.MM, feet units.Vec, ears units.MM) bool {
	walls := w.Scene.Stage.Walls(feet.Raised(ears), from.Raised(StandHeight), w.Doors)
	return from.Sub(feet).Length() <= radius>>min(walls, 16)
}

// Ripple is a recent noise by an actor whose kind has ripples.
type Ripple struct {
	At     units.Vec
	Radius units.MM
	Since  units.Tick
	Maker  int // index of the actor
}

// RippleLife is how long a Ripple stays in the world.
const RippleLife units.Tick = 66

// ripple keeps the tick's noises that are to be shown. Guards pass over the footsteps of a disguise, so those are not.
func (w *World) ripple() {
	for len(w.Ripples) > 0 && w.Tick-w.Ripples[0].Since >= RippleLife {
		w.Ripples = w.Ripples[1:]
	}
	for _, n := range w.noises {
		if a := &w.Actors[n.maker]; a.Kind.Ripples && n.radius > 0 && (n.cause != "footstep" || !a.Passes()) {
			w.Ripples = append(slices.Clip(w.Ripples), Ripple{n.at, n.radius, w.Tick, n.maker})
		}
	}
}

func (w *World) heed(a *Actor, n *noise, suspect int, clue units.Vec) {
	const reportEvery = 4 * units.TicksPerSecond
	m := &a.Mind
	if m.Suspect, m.clue, m.stirredAt = suspect, clue, w.Tick; m.State == Alert {
		return
	}
	m.State, m.Suspicion = Suspicious, max(m.Suspicion, min(max(m.Suspicion+Full/10, suspiciousFrom), hearsayUpTo))
	if w.Tick-m.heardAt >= reportEvery {
		m.heardAt = w.Tick
		w.emit(trace.Entry{Event: "heard", Actor: a.ID, Target: w.Actors[n.maker].ID, ID: n.cause, At: a.Pos, Toward: n.at})
	}
}
