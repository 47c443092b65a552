package engine

import "github.com/v4preview/v4preview/internal/units"

func walkingControls() []Control {
	take := func(a *Actor, stance Stance) {
		if _, n := stance.deed(); n.met(a.Kind) {
			a.Stance = stance
		}
	}
	toggle := func(stance Stance) func(*World, *Actor) {
		return func(_ *World, a *Actor) {
			if a.Stance == stance {
				a.Stance = Stand
			} else {
				take(a, stance)
			}
		}
	}
	return []Control{
		// The window turns these four into Input.Move.
		{Name: "forward", Help: "Forward or up"}, {Name: "left", Help: "Left"}, {Name: "back", Help: "Back or down"}, {Name: "right", Help: "Right"},
		{Name: "sprint", Help: "Sprint", press: func(_ *World, a *Actor) { take(a, Sprint) }, release: func(_ *World, a *Actor) {
			if a.Stance == Sprint {
				a.Stance = Stand
			}
		}},
		{Name: "crouch", Help: "Crouch", press: toggle(Crouch)},
		{Name: "prone", Help: "Lie down", press: toggle(Prone)},
	}
}

// steer walks the actor where the player pushes. A new push drops an order that a control gave.
func (w *World) steer(a *Actor) {
	h := &w.Hands
	pushed := h.Move != units.Vec{}
	if pushed && h.Was.Move == (units.Vec{}) && a.Order.started {
		a.Order, a.Queue, a.Path = Order{}, nil, nil
	}
	if a.Order.Verb != "" || a.Occupied() {
		return
	}
	_, pace, _ := a.Stance.traits()
	speed := a.walkingSpeed().Scale(pace).Scale(units.Milli(min(h.Move.Ground(), units.Metre)))
	switch {
	case h.Mode == FromEyes:
		a.Facing = h.Yaw.Wrapped()
	case a.aiming:
		a.swivel(a.bearing(a.Aim))
	case a.Lock >= 0 && a.Stance != Sprint:
		a.swivel(a.bearing(w.Actors[a.Lock].Pos))
	case pushed:
		a.swivel(h.Move.Heading())
	}
	if pushed && speed > 0 {
		w.stride(a, h.Move.Heading(), speed)
	}
}

// swivel is turn at the quicker rate that a player expects.
func (a *Actor) swivel(heading units.Angle) {
	a.turn(heading)
	a.turn(heading)
}

// stride takes the actor one tick along a heading, whichever way it faces, gathering speed and sounding its feet.
func (w *World) stride(a *Actor, heading units.Angle, speed units.MM) {
	speed = approach(a.Speed, speed, 2*acceleration)
	if door := w.Scene.Stage.DoorAcross(a.footing(), a.footing().Add(heading.Reach(900)), w.Doors); door >= 0 && !w.Doors[door].Locked {
		w.setDoor(door, true, a.ID)
	}
	went := w.slide(a, heading.Reach(w.share(speed)))
	if went == (units.Vec{}) {
		return
	}
	// Along a wall it is slower than it is pushed, and its feet must not skate.
	a.Speed, a.Course, a.moving = min(speed, (went.Ground()+2)*units.TicksPerSecond), went.Heading(), true
	w.tread(a, went.Ground())
}

// share returns this tick's part of a rate a second: whole millimetres, spread so that a second covers it exactly.
func (w *World) share(rate units.MM) units.MM {
	phase := units.MM(w.Tick % units.TicksPerSecond)
	return rate*(phase+1)/units.TicksPerSecond - rate*phase/units.TicksPerSecond
}

// slide moves the actor by a short offset, or as nearly along it as walls, props and others allow, and returns how far.
func (w *World) slide(a *Actor, by units.Vec) (went units.Vec) {
	from, length := a.footing(), by.Ground()
	veer := func(turn units.Angle) units.Vec { return (by.Heading() + turn).Reach(length * 7 / 10) }
	for _, step := range [...]units.Vec{by, {X: by.X}, {Y: by.Y}, veer(50 * units.Degree), veer(-50 * units.Degree)} {
		to := w.onFloor(from.Add(step))
		if !step.Within(length/4) && w.Scene.Stage.Sidestep(from, to, w.Doors) && !w.bumps(a, to) {
			w.place(a, to)
			return step
		}
	}
	return units.Vec{}
}

// bumps reports whether a step to a point takes the actor further into someone.
func (w *World) bumps(a *Actor, to units.Vec) bool {
	for b := range w.near(to, a.Kind.Girth+w.Scene.widest) {
		if gap := b.Pos.Sub(to); b != a && b.beside(to) && gap.Within(a.Kind.Girth+b.Kind.Girth) && gap.Ground() < b.Pos.Sub(a.Pos).Ground() {
			return true
		}
	}
	return false
}
