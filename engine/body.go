package engine

import (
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

// earshot is how far a footstep of volume 1 carries.
const earshot = 6 * units.Metre

// StepLength returns the ground that one footstep covers at a speed: faster feet take longer steps.
func StepLength(speed units.MM) units.MM { return 380 + speed.Scale(210) }

// FootstepVolume is surface volume x stance x speed ratio, where the ratio is to the actor's walking speed
// and is clamped to 0.2..1.5, and the product to 0..2.
func FootstepVolume(surface units.Milli, stance Stance, speedRatio units.Milli) units.Milli {
	_, _, loudness := stance.traits()
	product := int64(surface) * int64(loudness) * int64(min(max(speedRatio, 200), 1500))
	return units.Milli(min(max((product+500_000)/1_000_000, 0), 2000))
}

// turn swings the actor toward a heading, easing in at the end, and reports whether it is there.
func (a *Actor) turn(heading units.Angle) bool {
	step := min(turning, a.Facing.Apart(heading)/5+units.Degree/2)
	a.Facing = (a.Facing + approach(0, (heading-a.Facing).Wrapped(), step)).Wrapped()
	return a.Facing.Apart(heading) == 0
}

// walk takes the actor one tick along its path.
func (w *World) walk(a *Actor) (arrived, barred bool) {
	if len(a.Path) == 0 {
		return true, false
	}
	ahead := a.Path[0].Sub(a.Pos)
	heading := ahead.Heading()
	if door := w.Scene.Stage.DoorAt(a.Pos.Add(heading.Reach(min(600, ahead.Ground())))); door >= 0 {
		if d := w.Doors[door]; d.Locked && !d.Open {
			return false, true
		}
		if w.setDoor(door, true, a.ID); w.Doors[door].Shut() {
			return false, false
		}
	}
	if !ahead.Within(20) {
		a.turn(heading)
	}
	_, pace, _ := a.Stance.traits()
	target := a.Kind.Speed.Scale(pace).Scale(a.Order.pace)
	if off := a.Facing.Apart(heading); off > 45*units.Degree {
		target = min(target, a.Kind.Speed/2) // turn before striding, so that feet do not skate
	}
	if len(a.Path) == 1 {
		target = min(target, 500+ahead.Ground()*5)
	}
	a.Speed, a.moving = approach(a.Speed, target, acceleration), true

	// Whole millimetres, spread over the ticks so that a second covers exactly the speed.
	phase := units.MM(w.Tick % units.TicksPerSecond)
	stride := a.Speed*(phase+1)/units.TicksPerSecond - a.Speed*phase/units.TicksPerSecond
	w.tread(a, stride)
	for len(a.Path) > 0 {
		ahead = a.Path[0].Sub(a.Pos)
		if left := ahead.Ground(); left > stride {
			step := ahead.Heading().Reach(stride)
			a.Pos.X, a.Pos.Y = a.Pos.X+step.X, a.Pos.Y+step.Y
			break
		}
		stride -= ahead.Ground()
		a.Pos.X, a.Pos.Y, a.Path = a.Path[0].X, a.Path[0].Y, a.Path[1:]
	}
	return len(a.Path) == 0, false
}

// tread advances the gait, and sounds a footstep each time a foot lands.
func (w *World) tread(a *Actor, stride units.MM) {
	before, length := a.Gait, StepLength(a.Speed)
	if a.Gait += units.Milli((stride*1000 + length/2) / length); a.Gait/units.One == before/units.One {
		return
	}
	surface := w.Scene.Stage.Under(a.Pos).Surface
	volume := FootstepVolume(surface.Volume, a.Stance, units.Milli(a.Speed*1000/a.Kind.Speed))
	w.emit(trace.Entry{Event: "footstep", Actor: a.ID, At: a.Pos, Extra: []trace.Field{
		{Name: "surface", Value: trace.Text(surface.ID)},
		{Name: "stance", Value: trace.Text(string(a.Stance))},
		{Name: "volume", Value: trace.Number(volume.Float())},
	}})
	w.makeNoise(a, "footstep", a.Pos, earshot.Scale(volume))
}

// carry eases the body toward what the actor is doing, and measures the light on it.
func (w *World) carry(a *Actor) {
	if !a.moving {
		a.Speed = approach(a.Speed, 0, acceleration)
	}
	eyes, _, _ := a.Stance.traits()
	if a.Action == Grappling || a.Action == Held {
		eyes = StandHeight
	}
	a.Eyes = approach(a.Eyes, eyes, stoop)

	// Feet ease onto a step, but never lag so far that the next would be out of reach.
	floor := w.Scene.Stage.Under(a.Pos).Top
	a.Pos.Z = approach(a.Pos.Z, floor, climb+a.Speed/units.TicksPerSecond)

	const staysUp = 40 // ticks after a shot
	var raised units.Milli
	if a.aiming || (w.Tick-a.FiredAt < staysUp && !a.moving && a.Action == "") {
		raised = units.One
	}
	a.Raise = approach(a.Raise, raised, raising)
	a.Lux = w.Lux(a.Chest())
}

// recover runs the meters: sprinting spends stamina, and everything else returns with time.
func (a *Actor) recover(now units.Tick) {
	const postureHolds = 2 * units.TicksPerSecond
	if a.Stance != Sprint || !a.moving {
		a.Stamina.add(20)
	} else if a.Stamina.add(-14); a.Stamina == 0 {
		a.Stance = Stand
	}
	a.Will.add(3)
	if now-a.HitAt >= postureHolds {
		a.Posture.add(-25)
	}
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
		a.Lives = lives
		w.emit(trace.Entry{Event: "respawned", Actor: a.ID, At: a.Pos})
	}
}
