package vfx

import (
	"github.com/v4preview/v4preview/internal/units"
)

// Socket is a place on an actor that an effect can be attached to.
type Socket string

// Anchor is what an effect moves with: a socket of an actor, or a missile in flight. The zero Anchor is nothing.
type Anchor struct {
	Actor   int // an index into the world's actors
	Socket  Socket
	Missile bool
	Flight  int // its serial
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
			if y.closes > now {
				if at, there := locate(y.anchor); there {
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
