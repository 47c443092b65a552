package engine

import (
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Recoil is how far shots have pushed an aim: up, and to the right.
type Recoil struct{ Climb, Drift units.Angle }

// maxRecoil bounds both parts of it.
const maxRecoil = 15 * units.Degree

// settlesAfter is how long recoil holds after a shot.
const settlesAfter units.Tick = 9

// recoilOf returns what a shot adds to the recoil, counting the shots of a burst from 0.
func (w *Weapon) recoilOf(shot int) Recoil {
	const turn, shotsInSwing = 30 * units.Degree, 12
	return Recoil{w.Climb, units.Angle((units.Angle(shot%shotsInSwing+1) * turn).Reach(units.MM(w.Drift)).X)}
}

func (a *Actor) kick() {
	k := a.Weapon.recoilOf(a.Burst)
	a.Recoil.Climb = min(a.Recoil.Climb+k.Climb, maxRecoil)
	a.Recoil.Drift = min(max(a.Recoil.Drift+k.Drift, -maxRecoil), maxRecoil)
	a.Burst++
}

// Spread returns how far the actor's next shot may stray. It is its weapon's: doubled at walking speed or faster,
// three quarters crouched or prone, and a fifth down the sights, unless the weapon fires several pellets.
func (a *Actor) Spread() units.Angle {
	if a.Weapon == nil || a.Weapon.Spread == 0 {
		return 0
	}
	spread := a.Weapon.Spread
	if a.Weapon.Pellets > 1 {
		return spread
	}
	if a.Kind.Speed > 0 {
		spread += spread * units.Angle(min(a.Speed, a.Kind.Speed)) / units.Angle(a.Kind.Speed)
	}
	if a.Stance == Crouch || a.Stance == Prone {
		spread = spread * 3 / 4
	}
	return spread - spread*4*units.Angle(a.Sights)/5000
}

// moveSights eases an actor's sights toward where it wants them, in 0.2 s from hip to eye.
func (w *World) moveSights(a *Actor) {
	const step = 84
	up := a.sighting && a.Alive() && a.Weapon != nil && a.Action == "" && !a.Throwing(w.Tick) && (a.Stance != Sprint || a.Speed == 0)
	sights, result := units.Milli(0), "lowered"
	if up {
		sights, result = units.One, "raised"
	}
	if up != a.sighted {
		w.emit(trace.Entry{Event: "sights", Actor: a.ID, Result: result, At: a.Head()})
	}
	a.Sights, a.sighting, a.sighted = approach(a.Sights, sights, step), false, up
}

// settle takes back an eighth of the recoil each tick, from 0.15 s after the last shot.
func (a *Actor) settle(now units.Tick) {
	back := func(by units.Angle) units.Angle { return approach(by, 0, magnitude(by)/8+20) }
	if now-a.FiredAt > settlesAfter {
		a.Recoil, a.Burst = Recoil{back(a.Recoil.Climb), back(a.Recoil.Drift)}, 0
	}
}
