package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// proceed takes any actor one tick along its path. Someone who can get no further counts as arrived.
func (w *World) proceed(a *Actor) (arrived bool) {
	if !a.Kind.Troop {
		arrived, barred := w.walk(a)
		return arrived || barred
	}
	const checkEvery = 40 // ticks
	if len(a.Path) == 0 {
		return true
	}
	goal := a.Path[len(a.Path)-1]
	if w.due(a, checkEvery) {
		const nearEnough = 3 * units.Metre
		stalled := a.footing().Sub(a.progress).Length() < a.walkingSpeed().Scale(a.Order.pace)/6
		if a.progress = a.footing(); stalled && (goal.Sub(a.Pos).Within(nearEnough) || !w.route(a, goal)) {
			a.Path = nil
			return true
		}
	}
	ahead := a.Path[0].Sub(a.Pos)
	if ahead.Within(200) || (len(a.Path) > 1 && ahead.Within(1500) && w.due(a, 4) && w.roundsCorner(a)) {
		if a.Path = a.Path[1:]; len(a.Path) == 0 {
			return true
		}
		ahead = a.Path[0].Sub(a.Pos)
	}
	w.roll(a, ahead.Heading(), min(a.walkingSpeed().Scale(a.Order.pace), 400+3*goal.Sub(a.Pos).Ground()))
	return false
}

// roundsCorner reports whether a troop can already head for the corner after its next.
func (w *World) roundsCorner(a *Actor) bool {
	_, blocked := w.detour(a, a.footing(), a.Path[1])
	return !blocked && w.open(a.footing(), a.Path[1])
}

// due spreads work that is done every so many ticks evenly over the actors.
func (w *World) due(a *Actor, every int) bool { return (int(w.Tick)+a.index)%every == 0 }

// roll takes a troop one tick toward a heading. It only ever goes the way that it faces, so it slows to turn.
func (w *World) roll(a *Actor, heading units.Angle, speed units.MM) {
	a.swivel(heading)
	if off := a.Facing.Apart(heading); off > 30*units.Degree {
		speed = speed * units.MM(max(90-off/units.Degree, 0)) / 60
	}
	a.Speed, a.Course, a.moving = approach(a.Speed, speed, acceleration), a.Facing, true
	if len(w.Doors) > 0 {
		if door := w.Scene.Stage.DoorAcross(a.footing(), a.footing().Add(heading.Reach(900)), w.Doors); door >= 0 && !w.Doors[door].Locked {
			w.setDoor(door, true, a.ID)
		}
	}
	if stride := w.share(a.Speed); w.nudge(a, a.Facing.Reach(stride)) {
		a.Gait += units.Milli(stride * 1000 / StepLength(a.Speed))
	}
}

// nudge moves a troop by a short offset, or by as much of it as the stage allows.
func (w *World) nudge(a *Actor, by units.Vec) (moved bool) {
	from := a.footing()
	for _, step := range [...]units.Vec{by, {X: by.X}, {Y: by.Y}} {
		if to := w.onFloor(from.Add(step)); step != (units.Vec{}) && w.open(from, to) {
			w.place(a, to)
			return true
		}
	}
	return false
}

// jostle eases troops out of each other, and puts them out of structures. One that stands and shoots gives least,
// so that those who come up behind flow round it; workers on their rounds pass through everyone.
func (w *World) jostle() {
	const most = 60 // a tick
	const margin = rankGap * 3 / 4
	discs, neighbours := slices.Grow(w.discs[:0], len(w.Actors)), make([]int, 0, 32)
	for i := range w.Actors {
		a := &w.Actors[i]
		solid := a.Alive() && a.Kind.Troop && a.Kind.Speed > 0 && (a.Order.Verb != "harvest" || a.Working)
		discs = append(discs, disc{a.Pos.X, a.Pos.Y, a.Kind.Girth, solid})
	}
	w.discs = discs
	for i := range discs {
		if !discs[i].solid {
			continue
		}
		a, push := &w.Actors[i], units.Vec{}
		neighbours = w.overlapping(neighbours[:0], discs, i, margin, w.Scene.widestTroop+rankGap-margin)
		for _, j := range neighbours {
			b := &w.Actors[j]
			if out, overlaps := a.wayOutOf(b, margin); overlaps {
				if a.aiming && !a.moving && b.moving {
					out = out.Part(1, 8)
				}
				push = push.Add(out.Part(int64(b.Kind.Girth), int64(a.Kind.Girth+b.Kind.Girth)*3/2))
			}
		}
		if push != (units.Vec{}) {
			w.nudge(a, toward(units.Vec{}, push, most))
			discs[i].x, discs[i].y = a.Pos.X, a.Pos.Y
		}
	}
	for _, i := range w.structures {
		if s := &w.Actors[i]; s.Alive() {
			for a := range w.near(s.Pos, s.Kind.Girth+w.Scene.widestTroop) {
				if out, overlaps := a.wayOutOf(s, 0); overlaps && a.Kind.Troop && a.Kind.Speed > 0 {
					w.nudge(a, toward(units.Vec{}, out, most+a.Speed/units.TicksPerSecond))
				}
			}
		}
	}
}

// wayOutOf returns the shortest move that parts the actor's body from another's by a margin.
func (a *Actor) wayOutOf(b *Actor, margin units.MM) (out units.Vec, overlaps bool) {
	d, room := units.Vec{X: a.Pos.X - b.Pos.X, Y: a.Pos.Y - b.Pos.Y}, a.Kind.Girth+b.Kind.Girth+margin
	if !d.Within(room) || !b.beside(a.footing()) {
		return out, false
	}
	gap := d.Ground()
	if gap == 0 {
		return (units.Angle(a.index%360) * 137 * units.Degree).Reach(room), true
	}
	return d.Part(int64(room-gap), int64(gap)), true
}

// reaches reports whether the actor is within arm's length of a body of some girth at a point.
func (a *Actor) reaches(p units.Vec, girth units.MM) bool {
	return p.Sub(a.Pos).Within(girth + a.Kind.Girth + 350)
}
