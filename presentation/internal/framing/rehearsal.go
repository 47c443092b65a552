package framing

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// Rehearsal is how a shot will go if nobody touches the controls: the world is run ahead on a copy.
type Rehearsal struct {
	stage   *stage.Stage
	clutter Clutter
	light   lighting
	stops   []stop
	Pace    [2]geom.Vec // how far the subject and the target move in the first tick
}

// stop is the world at one point of a Rehearsal.
type stop struct {
	through float32
	marks   [2]Mark
	doors   []stage.DoorState
	others  []column
}

// column is the room that an actor takes up.
type column struct {
	feet       geom.Vec
	girth, top float32
	role       int // 0 for the subject, 1 for the target, or -1
}

// Rehearse runs a copy of the world through a shot of some ticks. actors are the indices of its subject and target, or
// -1, and marks measures those. A crowded world is run only part of the way, and the two are taken to go on as they were.
func Rehearse(w *engine.World, clutter Clutter, ticks int, actors [2]int, marks func(*engine.World) [2]Mark) *Rehearsal {
	const (
		stops      = 6
		actorTicks = 12000 // about 25 ms of work
		longest    = 20 * units.TicksPerSecond
		coasts     = 3 * units.TicksPerSecond // the furthest that it guesses
		nearby     = 45                       // metres
	)
	ahead, began := w.Clone(), w.Tick
	run := min(ticks, longest, max(actorTicks/max(len(w.Actors), 1), 1), int(w.Scene.End-w.Tick))
	now := marks(w)
	r := &Rehearsal{stage: w.Scene.Stage, clutter: clutter.within(now[0].Feet, nearby), light: lightingOf(w)}
	var pace [2]geom.Vec
	for i := range stops {
		tick := i * max(ticks-1, 0) / (stops - 1)
		for int(ahead.Tick-began) < min(tick, run) {
			before := feetOf(ahead, actors)
			ahead.Step()
			for role, feet := range feetOf(ahead, actors) {
				if pace[role] = feet.Sub(before[role]); pace[role].Length() > 0.5 {
					pace[role] = geom.Vec{} // it was put somewhere else
				}
			}
			if ahead.Tick == began+1 {
				r.Pace = pace
			}
		}
		s := stop{through: float32(i) / (stops - 1), marks: marks(ahead), doors: slices.Clone(ahead.Doors)}
		for role := range s.marks {
			s.marks[role] = s.marks[role].moved(pace[role].Mul(float32(min(max(tick-run, 0), coasts))))
		}
		for j := range ahead.Actors {
			a, role := &ahead.Actors[j], slices.Index(actors[:], j)
			c := column{geom.Of(a.Pos), float32(a.Kind.Girth.Float()), float32(a.Top().Float()), role}
			if role >= 0 {
				m := &s.marks[role]
				c.feet, c.girth, c.top = m.Feet, m.Girth*0.8, m.Head.Z-m.Feet.Z+m.Face/2
			}
			if a.Alive() && c.feet.Sub(now[0].Feet).Length() < nearby {
				s.others = append(s.others, c)
			}
		}
		r.stops = append(r.stops, s)
	}
	return r
}

func feetOf(w *engine.World, actors [2]int) (feet [2]geom.Vec) {
	for role, i := range actors {
		if i >= 0 {
			feet[role] = geom.Of(w.Actors[i].Pos)
		}
	}
	return feet
}

// hidden returns how badly a point is hidden from another, from 0 to 1, by anything but the actor in a role.
func (r *Rehearsal) hidden(s *stop, from, to geom.Vec, role int) float32 {
	if !r.stage.Clear(from.World(), to.World(), s.doors) || r.clutter.Blocks(from, to) {
		return 1
	}
	level := func(v geom.Vec) geom.Vec { return geom.V(v.X, v.Y, 0) }
	along := geom.Direction(to.Sub(from).Heading(), 0)
	for i := range s.others {
		c := &s.others[i]
		if off := c.feet.Sub(from); geom.Abs(off.X*along.Y-off.Y*along.X) > c.girth {
			continue
		}
		p := nearest(level(from), level(to), level(c.feet))
		if c.role == role || p.Sub(level(c.feet)).Ground() > c.girth {
			continue
		}
		if z := geom.Mix(from.Z, to.Z, p.Sub(level(from)).Ground()/max(to.Sub(from).Ground(), 1e-3)); z > c.feet.Z && z < c.feet.Z+c.top {
			return 0.7
		}
	}
	return 0
}
