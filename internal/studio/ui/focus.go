package ui

import (
	"math"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// Move is what a key or a button means to the control that has the focus. One that it leaves moves the focus.
type Move int

// The Moves.
const (
	Up Move = iota + 1
	Down
	Left
	Right
	Next
	Previous
	Confirm
)

func moveOf(key string) Move {
	switch key {
	case "Up", "PadUp":
		return Up
	case "Down", "PadDown":
		return Down
	case "Left", "PadLeft":
		return Left
	case "Right", "PadRight":
		return Right
	case "Tab":
		return Next
	case "Shift+Tab":
		return Previous
	case "Enter", "PadA":
		return Confirm
	}
	return 0
}

// focusing is the state of the keys.
type focusing struct {
	of     map[id]id     // the focus of each layer
	at     map[id]ink.Pt // and where that last was
	taking layer         // the live one
	key    input.Key     // until it is taken
	move   Move          // likewise
	keyed  bool          // keys or a gamepad were used since the mouse was
	onPad  bool
	typing bool // a Field is focused
	reveal bool // the focus was moved by a key, and should be scrolled to
	sent   bool // it was moved in this pass, so the next must reveal it too
}

func (u *Context) focus() id { return u.of[u.taking.id] }

func (u *Context) setFocus(i id) { u.of[u.taking.id] = i }

func (u *Context) beginKeys() {
	if u.key, u.move = (input.Key{}), 0; len(u.In.Keys) > 0 {
		u.key = u.In.Keys[0]
		u.keyed, u.onPad = true, strings.HasPrefix(u.key.Name, "Pad")
	} else if u.pressed {
		u.onPad = false
	}
}

// routeKey gives the key to the focus of the live layer, if it is for that.
func (u *Context) routeKey() {
	u.taking = u.layer
	desk := u.layer.manner == Desk
	if desk && u.pressed && u.hot != u.focus() {
		u.setFocus(0)
	}
	u.typing = slices.ContainsFunc(u.known, func(c Control) bool { return c.types && c.id == u.focus() })
	switch {
	case desk && u.focus() == 0:
	case desk && u.Back():
		u.setFocus(0)
	case moveOf(u.key.Name) != 0:
		u.key, u.move = input.Key{}, moveOf(u.key.Name)
	}
}

// Took reports whether this pass's key has one of some names, and if so keeps it from everything else.
// While a Field is focused, no character is given.
func (u *Context) Took(names ...string) bool {
	if !u.layer.live || !slices.Contains(names, u.key.Name) || (u.typing && u.key.Char != 0) {
		return false
	}
	u.key = input.Key{}
	return true
}

// Swallow keeps this pass's key and click from every control that is yet to run.
func (u *Context) Swallow() { u.key, u.move, u.active = input.Key{}, 0, 0 }

// Back is Took for the keys that close things.
func (u *Context) Back() bool { return u.Took("Escape", "PadB") }

// Moved is Took for a Move. A control should ask only while it is focused.
func (u *Context) Moved(m Move) bool {
	if !u.layer.live || u.move != m {
		return false
	}
	u.move = 0
	return true
}

// Focus gives the focus to the control with a label in this scope, which may be yet to come in this pass.
func (u *Context) Focus(label string) {
	if u.layer.live {
		u.send(u.scope.with(label))
	}
}

// send moves the focus, and has it scrolled to.
func (u *Context) send(to id) {
	if to != u.focus() {
		u.setFocus(to)
		u.reveal, u.sent = true, true
		u.WakeIn(0)
	}
}

// Blur takes the focus away, which gives a Desk its keys back.
func (u *Context) Blur() { u.of[u.layer.id] = 0 }

// HasFocus reports whether any control of this layer has it.
func (u *Context) HasFocus() bool { return u.of[u.layer.id] != 0 }

// FocusIn reports whether the focus was in a box at the last pass.
func (u *Context) FocusIn(b ink.Box) bool {
	return slices.ContainsFunc(u.known, func(c Control) bool {
		return c.id == u.of[u.layer.id] && (b.Holds(c.view.Mid()) && !c.inSight() || b.Holds(c.Seen.Mid()) && c.inSight())
	})
}

func (c *Control) inSight() bool { return c.Seen.W > 0 && c.Seen.H > 0 }

// Enter focuses the first control of the last pass that lies in a box, and reports whether there was one.
func (u *Context) Enter(b ink.Box) bool {
	i := slices.IndexFunc(u.known, func(c Control) bool { return c.focusable && c.inSight() && b.Holds(c.Seen.Mid()) })
	if i >= 0 {
		u.send(u.known[i].id)
	}
	return i >= 0
}

// OnPad reports whether a gamepad was the last thing pressed, so that prompts can name its buttons.
func (u *Context) OnPad() bool { return u.onPad }

// endKeys moves the focus by a Move that no control took, and from a control that has gone to any that is in its place.
func (u *Context) endKeys() {
	from := slices.IndexFunc(u.controls, func(c Control) bool { return c.focusable && c.id == u.focus() })
	to := from
	if at, known := u.at[u.taking.id]; from < 0 && known && u.focus() != 0 {
		to = slices.IndexFunc(u.controls, func(c Control) bool { return c.focusable && c.Seen.Holds(at) })
	}
	switch {
	case from < 0 && to >= 0:
	case from < 0 && u.taking.manner == Desk:
		u.setFocus(0)
	case from < 0:
		to = slices.IndexFunc(u.controls, func(c Control) bool { return c.focusable })
	case u.move == Next:
		to = u.inOrder(from, 1)
	case u.move == Previous:
		to = u.inOrder(from, len(u.controls)-1)
	case u.move != 0 && u.move != Confirm:
		to = u.toward(from, u.move)
	}
	if to != from {
		u.send(u.controls[to].id)
	}
	if to >= 0 {
		u.at[u.taking.id] = u.controls[to].Box.Mid()
	}
	for i := range u.controls { // it may have moved since they ran
		c := &u.controls[i]
		c.Focused = c.focusable && c.id == u.focus()
	}
	u.reveal, u.sent = u.sent, false
}

func (u *Context) inOrder(i, by int) int {
	for i = (i + by) % len(u.controls); !u.controls[i].focusable; {
		i = (i + by) % len(u.controls)
	}
	return i
}

// toward returns the nearest control that lies one way from another, favouring those in line with it; or that one.
func (u *Context) toward(from int, way Move) int {
	turned := func(b ink.Box) ink.Box { // so that the way is down
		if way == Left || way == Right {
			b = ink.B(b.Y, b.X, b.H, b.W)
		}
		if way == Up || way == Left {
			b.Y = -b.Y - b.H
		}
		return b
	}
	a, best, least := turned(u.controls[from].Box), from, float32(math.MaxFloat32)
	for i, c := range u.controls {
		b := turned(c.Box)
		ahead, aside := b.Y-a.Y-a.H, max(b.X-a.X-a.W, a.X-b.X-b.W, -1)+1
		off := b.Mid().X - a.Mid().X
		cost, fellow := ahead+4*aside+max(off, -off)/100, c.view == u.controls[from].view
		if !fellow && !u.controls[from].view.Holds(c.Seen.Mid()) { // so that a view is scrolled to its end before it is left
			cost += 100
		}
		if c.focusable && (fellow || c.inSight()) && ahead > -2 && cost < least && i != from {
			best, least = i, cost
		}
	}
	return best
}
