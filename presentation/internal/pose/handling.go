package pose

import (
	"math"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// Handling is the parts of a weapon's view, in the frame of the eye that sees them.
type Handling struct {
	Weapon, Magazine, Hand geom.Frame
	Sleeves                [2]geom.Frame
	Holds                  Burden  // in the hand
	Sights                 float32 // from 0 at the hip to 1 at the eye
}

// Burden is what the free hand has in it, other than the weapon or its magazine.
type Burden int

// The burdens.
const (
	Nothing Burden = iota
	Grenade
	Charge
)

// place is a move and a turn: yaw to the right, pitch with the nose up, and roll with the top to the right.
type place struct{ x, y, z, yaw, pitch, roll float32 }

func (p place) plus(q place, k float32) place {
	return place{p.x + q.x*k, p.y + q.y*k, p.z + q.z*k, p.yaw + q.yaw*k, p.pitch + q.pitch*k, p.roll + q.roll*k}
}

func (p place) toward(q place, t float32) place { return p.plus(q.plus(p, -1), t) }

func (p place) within(f geom.Frame) geom.Frame {
	return f.Moved(geom.V(p.x, p.y, p.z)).Yawed(p.yaw).Pitched(-p.pitch).Rolled(p.roll)
}

func placeOf(at [3]units.MM) place {
	return place{x: float32(at[0].Float()), y: float32(at[1].Float()), z: float32(at[2].Float())}
}

// beat is a place at a share of a motion.
type beat struct {
	at float32
	place
}

// played eases from each beat to the next.
func played(t float32, beats ...beat) place {
	p := beats[0].place
	for i, b := range beats[1:] {
		p = p.toward(b.place, geom.Smooth(beats[i].at, b.at, t))
	}
	return p
}

// Handle poses the view of a body's weapon, which must have one.
func Handle(b *Body) Handling {
	a, view := b.Actor, &b.Actor.Weapon.View
	h := Handling{Sights: geom.Smooth(0, 1, geom.Mix(float32(a.Sights.Float()), float32(b.Next.Sights.Float()), b.Alpha))}
	thrown := b.thrown()
	weapon, guard := carried(b, h.Sights), placeOf(view.Guard)
	hand, magazine := guard, place{}
	var free place // of the hand, from the eye
	var freed float32
	switch {
	case b.Dead:
		weapon = weapon.plus(lowered, 3*geom.Smooth(0, 0.5, b.Died))
	case b.Action == engine.Reloading:
		weapon = weapon.plus(reloadingWeapon(b.Progress), 1)
		hand, magazine = reloadingHand(b.Progress, guard, placeOf(view.Well))
	case thrown < 1:
		weapon = weapon.plus(lowered, during(0, 0.18, 0.7, 1, thrown))
		free, freed = throwingHand(thrown), during(0, 0.1, 0.82, 1, thrown)
		if thrown > 0.1 && thrown < float32(engine.ReleaseTicks)/float32(engine.ThrowTicks) {
			h.Holds = Grenade
		}
	case b.Action == engine.Planting:
		weapon = weapon.plus(lowered, during(0, 0.18, 0.75, 1, b.Progress))
		free, freed = plantingHand(b.Progress), during(0, 0.1, 0.82, 1, b.Progress)
		if b.Progress > 0.1 && b.Progress < ChargeSticks {
			h.Holds = Charge
		}
	case b.Action != "":
		weapon = weapon.plus(sprinting, during(0, 0.2, 0.7, 1, b.Progress))
	}
	eye := geom.Identity()
	h.Weapon = weapon.plus(lowered, 4*b.drawing(engine.MainHand)).within(eye)
	h.Magazine, h.Hand = magazine.within(h.Weapon), hand.within(h.Weapon)
	if other := free.within(eye); freed > 0 {
		h.Hand = geom.Facing(h.Hand.Origin.Mix(other.Origin, freed), h.Hand.X.Mix(other.X, freed), h.Hand.Z.Mix(other.Z, freed))
	}
	wrists := [2]geom.Vec{h.Weapon.Point(geom.V(-0.085, 0.022, -0.045)), h.Hand.Point(geom.V(-0.08, -0.05, -0.04))}
	for side, elbow := range [2]geom.Vec{{X: 0.05, Y: 0.34, Z: -0.42}, {X: 0.2, Y: -0.17, Z: -0.42}} {
		h.Sleeves[side] = geom.Facing(wrists[side], wrists[side].Sub(elbow), geom.V(0, -0.5*sideways(side), 1))
	}
	return h
}

// ChargeSticks is the share of planting a charge at which it leaves the hand for the door.
const ChargeSticks = 0.55

// Departures from the way that a weapon is carried.
var (
	lowered   = place{-0.03, 0.07, -0.07, 0.12, -0.22, 0.25}
	sprinting = place{-0.02, -0.03, 0.005, -0.6, 0.36, 0.1}
)

// carried returns the weapon between the hip and the eye, as it swings with steps, turns, breath and shots.
func carried(b *Body, sights float32) place {
	a := b.Actor
	const relief = 0.15 // metres from the eye to an optic that does not magnify
	optic, loose := placeOf(a.Weapon.View.Sight), 1-0.9*sights
	aimed := place{x: relief * float32(a.Weapon.Zoom.Float())}.plus(optic, -1)
	p := place{0.48, 0.135, -0.088, -0.02, 0.02, -0.04}.plus(optic, -1).plus(place{0, 0.01, -0.014, -0.05, -0.04, -0.06}, 1-geom.Smooth(0, 1, b.Raise))
	p = p.toward(aimed, sights).plus(place{z: -0.012, roll: -0.12}, geom.Sin(sights*math.Pi))

	run := geom.Smooth(2.8, 4.4, b.Speed) * (1 - geom.Smooth(0, 1, b.Raise))
	if b.Action != "" {
		run *= 1 - during(0, 0.12, 0.88, 1, b.Progress)
	}
	step, bounce, move := geom.Sin(b.Gait*math.Pi), geom.Cos(b.Gait*2*math.Pi), geom.Smooth(0, 2, b.Speed)
	p = p.plus(sprinting, run).plus(place{0, 0.007 * step, -0.004 * bounce, 0.012 * step, 0.006 * bounce, 0.02 * step}, move*loose*(1+3*run))
	p = p.plus(place{z: 0.0016 * geom.Sin(b.Time*1.7), pitch: 0.003 * geom.Sin(b.Time*1.7-1)}, loose)

	lag := func(now, next units.Angle) float32 {
		return float32(math.Tanh(float64(geom.Mix(float32(now.Radians()), float32(next.Radians()), b.Alpha) * 3)))
	}
	across, up := lag(a.Trail.Drift, b.Next.Trail.Drift), lag(a.Trail.Climb, b.Next.Trail.Climb)
	p = p.plus(place{0, 0.018 * across, 0.014 * up, 0.06 * across, 0.06 * up, 0.1 * across}, loose)
	p = p.plus(place{y: -0.008, roll: 0.06}, geom.Sin(b.Drift)*move*loose).plus(place{z: -0.012, roll: 0.08}, jolt(b.Hit, 0.35)*loose)

	side := float32(1 - a.Burst%2*2)
	kick := place{-0.034, 0.002 * side, 0.004, 0.006 * side, 0.035, 0.02 * side}.toward(place{x: -0.016, z: -0.0005, pitch: 0.007, roll: 0.014 * side}, sights)
	return p.plus(kick, jolt(b.Fired, 0.13))
}

// reloadingWeapon turns the magazine well to the eye, and jumps as the magazine is torn out, driven home and the bolt let go.
func reloadingWeapon(t float32) place {
	shown := place{0.02, -0.015, 0.125, -0.5, 0.3, 0.62}
	return played(t,
		beat{0, place{}}, beat{0.14, shown}, beat{0.2, shown.plus(place{z: 0.006, roll: 0.04}, 1)},
		beat{0.26, shown.plus(place{y: -0.012, z: -0.014, pitch: -0.05}, 1)}, beat{0.4, shown.plus(place{z: 0.008, roll: 0.1}, 1)},
		beat{0.6, shown.plus(place{z: -0.004, roll: 0.05}, 1)}, beat{0.635, shown.plus(place{y: 0.014, z: 0.022, pitch: 0.07}, 1)},
		beat{0.76, place{0.04, -0.02, 0.055, -0.36, 0.16, 0.3}}, beat{0.8, place{0.035, 0, 0.06, -0.31, 0.19, 0.42}},
		beat{0.95, place{z: -0.006, pitch: -0.015}}, beat{1, place{}})
}

// reloadingHand returns the hand and the magazine, from the weapon.
func reloadingHand(t float32, guard, well place) (hand, magazine place) {
	grasp, pouch := well.plus(place{pitch: 1.25}, 1), place{-0.1, -0.03, -0.5, 0, 0, 0}
	magazine = played(t,
		beat{0.2, place{}}, beat{0.27, place{x: 0.012, z: -0.085, pitch: 0.1}}, beat{0.39, pouch}, beat{0.43, pouch},
		beat{0.55, place{x: 0.012, z: -0.07, pitch: 0.14}}, beat{0.59, place{x: 0.004, z: -0.045, pitch: 0.04}}, beat{0.625, place{}})
	bolt := well.plus(place{-0.03, -0.012, 0.115, 0, 0.7, 0}, 1)
	hand = played(t,
		beat{0.02, guard}, beat{0.16, grasp}, beat{0.67, grasp}, beat{0.76, bolt.plus(place{y: -0.06, roll: -0.3}, 1)},
		beat{0.79, bolt}, beat{0.83, bolt}, beat{0.96, guard})
	return hand.plus(magazine, 1), magazine
}

func throwingHand(t float32) place {
	below := place{0.3, -0.2, -0.36, 0, 0.6, 0}
	return played(t,
		beat{0.1, below}, beat{0.26, place{0.36, -0.12, -0.07, 0.4, 1, 0}}, beat{0.33, place{0.35, -0.13, -0.06, 0.4, 1.05, 0}},
		beat{0.46, place{0.24, -0.22, 0.02, 0.1, 1.5, 0}}, beat{0.6, place{0.6, -0.12, -0.04, 0.2, 0.3, 0.5}}, beat{0.82, below})
}

func plantingHand(t float32) place {
	below, door := place{0.3, -0.2, -0.36, 0, 0.6, 0}, place{0.72, -0.04, -0.08, 0.2, 1.2, 0}
	return played(t,
		beat{0.1, below}, beat{0.3, place{0.42, -0.1, -0.1, 0.3, 1.1, 0}}, beat{0.4, place{0.38, -0.11, -0.09, 0.3, 1.2, 0}},
		beat{ChargeSticks, door}, beat{0.64, door}, beat{0.82, below})
}
