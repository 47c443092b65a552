package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Heights in the lane change by whole millimetres a tick.
const (
	pull        units.MM   = 10   // on a rise, each tick: 36 m/s²
	fastestFall units.MM   = 300  // a tick
	cutRise     units.MM   = 80   // what is left of a jump whose button is let go
	traction    units.MM   = 1400 // the change in a tick of speed along the lane
	graceTicks  units.Tick = 6    // in which a jump still counts: after running off an edge, or before landing
	stickSlack  units.MM   = 350  // of a push, below which it is no direction
)

// Leap is how an actor moves on a stage seen from the side.
type Leap struct {
	Aloft            bool
	Sprung           bool       // it left the ground by jumping
	Thrown           bool       // it was killed, and thrown back
	Rise             units.MM   // a tick; negative when falling
	LeftAt, LandedAt units.Tick // the ground

	pace       units.MM // along +x, a second
	wanted     units.MM // the pace that it tries for in this tick
	limit      units.MM // on the pace of a planned hop
	sprungFrom units.MM // a height
	askedAt    units.Tick
}

// box returns what the stage stops of a kind whose feet are at a point.
func (k *Kind) box(feet units.Vec) stage.Body {
	return stage.Body{Feet: feet, Half: k.Girth, Height: cmp.Or(k.Height, stage.Headroom)}
}

// riseTo returns the first tick's rise of the lowest jump that reaches a height.
func riseTo(height units.MM) (rise units.MM) {
	for reached := units.MM(0); reached < height; reached += rise {
		rise += pull
	}
	return rise
}

// motion is a body under way. It is a plain value, so that a jump can be tried before it is made.
type motion struct {
	stage.Body
	rise  units.MM
	aloft bool
	floor stage.Span // under it
}

func (a *Actor) motion() motion {
	return motion{Body: a.Kind.box(a.Pos), rise: a.Leap.Rise, aloft: a.Leap.Aloft}
}

// doomed reports whether it has come down into something deadly.
func (m *motion) doomed() bool { return m.floor.Deadly && m.Feet.Z <= m.floor.Top }

// step moves it one tick: along the lane as far as it can, up a low step, and then up or down.
func (m *motion) step(s *stage.Stage, along units.MM) {
	for ; along != 0; along /= 2 {
		next := m.Body
		if next.Feet.X += along; s.Obstructs(next) && !m.aloft {
			next.Feet.Z += stage.StepHeight
			next.Feet.Z = s.Support(next).Top
		}
		if !s.Obstructs(next) {
			m.Body = next
			break
		}
	}
	if m.floor = s.Support(m.Body); !m.aloft && m.floor.Top >= m.Feet.Z {
		return
	}
	to := min(m.Feet.Z+m.rise, max(s.Overhead(m.Body)-m.Height, m.Feet.Z))
	if to < m.Feet.Z+m.rise {
		m.rise = 0
	}
	m.Feet.Z, m.aloft, m.rise = to, true, max(m.rise-pull, -fastestFall)
	if to <= m.floor.Top && m.rise < 0 && !m.floor.Deadly {
		m.Feet.Z, m.aloft, m.rise = m.floor.Top, false, 0
	}
}

// driveInLane moves every actor of a stage seen from the side.
func (w *World) driveInLane(a *Actor) (took bool) {
	if !w.Scene.Stage.Side {
		return false
	}
	before := a.Pos
	a.Leap.wanted = 0
	w.obey(a)
	switch busy := a.Order.Verb != "" || len(a.Queue) > 0; {
	case a.Occupied():
	case w.steered(a):
		w.steerInLane(a)
	case busy && a.Dormant:
		w.wake(a)
	case !busy && !a.Dormant && !a.Passive && a.index != w.Scene.Player:
		w.behave(a)
	}
	switch a.Pos.Y = stage.Lane; {
	case a.moving: // another family's order has walked it
		a.Pos.Z = a.floor
	case a.Kind.flies():
		a.Pos.X += w.share(a.Leap.wanted)
		a.Speed = min((a.Pos.Sub(before)).Ground(), units.Metre) * units.TicksPerSecond
	case !a.Dormant:
		w.gravitate(a)
	}
	w.place(a, a.Pos)
	if a.moving = true; a.Alive() {
		w.brandish(a)
	}
	return true
}

