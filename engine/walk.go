package engine

import (
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// rail is where a walker is on its path. Measuring from the last corner keeps rounding from bending the line,
// and since giving way to others is only an offset from the rail, nobody can hold a walker up for good.
type rail struct {
	corner units.Vec // the last one passed
	walked units.MM  // since then
	at     units.Vec // the point on the path, at the height of its floor
	sway   units.Vec // from there to the walker
	limit  units.MM  // on its speed, while it lets someone cross; or 0
}

// plot sets the actor's path through the points, and reports whether there is one.
func (w *World) plot(a *Actor, points ...units.Vec) bool {
	var path []units.Vec
	from := a.footing()
	for _, to := range points {
		leg := w.Scene.Stage.Path(from, to, w.Doors)
		if leg == nil {
			return false
		}
		path, from = append(path, leg...), to
	}
	a.follow(w.skirt(a, path))
	return true
}

func (a *Actor) follow(path []units.Vec) {
	a.Path, a.rail = path, rail{corner: a.footing(), at: a.footing()}
}

// place puts the actor on a point of a floor. Its feet ease to the height.
func (w *World) place(a *Actor, p units.Vec) {
	a.Pos.X, a.Pos.Y, a.floor, a.berth, a.walkedAt = p.X, p.Y, p.Z, p, w.Tick
}

// walk takes the actor one tick along its path.
func (w *World) walk(a *Actor) (arrived, barred bool) { return w.travel(a, false) }

// strafe is walk with no turning, so that the caller can keep the actor facing something else.
func (w *World) strafe(a *Actor) (arrived, barred bool) { return w.travel(a, true) }

func (w *World) travel(a *Actor, strafing bool) (arrived, barred bool) {
	if len(a.Path) == 0 {
		return true, false
	}
	w.pickSpot(a)
	waiting, barred := w.openDoor(a)
	if barred {
		return false, true
	}
	ahead := a.Path[0].Sub(a.rail.at)
	heading := a.Facing
	if !ahead.Within(20) {
		heading = ahead.Heading()
	}
	if !strafing {
		a.turn(heading)
	}
	if waiting {
		return false, false
	}
	if a.Course = a.Facing; strafing {
		a.Course = heading
	}
	a.Speed, a.moving = approach(a.Speed, a.wantedSpeed(heading, ahead), acceleration), true

	stride, before, path := w.share(a.Speed), a.rail, a.Path
	w.advance(a, stride)
	w.giveWay(a, heading)
	if a.rail.sway != (units.Vec{}) && !w.Scene.Stage.Treads(a.rail.at.Add(a.rail.sway)) {
		a.rail, a.Path = before, path // it has swayed up against something, and must step back in first
		a.rail.sway = toward(before.sway, units.Vec{}, stride+10)
	}
	if w.place(a, a.rail.at); a.rail.sway != (units.Vec{}) {
		w.place(a, w.onFloor(a.rail.at.Add(a.rail.sway)))
	}
	w.tread(a, stride)
	return len(a.Path) == 0, false
}

func (a *Actor) wantedSpeed(heading units.Angle, ahead units.Vec) units.MM {
	_, pace, _ := a.Stance.traits()
	speed := a.walkingSpeed().Scale(pace).Scale(a.Order.pace)
	if a.Course.Apart(heading) > 45*units.Degree {
		speed = min(speed, a.walkingSpeed()/2) // turn before striding, so that feet do not skate
	}
	if len(a.Path) == 1 {
		speed = min(speed, 500+ahead.Ground()*5)
	}
	if a.rail.limit > 0 {
		speed = min(speed, a.rail.limit)
	}
	return max(speed, 1)
}

// advance moves the rail on, in pieces too short to miss the tread of a step.
func (w *World) advance(a *Actor, stride units.MM) {
	const piece = 200
	r := &a.rail
	for len(a.Path) > 0 {
		leg := a.Path[0].Sub(r.corner)
		length := leg.Ground()
		step := min(stride, piece, length-r.walked)
		if r.walked, stride = r.walked+step, stride-step; r.walked == length {
			r.corner, r.walked, r.at, a.Path = a.Path[0], 0, a.Path[0], a.Path[1:]
			continue
		}
		next := r.corner.Add(leg.Part(int64(r.walked), int64(length)))
		r.at.X, r.at.Y = next.X, next.Y
		if top := w.Scene.Stage.Under(r.at).Top; max(top-r.at.Z, r.at.Z-top) <= stage.StepHeight {
			r.at.Z = top
		}
		if stride == 0 {
			return
		}
	}
}

// openDoor opens the next door on the path, early enough that the walker need not break its stride.
func (w *World) openDoor(a *Actor) (waiting, barred bool) {
	const armsLength = 450
	door := w.doorWithin(a, 2*armsLength+a.Speed/3)
	if door < 0 {
		return false, false
	}
	if d := w.Doors[door]; d.Locked && !d.Open {
		return false, true
	}
	w.setDoor(door, true, a.ID)
	return w.Doors[door].Shut() && w.doorWithin(a, armsLength+a.Speed/units.TicksPerSecond) == door, false
}

// doorWithin returns the first door along some length of the path that is not standing open, or -1.
func (w *World) doorWithin(a *Actor, length units.MM) int {
	from := a.rail.at
	for i := 0; i < len(a.Path) && length > 0 && len(w.Doors) > 0; i++ {
		leg := a.Path[i].Sub(from)
		whole := max(leg.Ground(), 1)
		if door := w.Scene.Stage.DoorAcross(from, from.Add(leg.Part(int64(min(length, whole)), int64(whole))), w.Doors); door >= 0 {
			return door
		}
		from, length = a.Path[i], length-whole
	}
	return -1
}
