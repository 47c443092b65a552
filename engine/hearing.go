package engine

import (
	"iter"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Noise is something that guards may hear.
type Noise struct {
	Maker   int    // index of the actor
	Cause   string // as a heard event gives it
	At      units.Vec
	Radius  units.MM
	HeardBy []int // indices of the guards who heeded it

	quarry int // the actor that a shot was aimed at, or -1
}

// noiseMemory is how many ticks' noises a world keeps.
const noiseMemory = units.TicksPerSecond

// Noises yields those of the last second with their ticks, the latest tick first.
func (w *World) Noises() iter.Seq2[units.Tick, *Noise] {
	return func(yield func(units.Tick, *Noise) bool) {
		for tick := w.Tick; tick >= 0 && tick > w.Tick-noiseMemory; tick-- {
			made := w.pastNoises[tick%noiseMemory]
			for i := range made {
				if !yield(tick, &made[i]) {
					return
				}
			}
		}
	}
}

func (w *World) makeNoise(a *Actor, cause string, at units.Vec, radius units.MM, quarry int) {
	a.Noise, a.NoiseAt = radius, w.Tick
	w.noises = append(w.noises, Noise{Maker: a.index, Cause: cause, At: at, Radius: radius, quarry: quarry})
}

// listen has a guard who sees nobody heed the last of the tick's noises that reaches it.
func (w *World) listen(a *Actor) {
	if a.Mind.Sees {
		return
	}
	for i := range slices.Backward(w.noises) {
		n := &w.noises[i]
		d, reach := n.At.Sub(a.Pos), n.Radius.Scale(a.Kind.Hearing)
		if reach == 0 || !d.Within(reach) || n.Maker == a.index {
			continue
		}
		suspect, clue := n.Maker, n.At
		if w.Actors[n.Maker].Team == a.Team && n.quarry >= 0 { // a comrade's fire points to its target
			suspect, clue = n.quarry, w.Actors[n.quarry].footing()
		}
		if w.Actors[suspect].Team == a.Team || (n.Cause == "footstep" && w.fools(&w.Actors[suspect], a)) {
			continue
		}
		if w.Carries(n.At, reach, a.Pos, a.Eyes) {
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
		if a := &w.Actors[n.Maker]; a.Kind.Ripples && n.Radius > 0 && (n.Cause != "footstep" || !a.Passes()) {
			w.Ripples = append(slices.Clip(w.Ripples), Ripple{n.At, n.Radius, w.Tick, n.Maker})
		}
	}
}

func (w *World) heed(a *Actor, n *Noise, suspect int, clue units.Vec) {
	const reportEvery = 4 * units.TicksPerSecond
	m := &a.Mind
	n.HeardBy = append(n.HeardBy, a.index)
	if m.Suspect, m.clue, m.stirredAt = suspect, clue, w.Tick; m.State == Alert {
		return
	}
	m.State, m.Suspicion = Suspicious, max(m.Suspicion, min(max(m.Suspicion+Full/10, suspiciousFrom), hearsayUpTo))
	if w.Tick-m.heardAt >= reportEvery {
		m.heardAt = w.Tick
		w.emit(trace.Entry{Event: "heard", Actor: a.ID, Target: w.Actors[n.Maker].ID, ID: n.Cause, At: a.Pos, Toward: n.At})
	}
}
