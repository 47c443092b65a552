package engine

import (
	"cmp"
	"fmt"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	closeEnoughInLane units.MM = 40
	lowestHop         units.MM = 1400
)

// paceToward returns the pace, of at most a speed, that closes a gap without overrunning it.
func paceToward(gap, speed units.MM) units.MM {
	const settleIn = 4 // ticks
	return min(max(gap*(units.TicksPerSecond/settleIn), -speed), speed)
}

// closeGap is runAt, except that the actor does not turn round to make up a slight overshoot.
func (a *Actor) closeGap(gap, pace units.MM) {
	const slight = 300
	if a.Leap.wanted = pace; magnitude(gap) > slight {
		a.runAt(pace)
	}
}

// rehearse returns where a jump to a height comes down if it heads for an x at a speed, and whether that is safe.
// At height 0 it runs off the edge.
func (w *World) rehearse(a *Actor, height, x, speed units.MM) (end units.Vec, safe bool) {
	const longest = 4 * units.TicksPerSecond
	m, pace := a.motion(), a.Leap.pace
	m.rise, m.aloft = riseTo(height), height > 0
	for i, left := 0, m.aloft; i < longest && (m.aloft || !left) && !m.doomed(); i++ {
		pace = approach(pace, paceToward(x-m.Feet.X, speed), traction)
		m.step(w.Scene.Stage, pace/units.TicksPerSecond)
		left = left || m.aloft
	}
	// Rounding may carry the real jump a little further, so its middle must come down on the floor too.
	return m.Feet, !m.aloft && !m.floor.Deadly && w.Scene.Stage.Support(stage.Body{Feet: m.Feet}).Top == m.Feet.Z
}

// hop tries jumps of several heights and speeds toward a goal, and makes the one that ends nearest to its height.
// It reports whether any gets on.
func (w *World) hop(a *Actor, goal units.Vec, speed units.MM) bool {
	var best struct {
		height, speed, miss units.MM
		found               bool
	}
	full, gap := a.Kind.Jump, magnitude(goal.X-a.Pos.X)
	for _, height := range [...]units.MM{0, min(lowestHop, full), full * 7 / 10, full} {
		for _, speed := range [...]units.MM{speed, speed * 2 / 3, speed / 3} {
			end, safe := w.rehearse(a, height, goal.X, speed)
			miss := magnitude(end.Z - goal.Z)
			nearer := gap - magnitude(goal.X-end.X)
			gains := nearer >= min(gap-closeEnoughInLane, units.Metre) || (nearer > 0 && end.Z != a.Pos.Z)
			if gap <= closeEnoughInLane {
				gains = miss < magnitude(a.Pos.Z-goal.Z)
			}
			if safe && gains && (!best.found || miss < best.miss) {
				best.height, best.speed, best.miss, best.found = height, speed, miss, true
			}
		}
	}
	if a.Leap.limit = best.speed; best.height > 0 {
		w.spring(a, best.height)
	}
	return best.found
}

// runTo takes an actor a tick toward a goal, hopping up walls and over gaps. It returns why if it can get no further.
func (w *World) runTo(a *Actor, goal units.Vec, speed units.MM) (arrived bool, why string) {
	const wallAhead, brinkAhead = 900, 100
	s, gap := w.Scene.Stage, goal.X-a.Pos.X
	there := magnitude(gap) <= closeEnoughInLane
	ahead := func(by units.MM) units.Vec { return a.Pos.Add(units.Vec{X: min(max(gap, -by), by)}) }
	switch {
	case a.Kind.flies():
		arrived = there
	case a.Leap.Aloft:
	case there && goal.Z == a.Pos.Z:
		arrived = true
	case there:
		if dropped := goal.Z < a.Pos.Z && w.dropThrough(a); !dropped && !w.hop(a, goal, speed) {
			why = fmt.Sprintf("it is %g m off in height, and it jumps %g m", magnitude(goal.Z-a.Pos.Z).Float(), a.Kind.Jump.Float())
		}
	case s.Obstructs(a.Kind.box(ahead(wallAhead).Raised(stage.StepHeight))):
		if !w.hop(a, goal, speed) && s.Obstructs(a.Kind.box(ahead(closeEnoughInLane).Raised(stage.StepHeight))) {
			why = fmt.Sprintf("a wall is in the way, and it jumps %g m", a.Kind.Jump.Float())
		}
	default:
		floor := s.Support(stage.Body{Feet: ahead(brinkAhead).Raised(stage.StepHeight)})
		if (floor.Deadly || floor.Top < a.Pos.Z-stage.StepHeight) && !w.hop(a, goal, speed) {
			why = fmt.Sprintf("no jump of %g m at %g m/s lands safely", a.Kind.Jump.Float(), speed.Float())
		}
	}
	if why != "" {
		a.Leap.pace = 0
	} else if !there {
		a.closeGap(gap, paceToward(gap, cmp.Or(a.Leap.limit, speed)))
	}
	return arrived, why
}

