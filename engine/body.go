package engine

import (
	"cmp"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// How fast a body changes, each a tick.
const (
	acceleration units.MM    = 170 // of speed
	stoop        units.MM    = 38  // of eye height
	climb        units.MM    = 45  // of height, on steps
	raising      units.Milli = 70
	turning                  = 7 * units.Degree
)

// StepLength returns the ground that one footstep covers at a speed: faster feet take longer steps.
func StepLength(speed units.MM) units.MM { return 380 + speed.Scale(210) }

// Loudness returns what it multiplies the volume of a footstep by.
func (s Stance) Loudness() units.Milli {
	_, _, loudness := s.traits()
	return loudness
}

// footstepVolume is surface volume x stance x speed ratio, where the ratio is to the actor's walking speed
// and is clamped to 0.2..1.5, and the product to 0..2.
func footstepVolume(surface units.Milli, stance Stance, speedRatio units.Milli) units.Milli {
	product := int64(surface) * int64(stance.Loudness()) * int64(min(max(speedRatio, 200), 1500))
	return units.Milli(min(max((product+500_000)/1_000_000, 0), 2000))
}

// earshot returns how far guards hear a footstep: 8 m for each unit of volume above 0.35.
// The threshold is what lets a crouching actor come within reach of a guard on a hard floor.
func earshot(volume units.Milli) units.MM { return (8 * units.Metre).Scale(max(volume-350, 0)) }

// bearing returns the heading to a point, or the way that the actor faces if the point is at its feet or overhead.
func (a *Actor) bearing(p units.Vec) units.Angle {
	if d := p.Sub(a.Pos); !d.Within(20) {
		return d.Heading()
	}
	return a.Facing
}

// turn swings the actor toward a heading, easing in at the end, and reports whether it is there.
func (a *Actor) turn(heading units.Angle) bool {
	step := min(turning, a.Facing.Apart(heading)/5+units.Degree/2)
	a.Facing = (a.Facing + approach(0, (heading-a.Facing).Wrapped(), step)).Wrapped()
	return a.Facing.Apart(heading) == 0
}

// tread advances the gait, and sounds a footstep each time a foot lands.
func (w *World) tread(a *Actor, stride units.MM) {
	before, length := a.Gait, StepLength(a.Speed).Scale(a.Kind.Stride)
	if a.Gait += units.Milli((stride*1000 + length/2) / length); a.Gait/units.One == before/units.One {
		return
	}
	surface := w.Scene.Stage.Under(a.footing()).Surface
	volume := footstepVolume(surface.Volume, a.Stance, units.Milli(a.Speed*1000/a.Kind.Speed))
	w.emit(trace.Entry{Event: "footstep", Actor: a.ID, At: a.Pos, Extra: []trace.Field{
		{Name: "surface", Value: trace.Text(surface.ID)},
		{Name: "stance", Value: trace.Text(string(a.Stance))},
		{Name: "volume", Value: trace.Number(volume.Float())},
	}})
	w.makeNoise(a, "footstep", a.Pos, earshot(volume), -1)
}

// carry eases the body toward what the actor is doing.
func (w *World) carry(a *Actor) {
	if !a.moving {
		a.Speed = approach(a.Speed, 0, acceleration)
		w.standClear(a)
	}
	eyes, _, _ := a.Stance.traits()
	if (a.Action == Grappling && w.Tick-a.ActionFrom < TakedownBlow) || a.Action == Held {
		eyes = StandHeight
	}
	a.Eyes = approach(a.Eyes, cmp.Or(a.Kind.Eyes, eyes), stoop)
	a.Pos.Z = approach(a.Pos.Z, a.floor, climb+a.Speed/units.TicksPerSecond)

	const staysUp = 40 // ticks after a shot
	var raised units.Milli
	if a.aiming || (w.Tick-a.FiredAt < staysUp && !a.moving && a.Action == "") {
		raised = units.One
	}
	a.Raise = approach(a.Raise, raised, raising)
}

// expire ends an action whose time is up, and brings back an actor with a life to spare.
func (w *World) expire(a *Actor) {
	const respawnAfter = 2 * units.TicksPerSecond
	if a.Action != "" && w.Tick >= a.ActionTo && a.Alive() {
		if a.Action == Reloading {
			rounds := min(a.Weapon.Magazine-a.Ammo, a.Reserve)
			a.Ammo, a.Reserve = a.Ammo+rounds, a.Reserve-rounds
			w.emit(trace.Entry{Event: "reload", Actor: a.ID, ID: a.Weapon.ID, Result: "finished", At: a.Chest()})
		}
		a.Action = ""
	}
	if !a.Alive() && a.Lives > 0 && w.Tick >= a.DiedAt+respawnAfter {
		lives := a.Lives
		*a = newActor(a.Role, w.Scene)
		a.Lives, a.walkedAt = lives, w.Tick
		w.reenter(a)
		w.emit(trace.Entry{Event: "respawned", Actor: a.ID, At: a.Pos})
	}
}
