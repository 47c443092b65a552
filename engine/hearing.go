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
		if w.Actors[suspect].Team == a.Team {
			continue
		}
		walls := w.Scene.Stage.Walls(a.Head(), n.at.Raised(StandHeight), w.Doors)
		if d.Length() <= reach>>min(walls, 16) { // each wall halves the distance that a noise carries
			w.heed(a, n, suspect, clue)
			return
		}
	}
}

func (w *World) heed(a *Actor, n *noise, suspect int, clue units.Vec) {
	const reportEvery = 4 * units.TicksPerSecond
	m := &a.Mind
	if m.Suspect, m.Clue, m.StirredAt = suspect, clue, w.Tick; m.State == Alert {
		return
	}
	m.State, m.Suspicion = Suspicious, max(m.Suspicion, min(max(m.Suspicion+Full/10, suspiciousFrom), hearsayUpTo))
	if w.Tick-m.heardAt >= reportEvery {
		m.heardAt = w.Tick
		w.emit(trace.Entry{Event: "heard", Actor: a.ID, Target: w.Actors[n.maker].ID, ID: n.cause, At: a.Pos, Toward: n.at})
	}
}