// followRoute runs toward the point of its order's route that an actor has got to, and gives up if there is no way.
func (w *World) followRoute(a *Actor) (arrived, lost bool) {
	o := &a.Order
	if o.stance == "" {
		a.straighten()
	}
	return w.runFor(a, o.route[o.leg], func() string { return w.spell(o.route[o.leg]) })
}

// runFor is runTo at the pace of the actor's order, which it abandons if there is no way to what it names.
func (w *World) runFor(a *Actor, goal units.Vec, what func() string) (arrived, lost bool) {
	_, pace, _ := a.Stance.traits()
	arrived, why := w.runTo(a, goal, max(a.walkingSpeed().Scale(min(pace, units.One)).Scale(a.Order.pace), units.TicksPerSecond))
	return arrived, why != "" && w.abandon(a, "%s cannot get from %s to %s: %s", a.ID, w.spell(a.Pos), what(), why)
}

// chaseInLane runs to the floor under something that is not yet in reach, and gives up if even that is not near enough.
func (w *World) chaseInLane(a *Actor, to units.Vec, what string) (done bool) {
	to.Z = w.Scene.Stage.Support(stage.Body{Feet: to, Half: a.Kind.Girth}).Top
	arrived, lost := w.runFor(a, to, func() string { return what })
	return lost || (arrived && w.abandon(a, "%s is out of reach from %s", what, w.spell(a.Pos)))
}

func (w *World) moveInLane(a *Actor) (done bool) {
	o := &a.Order
	if !o.started {
		o.leg = 0
	}
	arrived, lost := w.followRoute(a)
	if o.Target >= 0 {
		a.Facing = a.bearing(w.Actors[o.Target].Pos)
	}
	if !arrived {
		return lost
	}
	if o.leg++; o.leg == len(o.route) && !o.own {
		w.arrive(a)
	}
	return o.leg == len(o.route)
}

func (w *World) patrolInLane(a *Actor) (done bool) {
	o := &a.Order
	if w.Tick < o.until {
		return len(a.Queue) > 0
	}
	arrived, lost := w.followRoute(a)
	if arrived {
		w.pauseOnPatrol(a)
	}
	return lost
}

type jumpVerb struct {
	subject
	To     stage.Point `key:"to" help:"Where to come down, be it safe or not; the actor runs up first if that is out of reach. Straight up if left out."`
	Height units.MM    `key:"height" range:"0.1..12" help:"How high, in metres, if lower than its kind can."`
	at     units.Vec
}

func (*jumpVerb) Verb() (name, help string) {
	return "jump", "On a stage seen from the side, jumps in a somersault, and reports arrived on landing."
}

// cannotJump returns why a kind cannot jump on a stage, or "".
func (k *Kind) cannotJump(s *stage.Stage) (why string) {
	switch {
	case !s.Side:
		return "the stage is not seen from the side; give it plane: side"
	case k.flies():
		return "the kind " + k.ID + " flies"
	case !mobile(k):
		return "the kind " + k.ID + " " + aMover().lack
	case k.Jump == 0:
		return "the kind " + k.ID + " has no jump"
	}
	return ""
}

