package engine

import "github.com/v4preview/v4preview/internal/units"

// Recoil is how far shots have pushed an aim: up, and to the right.
type Recoil struct{ Climb, Drift units.Angle }

// maxRecoil bounds both parts of it.
const maxRecoil = 15 * units.Degree

// Kick returns what a shot adds to the recoil, counting the shots of a burst from 0.
func (w *Weapon) Kick(shot int) Recoil {
	const turn, shotsInSwing = 30 * units.Degree, 12
	return Recoil{w.Climb, units.Angle((units.Angle(shot%shotsInSwing+1) * turn).Reach(units.MM(w.Drift)).X)}
}

func (a *Actor) kick() {
	k := a.Weapon.Kick(a.burst)
	a.Recoil.Climb = min(a.Recoil.Climb+k.Climb, maxRecoil)
	a.Recoil.Drift = min(max(a.Recoil.Drift+k.Drift, -maxRecoil), maxRecoil)
	a.burst++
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

// handleWeapons eases each actor's sights toward where it wants them, and lets recoil settle once a burst is over.
func (w *World) handleWeapons() {
	const sightStep, pause = 84, 9 // 0.2 s from hip to eye; ticks without a shot
	settle := func(a units.Angle) units.Angle { return approach(a, 0, max(a, -a)/8+20) }
	for i := range w.Actors {
		a := &w.Actors[i]
		var sights units.Milli
		if a.sighting && a.Alive() && a.Weapon != nil && a.Action == "" && (a.Stance != Sprint || a.Speed == 0) {
			sights = units.One
		}
		a.Sights, a.sighting = approach(a.Sights, sights, sightStep), false
		if w.Tick-a.FiredAt > pause {
			a.Recoil, a.burst = Recoil{settle(a.Recoil.Climb), settle(a.Recoil.Drift)}, 0
		}
	}
	w.pullTrigger()
}
