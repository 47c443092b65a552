package presentation

import (
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/units"
)

// trail is the checkpoints of a scene under one take, on an even grid from tick 0. Whoever runs a tick that is due for one
// leaves it, for every other goroutine to use.
type trail struct {
	spacing units.Tick
	stride  int                      // the fewest lines of the grid from one to the next
	slots   []atomic.Pointer[moment] // nil where nobody has been
}

// claim ties a trail to a Scene. A copy of that may play differently, so it does not inherit the claim.
type claim struct {
	owner *Scene
	trail *trail
}

func newTrail(s *Scene) *trail {
	spacing := max(units.TicksPerSecond/2, s.End/1200)
	return &trail{spacing, 2, make([]atomic.Pointer[moment], s.End/spacing+1)}
}

// adopt gives a trail to a Scene that nobody else has yet.
func (s *Scene) adopt(t *trail) { s.claim = claim{s, t} }

// checkpoints returns the scene's trail, or a new one if it has none to share.
func (s *Scene) checkpoints() *trail {
	if s.claim.owner != s {
		return newTrail(s)
	}
	return s.claim.trail
}

// keep leaves a checkpoint, if one is due. A long scene with a crowd has room for fewer.
func (t *trail) keep(m *moment) {
	const copies = 130_000 // of an actor, at 1.5 kB, which is most of what a crowded moment holds
	every := t.spacing * units.Tick(max(t.stride, (len(m.world.Actors)*len(t.slots)+copies-1)/copies))
	if slot := &t.slots[m.world.Tick/t.spacing]; m.world.Tick%every == 0 && slot.Load() == nil {
		slot.Store(m.clone())
	}
}

// last returns the latest checkpoint that is early enough, or nil.
func (t *trail) last(early func(*moment) bool) *moment {
	for i := len(t.slots) - 1; i >= 0; i-- {
		if m := t.slots[i].Load(); m != nil && early(m) {
			return m
		}
	}
	return nil
}

// before returns a new trail with the checkpoints before a tick.
func (t *trail) before(tick units.Tick) *trail {
	c := &trail{t.spacing, t.stride, make([]atomic.Pointer[moment], len(t.slots))}
	for i := 0; i < len(t.slots) && units.Tick(i)*t.spacing < tick; i++ {
		c.slots[i].Store(t.slots[i].Load())
	}
	return c
}