func (v *jumpVerb) bind(b binder) {
	k := b.kind(v.Actor)
	if k == nil {
		return
	}
	switch why := k.cannotJump(b.scene.Stage); {
	case why != "":
		b.Errorf(v.Where("actor"), "%s cannot jump: %s", v.Actor, why)
	case v.Height > k.Jump:
		b.Errorf(v.Where("height"), "%s cannot jump %g m: the kind %s jumps %g m", v.Actor, v.Height.Float(), k.ID, k.Jump.Float())
	case v.To.Given:
		v.at = v.routeOf(b, []stage.Point{v.To})[0]
	}
}

func (v *jumpVerb) apply(w *World, step *script.Step) {
	o := v.order(step)
	if o.To, o.count = v.at, int(v.Height); v.To.Given {
		o.route = []units.Vec{v.at}
	}
	v.give(w, o)
}

// airTime returns the ticks until a body comes down to a height above where it is; 0 if it will not be that high.
func airTime(rise, height units.MM) (ticks units.MM) {
	z, cleared := units.MM(0), height < 0
	for ; rise > 0 || z > height; ticks++ {
		z, rise = z+rise, max(rise-pull, -fastestFall)
		cleared = cleared || z >= height
	}
	if !cleared {
		return 0
	}
	return ticks
}

// The legs of a jump.
const (
	runningUp = iota
	inTheAir
)

func (w *World) jumpOrder(a *Actor) (done bool) {
	o, l, s := &a.Order, &a.Leap, w.Scene.Stage
	if why := a.Kind.cannotJump(s); why != "" {
		return w.abandon(a, "%s cannot jump: %s", a.ID, why)
	}
	if !o.started {
		o.leg = runningUp
	}
	if o.route == nil {
		o.To = a.Pos
	}
	height, gap, speed := cmp.Or(units.MM(o.count), a.Kind.Jump), o.To.X-a.Pos.X, a.walkingSpeed()
	if o.leg == runningUp && !l.Aloft {
		// It goes on running until a level jump would do, or there is no more room to run.
		reach := func(up units.MM) units.MM {
			return speed * airTime(riseTo(height), up) / units.TicksPerSecond * 19 / 20
		}
		up, next := o.To.Z-a.Pos.Z, a.Kind.box(a.Pos.Add(units.Vec{X: min(max(gap, -speed/20), speed/20)}))
		floor := s.Support(next)
		switch last := s.Obstructs(next) || floor.Deadly || floor.Top != a.Pos.Z; {
		case up > height:
			return w.abandon(a, "%s is %g m up, and %s jumps %g m", s.Spell(o.To), up.Float(), a.ID, height.Float())
		case magnitude(gap) <= reach(max(up, 0)), last && magnitude(gap) <= reach(up):
			w.spring(a, height)
			o.leg = inTheAir
		case last:
			l.pace = 0
			return w.abandon(a, "%s is %g m away, and %s jumps %g m far", s.Spell(o.To), magnitude(gap).Float(), a.ID, reach(up).Float())
		}
	}
	// It is over its mark by the time that it is back down to where it sprang from, so as to clear that edge.
	switch left := airTime(l.Rise, max(o.To.Z, l.sprungFrom)-a.Pos.Z); {
	case o.leg == inTheAir && !l.Aloft:
		if magnitude(gap) > units.Metre/2 || o.To.Z != a.Pos.Z {
			return w.abandon(a, "%s came down at %s, short of %s", a.ID, s.Spell(a.Pos), s.Spell(o.To))
		}
		w.arrive(a)
		return true
	case magnitude(gap) <= closeEnoughInLane:
	case o.leg == inTheAir && left > 0:
		a.closeGap(gap, min(max(gap*units.TicksPerSecond/left, -speed), speed))
	default:
		a.straighten()
		a.closeGap(gap, paceToward(gap, speed))
	}
	return false
}
