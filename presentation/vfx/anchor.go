package vfx

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// Socket is a place on an actor that an effect can be attached to.
type Socket string

// Anchor is what an effect moves with: a socket of an actor, a missile in flight, or the view. The zero Anchor is nothing.
type Anchor struct {
	Actor   int // an index into the world's actors
	Socket  Socket
	Missile bool
	Flight  int // its serial
	View    bool
}

// Follow moves every anchored effect to where locate says that its anchor is. One whose anchor has gone stays where it
// last was, makes no more particles, and ends when those that it has are spent.
func (s *State) Follow(now units.Time, locate func(Anchor) (at Place, there bool)) {
	for _, systems := range [...][]system{s.systems, s.worn} {
		for i := range systems {
			y := &systems[i]
			if y.anchor == (Anchor{}) {
				continue
			}
			if y.closes > now && !y.released(now) {
				if at, there := locate(y.anchor); there {
					if jumps(y.place, at.metres()) {
						y.path = nil
					}
					y.place, y.hidden = at.metres(), at.Hidden
				} else {
					y.closes = now
					y.end = min(y.end, now+units.Time(y.look.recipe.Lingers()*units.SampleRate))
				}
			}
			y.path = y.path.Then(y.place, y.look.recipe.Remembers())
		}
	}
}

// jumps reports whether two places are too far apart for a tick's travel, as at a cut or a new life. An effect goes
// across whole, and leaves no trail.
func jumps(from, to particle.Place) bool { return to.Pos.Sub(from.Pos).Length() > 4 }

// Running reports whether an effect that was started under a name runs, and has not been stopped.
func (s *State) Running(name string) bool {
	return slices.ContainsFunc(s.systems, func(y system) bool { return y.name == name && y.fadeFrom == y.start+y.lasts })
}

// released reports whether it has left its socket. The tick of its impact is the last in which it moves. What is worn never does.
func (y *system) released(now units.Time) bool {
	return y.look.Released && y.lasts != units.Never && seconds(now-y.start) > y.look.Impact*y.look.recipe.Period+0.5/units.TicksPerSecond
}