// gravitate runs a tick of the physics of an actor that has feet.
func (w *World) gravitate(a *Actor) {
	l, m := &a.Leap, a.motion()
	l.pace = approach(l.pace, l.wanted, traction)
	m.step(w.Scene.Stage, w.share(l.pace))
	went := m.Feet.Sub(a.Pos).Ground()
	if went == 0 && l.wanted == 0 {
		l.pace = 0
	}
	a.Pos, a.floor, a.Speed = m.Feet, m.Feet.Z, min(magnitude(l.pace), (went+1)*units.TicksPerSecond*min(went, 1))
	if l.pace != 0 {
		a.Course = units.Vec{X: l.pace}.Heading()
	}
	switch {
	case m.doomed():
		a.ghostUntil = 0
		w.sink(a, m.floor)
		w.land(blow{victim: a, by: a, cause: causeFall, damage: a.Health, at: a.Pos, heading: a.Course})
	case m.aloft && !l.Aloft:
		l.LeftAt, l.Sprung = w.Tick, false
	case l.Aloft && !m.aloft:
		l.LandedAt, l.Sprung, l.limit = w.Tick, false, 0
		w.emit(trace.Entry{Event: "landed", Actor: a.ID, At: a.Pos, Extra: []trace.Field{
			{Name: "surface", Value: trace.Text(m.floor.Surface.ID)}, {Name: "speed", Value: trace.Number((-l.Rise * units.TicksPerSecond).Float())},
		}})
	case !m.aloft && went > 0 && a.Kind.Speed > 0:
		w.tread(a, went)
	}
	l.Aloft, l.Rise = m.aloft, m.rise

	const quickStoop = 160 // a dodge cannot wait for the usual ease
	eyes, _, _ := a.Stance.traits()
	if l.Sprung {
		eyes = CrouchHeight
	}
	a.Eyes = approach(a.Eyes, eyes, quickStoop)
}

// spring starts a jump to a height.
func (w *World) spring(a *Actor, height units.MM) {
	l := &a.Leap
	l.Aloft, l.Sprung, l.Rise, l.LeftAt, l.askedAt = true, true, riseTo(height), w.Tick, LongAgo
	l.sprungFrom = a.Pos.Z
	a.straighten()
	w.emit(trace.Entry{Event: "jumped", Actor: a.ID, Result: "up", At: a.Pos})
}

// straighten ends a duck.
func (a *Actor) straighten() {
	if a.Stance != Sprint {
		a.Stance = Stand
	}
}

// dropThrough lets an actor fall through the ledge that it stands on, and reports whether it stands on one.
func (w *World) dropThrough(a *Actor) bool {
	if a.Leap.Aloft || !w.Scene.Stage.Support(a.Kind.box(a.Pos)).Ledge {
		return false
	}
	a.Pos.Z--
	a.Leap.Aloft, a.Leap.LeftAt, a.Leap.askedAt = true, w.Tick-graceTicks, LongAgo
	a.straighten()
	w.emit(trace.Entry{Event: "jumped", Actor: a.ID, Result: "down", At: a.Pos})
	return true
}

// runAt has the actor face and try for a pace along +x.
func (a *Actor) runAt(pace units.MM) {
	if a.Leap.wanted = pace; pace != 0 {
		a.Facing = units.Vec{X: pace}.Heading()
	}
}

// way returns 1 if the actor faces right and -1 if left.
func (a *Actor) way() units.MM {
	if a.Facing.Apart(0) > 90*units.Degree {
		return -1
	}
	return 1
}

// stick returns a push as -1, 0 or 1 to the right and upward.
func (h *Hands) stick() (right, up units.MM) {
	notch := func(push units.MM) units.MM { return min(max(push/stickSlack, -1), 1) }
	return notch(h.Move.X), -notch(h.Move.Y)
}

func (w *World) pressJump(a *Actor) {
	if why := a.Kind.cannotJump(w.Scene.Stage); why != "" {
		w.refuse(a, "jump", yamldoc.Pos{}, "%s cannot jump: %s", a.ID, why)
		return
	}
	a.Leap.askedAt = w.Tick
}

// steerInLane is the player's running, ducking and jumping.
func (w *World) steerInLane(a *Actor) {
	l := &a.Leap
	right, up := w.Hands.stick()
	a.runAt(right * a.walkingSpeed())
	if a.Stance = Stand; up < 0 && right == 0 && !l.Aloft {
		a.Stance = Crouch
	}
	if w.Tick-l.askedAt < graceTicks && (!l.Aloft || (!l.Sprung && w.Tick-l.LeftAt <= graceTicks)) {
		if a.Stance != Crouch || !w.dropThrough(a) {
			w.spring(a, a.Kind.Jump)
		}
	}
	// A jump that the script began is not cut short.
	if l.Sprung && l.LeftAt >= w.Hands.Since && !w.Hands.Holds("jump") {
		l.Rise = min(l.Rise, cutRise)
	}
}
