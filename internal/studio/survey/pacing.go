package survey

import (
	"sort"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// Pace is how the Director stands from a show time until the next Pace.
type Pace struct {
	Time  units.Time
	Terms [4]units.Milli // of the pressure
	Level int
	State engine.DirectorState
	Parry units.Tick // the player's window
}

// notePace adds a Pace if the Director has changed. A change in the pressure alone waits for every sixth tick, which bounds a long scene's.
func (s *Survey) notePace(w *engine.World, at units.Time) {
	if w.Scene.Director() == nil {
		return
	}
	now := Pace{at, w.Pacing.Strain.Terms(), w.Pacing.Level, w.Pacing.State, w.ParryWindow(w.Player())}
	if n := len(s.Paces); n > 0 {
		was := s.Paces[n-1]
		if was.Time = at; w.Tick%6 != 0 {
			was.Terms = now.Terms
		}
		if was == now {
			return
		}
	}
	s.Paces = append(s.Paces, now)
}

// PaceAt returns the one that holds at a show time. The scene must have a Director.
func (s *Survey) PaceAt(t units.Time) *Pace {
	return &s.Paces[max(sort.Search(len(s.Paces), func(i int) bool { return s.Paces[i].Time > t })-1, 0)]
}
