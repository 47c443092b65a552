package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// LeastSpray is the fewest shots that make a burst worth studying.
const LeastSpray = 3

// RecoilStudy is what a weapon does when it is fired as fast as it will go, and nobody holds it down.
type RecoilStudy struct {
	Shots []StudiedShot
	Climb units.Angle // the highest that its aim is lifted, the last shot's kick included
	Drift units.Angle // the furthest that it is pushed to either side
}

// StudiedShot is when a shot leaves, from the first, and how far the earlier ones have pushed it.
type StudiedShot struct {
	At units.Time
	Recoil
}

// Study fires some shots on paper, by the rules that move a real aim.
func (w *Weapon) Study(shots int) (study RecoilStudy) {
	a, every := Actor{Weapon: w}, w.Interval.TicksUp()
	for i := range shots {
		study.Shots = append(study.Shots, StudiedShot{units.Time(i) * w.Interval, a.Recoil})
		a.kick()
		study.Climb, study.Drift = max(study.Climb, a.Recoil.Climb), max(study.Drift, magnitude(a.Recoil.Drift))
		for since := range every {
			a.settle(since + 1)
		}
	}
	return study
}

// Studied returns how many of a weapon's shots the range follows.
func (r *WeaponRange) Studied(w *Weapon) int {
	if w.Endless {
		return r.Burst
	}
	return min(r.Burst, w.Magazine)
}

// Spray is the latest burst on the weapon range, as far as the study follows it.
type Spray struct {
	Weapon     *Weapon
	From       units.Vec   // where its first shot left
	Yaw, Pitch units.Angle // the way that the weapon then pointed
	Reach      units.MM    // how far that shot went
	Shots      []Recoil    // how far each flew from that way
	Control    units.Milli // 1 less their distances from it, as a share of the study's
	Open       bool        // another shot would belong to it

	lastAt units.Tick
}

// followSpray adds a shot that was aimed along one line and flew along another.
func (w *World) followSpray(a *Actor, from, aimed, flown units.Vec, reach units.MM) {
	s := &w.Spray
	if s.Open && s.Weapon != a.Weapon {
		w.reportSpray()
	}
	if !s.Open {
		*s = Spray{Weapon: a.Weapon, From: from, Yaw: aimed.Heading() + a.Recoil.Drift, Pitch: elevation(aimed) + a.Recoil.Climb, Reach: reach, Open: true}
	}
	if s.lastAt = w.Tick; len(s.Shots) == w.Scene.Trainers.WeaponRange.Studied(s.Weapon) {
		return
	}
	s.Shots = append(slices.Clip(s.Shots), Recoil{Climb: elevation(flown) - s.Pitch, Drift: (flown.Heading() - s.Yaw).Wrapped()})
	var own, unheld int64
	for i, shot := range s.Weapon.Study(len(s.Shots)).Shots {
		own, unheld = own+s.Shots[i].stray(), unheld+shot.stray()
	}
	s.Control = share(max(unheld-own, 0), unheld)
}

// stray returns its size, in thousandths of a degree.
func (r Recoil) stray() int64 {
	return int64(units.Vec{X: units.MM(r.Drift), Y: units.MM(r.Climb)}.Ground())
}

// endSpray ends a burst as its recoil begins to settle. A weapon so slow that it always does has as long again after it is ready.
func (w *World) endSpray() {
	s := &w.Spray
	if !s.Open {
		return
	}
	gap := settlesAfter
	if every := s.Weapon.Interval.TicksUp(); every > gap {
		gap += every
	}
	if w.Tick-s.lastAt > gap {
		w.reportSpray()
	}
}

func (w *World) reportSpray() {
	s := &w.Spray
	if s.Open = false; len(s.Shots) < LeastSpray {
		return
	}
	study := s.Weapon.Study(len(s.Shots))
	w.emit(trace.Entry{Event: "recoil", Actor: w.Scene.Trainers.WeaponRange.Actor, ID: s.Weapon.ID, At: s.From, Extra: []trace.Field{
		{Name: "shots", Value: trace.Int(len(s.Shots))}, {Name: "seconds", Value: trace.Number(study.Shots[len(s.Shots)-1].At.Seconds())},
		{Name: "climb", Value: trace.Number(study.Climb.Float())}, {Name: "drift", Value: trace.Number(study.Drift.Float())},
		{Name: "control", Value: trace.Number(s.Control.Float())},
	}})
}
