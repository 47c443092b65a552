package ui

import (
	"slices"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
)

const doubleClick = 400 * time.Millisecond

// Control is something that can be worked, as the last pass had it.
type Control struct {
	Label   string
	Box     ink.Box // all of it
	Seen    ink.Box // what is in sight
	Focused bool

	id        id
	view      ink.Box // of the clip that it is in
	focusable bool
	types     bool // it takes characters while focused
}

// Controls returns those of the live layer, in the order drawn.
func (u *Context) Controls() []Control { return u.known }

// State is what is being done to a control.
type State struct {
	Hovered bool
	Pressed bool // the button went down on it in this pass
	Twice   bool // and that was the second click of two
	Held    bool // the button went down on it and is not up yet, wherever the pointer is now
	Clicked bool // the button came up on it, or it was focused and confirmed
	Keyed   bool // it was the second of those
	Focused bool
	Ringed  bool // it is focused, and keys or a gamepad are in use
}

// pointing is the state of the mouse.
type pointing struct {
	hot, active   id // under the pointer; and where its button went down
	moved         bool
	down, pressed bool
	twice         bool
	pressedAt     time.Time
	pressedOn     ink.Pt
	wheel         ink.Pt
	cursor        ink.Pt // in pixels
}

func (u *Context) beginPointing() {
	in := &u.In
	if !u.down {
		u.active = 0
	}
	u.moved, u.cursor, u.Pointer = in.Cursor != u.cursor, in.Cursor, in.Cursor.Mul(1/u.Scale)
	u.down, u.pressed, u.wheel, u.hot = in.Holds("MouseLeft"), in.Presses("MouseLeft"), in.Wheel, 0
	for _, c := range slices.Backward(u.known) {
		if c.Seen.Holds(u.Pointer) {
			u.hot = c.id
			break
		}
	}
	if u.pressed {
		u.twice = !u.twice && in.Now.Sub(u.pressedAt) < doubleClick && u.Pointer.Sub(u.pressedOn).Length() < 5
		u.active, u.pressedAt, u.pressedOn, u.keyed = u.hot, in.Now, u.Pointer, false
	}
}

// Area makes a box answer to the mouse alone. Of those that overlap, the last wins, so one can also shield what it covers.
func (u *Context) Area(label string, b ink.Box) State {
	return u.control(Control{Label: label, Box: b})
}

// Control makes a box answer to the mouse, and to keys and a gamepad when it is focused. It draws nothing: see Ring.
func (u *Context) Control(label string, b ink.Box) State {
	return u.control(Control{Label: label, Box: b, focusable: true})
}

func (u *Context) control(c Control) (s State) {
	if !u.layer.live {
		return s
	}
	c.id, c.view, c.Seen = u.scope.with(c.Label), u.view, c.Box.Meet(u.view)
	active := u.active == c.id
	s.Hovered = u.hot == c.id && (u.active == 0 || active)
	s.Pressed, s.Held, s.Clicked = active && u.pressed, active && u.down, active && !u.down && s.Hovered
	s.Twice = s.Pressed && u.twice
	if c.focusable {
		if menu := u.layer.manner == Menu; (s.Pressed && (menu || c.types)) || (s.Hovered && u.moved && menu && !u.typing) {
			u.setFocus(c.id)
			u.keyed = false
		}
		s.Focused = u.focus() == c.id
		s.Ringed, s.Keyed = s.Focused && u.keyed, s.Focused && !c.types && u.Moved(Confirm)
		s.Clicked = s.Clicked || s.Keyed
	}
	c.Focused = s.Focused
	u.controls = append(u.controls, c)
	return s
}

// Wheel returns the notches that the wheel has turned over a box, to the first that asks.
func (u *Context) Wheel(b ink.Box) (notches ink.Pt) {
	if u.layer.live && b.Meet(u.view).Holds(u.Pointer) {
		notches, u.wheel = u.wheel, ink.Pt{}
	}
	return notches
}

// Ring outlines a control that keys have focused.
func (u *Context) Ring(b ink.Box, s State) {
	if s.Ringed {
		u.Loop(b.Inset(-1.5).Round(Corner+1.5), 2, ink.Flat(u.Accent))
	}
}
