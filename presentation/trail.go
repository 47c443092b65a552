package presentation

import (
	"cmp"
	"sync/atomic"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/delta"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	// trailBytes is about the most that the checkpoints of a trail hold.
	trailBytes = 200 << 20
	// crowdFrom is the number of actors from which a second of ticks can take long enough to notice.
	crowdFrom = 100
)

// trail is the checkpoints of a scene under one take, on an even grid from tick 0. Whoever runs a tick that is due for one
// leaves it, for every other goroutine to use.
type trail struct {
	spacing units.Tick
	stride  int                          // the fewest lines of the grid from one to the next, but for a crowd
	slots   []atomic.Pointer[checkpoint] // nil where nobody has been
}

// checkpoint is a moment put away. Its actors, which are most of a crowded one, are kept as changes to the last checkpoint's.
type checkpoint struct {
	*moment // with no actors
	actors  delta.List[engine.Actor]
}

func (m *moment) putAway(last *checkpoint) *checkpoint {
	bare, world := *m, *cmp.Or(m.simulated, m.world)
	actors := world.Actors
	if world.Actors = nil; m.simulated != nil {
		bare.simulated = &world
	} else {
		bare.world = &world
	}
	return &checkpoint{bare.clone(), cmp.Or(last, &checkpoint{}).actors.Then(actors)}
}

// open returns a new copy of the moment.
func (c *checkpoint) open() *moment {
	m := c.clone()
	if m.world.Actors = c.actors.Items(); m.simulated != nil {
		m.simulated.Actors = m.world.Actors
	}
	return m
}

// bytes estimates what it holds that the one before does not.
func (c *checkpoint) bytes() int {
	const rest, blip = 60 << 10, 72 // the voices, effects and HUD of a busy scene
	return rest + c.actors.Bytes() + blip*len(c.hud.Blips)
}

// claim ties a trail to a Scene. A copy of that may play differently, so it does not inherit the claim.
type claim struct {
	owner *Scene
	trail *trail
}

func newTrail(s *Scene) *trail {
	spacing := max(units.TicksPerSecond/2, s.End/1200)
	return &trail{spacing, 2, make([]atomic.Pointer[checkpoint], s.End/spacing+1)}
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

// keep leaves a checkpoint, if one is due. After one that is more than its share of trailBytes, the next comes later.
func (t *trail) keep(m *moment) {
	line, stride := int(m.world.Tick/t.spacing), t.stride
	if len(m.world.Actors) >= crowdFrom {
		stride = 1
	}
	if m.world.Tick%(t.spacing*units.Tick(stride)) != 0 || t.slots[line].Load() != nil {
		return
	}
	last := t.last(func(c *moment) bool { return c.world.Tick < m.world.Tick })
	if last == nil || int((m.world.Tick-last.world.Tick)/t.spacing) >= last.bytes()/(trailBytes/len(t.slots))+1 {
		t.slots[line].Store(m.putAway(last))
	}
}

// last returns the latest checkpoint that is early enough, or nil. early sees no actors.
func (t *trail) last(early func(*moment) bool) *checkpoint {
	for i := len(t.slots) - 1; i >= 0; i-- {
		if c := t.slots[i].Load(); c != nil && early(c.moment) {
			return c
		}
	}
	return nil
}

// without returns a new trail that lacks the checkpoints from one tick to another.
func (t *trail) without(from, to units.Tick) *trail {
	c := &trail{t.spacing, t.stride, make([]atomic.Pointer[checkpoint], len(t.slots))}
	for i := range t.slots {
		if tick := units.Tick(i) * t.spacing; tick < from || tick > to {
			c.slots[i].Store(t.slots[i].Load())
		}
	}
	return c
}
