package engine

import (
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Mode is the way in which a player has hold of the world. The zero Mode leaves everything to the script.
type Mode string

// The modes.
const (
	FromEyes     Mode = "eyes"     // the actor faces where the player looks
	FromShoulder Mode = "shoulder" // it faces where it goes, unless it is aiming or locked on
	FromSide     Mode = "side"     // Move is the stick as pushed: +x is right and -y is up
	ByPointer    Mode = "pointer"  // the whole team takes orders at Point, and Move only pans the view
)

// Input is what the player's hands do during one tick. The zero Input is hands off.
type Input struct {
	Mode       Mode
	Move       units.Vec   // a direction on the ground, a metre long at full tilt
	Yaw, Pitch units.Angle // where the player looks; Pitch is above the horizon
	Point      units.Vec   // what is under the pointer or the sights, while a control is held or let go
	Held       []string    // the names of controls; never written to

	Assists   Assists        `hash:"-"` // they count in any Mode, and in the hash as the World's Assistance
	Cinematic Transport      `hash:"-"` // it counts in any Mode, the zero one too
	Steps     []*script.Step `hash:"-"` // live ones, from BindLive; they too count in any Mode
}

// Hands is the player's part in the world.
type Hands struct {
	Input
	Was   Input      // the last tick's
	Since units.Tick // when Mode last changed

	shelved []Order // what the script had the actor doing
}

// Holds reports whether a control is down.
func (h *Hands) Holds(control string) bool { return slices.Contains(h.Held, control) }

// Control is something that a player can do with a key or a button. It acts for the player's actor, dead or alive
// under ByPointer and otherwise only alive.
type Control struct {
	Name, Help           string
	press, hold, release func(*World, *Actor) // hold runs on every tick that it is down, the first included
}

// Controls lists them in the order that they act.
func Controls() []Control { return collect(func(f *family) []Control { return f.controls }) }

// Controlled reports whether the actor answers to the player and not to the script.
func (w *World) Controlled(a *Actor) bool {
	return w.Hands.Mode != "" && (a.index == w.Scene.Player || (w.Hands.Mode == ByPointer && a.Team == w.Player().Team))
}

// steered reports whether the player moves the actor's body directly.
func (w *World) steered(a *Actor) bool { return w.Hands.Mode != ByPointer && w.Controlled(a) }

// receive takes a tick's input. The order that the player interrupts is taken up again afterwards.
func (w *World) receive(in Input) {
	h, a := &w.Hands, w.Player()
	if a == nil {
		return
	}
	was := w.steered(a)
	if h.Was, h.Input = h.Input, w.assisted(in); h.Mode == h.Was.Mode {
		return
	}
	switch h.Since = w.Tick; {
	case w.steered(a) && !was:
		if h.shelved = a.Queue; a.Order.Verb != "" {
			h.shelved = append([]Order{a.Order.afresh()}, a.Queue...)
		}
		a.Order, a.Queue, a.Path = Order{}, nil, nil
	case was && !w.steered(a):
		if a.Alive() {
			a.Order, a.Queue, a.Path = Order{}, h.shelved, nil
		}
		h.shelved = nil
	}
	result := "taken"
	if h.Mode == "" {
		result = "returned"
	}
	w.emit(trace.Entry{Event: "control", Actor: a.ID, Result: result, At: a.Pos})
}

// afresh returns the order to be begun again from wherever its actor then stands.
func (o Order) afresh() Order {
	if o.started = false; o.Verb == "move" {
		o.route = []units.Vec{o.To}
	}
	return o
}

// handle runs the controls that are down, or have just come up.
func (w *World) handle() {
	h, a := &w.Hands, w.Player()
	if len(h.Held)+len(h.Was.Held) == 0 {
		return
	}
	run := func(act func(*World, *Actor), due bool) {
		if act != nil && due && (a.Alive() || h.Mode == ByPointer) {
			act(w, a)
		}
	}
	for _, c := range w.Scene.rules.controls {
		down, was := h.Holds(c.Name), slices.Contains(h.Was.Held, c.Name)
		run(c.press, down && !was)
		run(c.hold, down)
		run(c.release, was && !down)
	}
}

// sightline returns the point that the player aims the actor at.
func (w *World) sightline(a *Actor) units.Vec {
	if w.Hands.Mode != FromEyes {
		return w.Hands.Point
	}
	ray := w.Hands.Pitch.Reach(50 * units.Metre)
	return a.Head().Add(w.Hands.Yaw.Reach(ray.X)).Raised(ray.Y)
}

// pointedAt returns the living actor nearest to the pointer, if any is within a hand's breadth of it.
func (w *World) pointedAt() (found *Actor) {
	nearest := units.MM(600)
	for a := range w.near(w.Hands.Point, nearest+w.Scene.widest) {
		if gap := a.Pos.Sub(w.Hands.Point).Ground() - a.Kind.Girth; gap < nearest {
			found, nearest = a, gap
		}
	}
	return found
}
