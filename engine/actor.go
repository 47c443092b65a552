package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/units"
)

// Stance is how an actor carries itself. It sets its speed, its height and how loud its feet are.
type Stance string

// The stances.
const (
	Stand  Stance = "stand"
	Crouch Stance = "crouch"
	Prone  Stance = "prone"
	Sprint Stance = "sprint"
)

// The height of an actor's eyes in each stance.
const (
	StandHeight  units.MM = 1650
	CrouchHeight units.MM = 1050
	ProneHeight  units.MM = 350
)

func (s Stance) traits() (eyes units.MM, pace, loudness units.Milli) {
	switch s {
	case Prone:
		return ProneHeight, 350, 250
	case Crouch:
		return CrouchHeight, 800, 550
	case Sprint:
		return StandHeight, 3000, 1250
	}
	return StandHeight, units.One, units.One
}

// Action is something that occupies an actor's whole body for a while.
type Action string

// The actions.
const (
	Reloading Action = "reloading"
	Grappling Action = "grappling" // taking another actor down
	Held      Action = "held"      // being taken down
	Casting   Action = "casting"
)

// LongAgo stands for the tick of something that has not happened.
const LongAgo units.Tick = -1 << 30

// Meter is a reserve that runs from empty at 0 to Full.
type Meter int32

// Full is a whole Meter: 100 points, in hundredths.
const Full Meter = 10000

// Points returns the meter out of 100.
func (m Meter) Points() float64 { return float64(m) / 100 }

func (m *Meter) add(n Meter) { *m = min(max(*m+n, 0), Full) }

// Actor is one actor at one tick. Its slices are replaced, never written to, so a plain copy is independent.
type Actor struct {
	*Role `hash:"-"`

	Pos    units.Vec // of its feet
	Facing units.Angle
	Course units.Angle // the way that it is going, or last went
	Stance Stance
	Eyes   units.MM    // above its feet; eases toward the stance's
	Speed  units.MM    // a second
	Gait   units.Milli // footsteps taken
	Lux    units.Milli // the light on its chest

	Health                 int
	Lives                  int
	Stamina, Will, Posture Meter
	CharmReady             [MaxCharms]units.Tick
	graze                  units.Milli // the part of a hit point that the difficulty has left over
	Disguise               string      // the kind that it passes for
	Lock                   int         // index of the actor that it is locked on to, or -1

	Weapon        *Weapon
	Ammo, Reserve int
	Raise         units.Milli // how far its weapon is up
	Aim           units.Vec   // the point that its weapon is, or last was, trained on

	Action                 Action
	ActionFrom, ActionTo   units.Tick
	grip                   int // index of the actor that it is grappling
	FiredAt, HitAt, DiedAt units.Tick
	Blow                   units.Angle // the heading along which the last hit travelled
	Blasted                bool        // the last hit was an explosion's
	ghostUntil             units.Tick  // blows and missiles pass through it before then
	Noise                  units.MM    // how far its last noise carried
	NoiseAt                units.Tick

	Order Order       // what it is doing; no Verb when idle
	Queue []Order     // what it will do next
	Path  []units.Vec // the corners still to walk
	Mind  Mind

	gunState
	watchState
	squadState
	meleeState
	armyState
	platformState
	buffState
	equipmentState

	floor    units.MM // the height of what it stands on, which Pos eases toward
	rail     rail
	berth    units.Vec  // where it is stepping aside to, or its footing
	walkedAt units.Tick // of two who stand too close, the later comer gives way
	litAt    units.Vec  `hash:"-"` // where Lux was measured
	aiming   bool       // this tick
	moving   bool       // this tick
}

// Alive reports whether the actor has any health.
func (a *Actor) Alive() bool { return a.Health > 0 }

// Head returns the position of its eyes.
func (a *Actor) Head() units.Vec { return a.Pos.Raised(a.Eyes) }

// Chest returns the point that light is measured at and shots are aimed at.
func (a *Actor) Chest() units.Vec { return a.Pos.Raised(min(a.Eyes, a.Top()) * 3 / 4) }

// Top returns how far its body reaches above its feet.
func (a *Actor) Top() units.MM { return cmp.Or(a.Kind.Height, a.Eyes+150) }

// touches reports whether a ball about a point meets its body.
func (a *Actor) touches(p units.Vec, radius units.MM) bool {
	return p.Sub(a.Pos).Within(a.Kind.Girth+radius) && p.Z >= a.Pos.Z-radius && p.Z <= a.Pos.Z+a.Top()+radius
}

// ghostly reports whether nothing can hurt it at a tick.
func (a *Actor) ghostly(now units.Tick) bool { return now < a.ghostUntil }

// Occupied reports whether an action leaves it unable to walk or to take up an order.
func (a *Actor) Occupied() bool { return a.Action != "" && a.Action != Reloading }

// footing returns the point on the floor that it stands on.
func (a *Actor) footing() units.Vec { return units.Vec{X: a.Pos.X, Y: a.Pos.Y, Z: a.floor} }

func newActor(r *Role, s *Scene) Actor {
	a := Actor{
		Role: r, Pos: r.home, Facing: r.Heading.Wrapped(), Stance: r.Begins, Health: r.Kind.Health, Lives: r.Kind.Lives,
		Stamina: Full, Will: Full, Lock: -1, FiredAt: LongAgo, HitAt: LongAgo, DiedAt: LongAgo, NoiseAt: LongAgo,
		floor: r.home.Z, berth: r.home, walkedAt: LongAgo,
		Mind: Mind{State: Calm, Suspect: -1, stirredAt: LongAgo, heardAt: LongAgo, post: r.home, watch: r.Heading.Wrapped(), poise: r.Begins},
	}
	a.Eyes, _, _ = a.Stance.traits()
	a.Course = a.Facing
	for _, f := range s.rules.families {
		if f.spawn != nil {
			f.spawn(s, &a)
		}
	}
	return a
}

func (a *Actor) begin(action Action, now, length units.Tick) {
	a.Action, a.ActionFrom, a.ActionTo = action, now, now+length
}

// approach moves a value toward a target by at most step.
func approach[T ~int32](value, target, step T) T { return min(max(target, value-step), value+step) }

func magnitude[T ~int32](n T) T { return max(n, -n) }
