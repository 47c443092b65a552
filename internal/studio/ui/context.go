// Package ui is the studio's toolkit: controls that work by mouse, keyboard and gamepad, drawn with ink.
//
// It is immediate: a screen is a function that draws its controls and acts on what they return, once in each pass.
// A pass sees one key at most. Lengths are in units, which are pixels in a window of 1280x720. Nothing here needs a
// display but Lay.
package ui

import (
	"image"
	"math"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// Context is the state of the controls from one pass to the next. The window's goroutine owns it.
type Context struct {
	*ink.Canvas
	Theme
	Screen  ink.Box       // the whole window
	In      input.Reading // of this pass; use Live before acting on it directly
	Pointer ink.Pt        // in units
	Zoom    float32       // the user's choice of size for everything; 0 means 1

	pointing
	focusing
	layer    layer
	scope    id
	view     ink.Box   // what the clip leaves in sight
	controls []Control // of this pass so far
	known    []Control // of the last
	tip      tooltip
	wake     time.Time
	wrapped  map[wrapKey][]string
	passes   int
	stirred  int // the last pass that may show something new of the user's doing
}

// New returns a Context with nothing focused.
func New() (*Context, error) {
	canvas, err := ink.New()
	return &Context{Canvas: canvas, Theme: studioTheme(), focusing: focusing{of: map[id]id{}, at: map[id]ink.Pt{}}, wrapped: map[wrapKey][]string{}}, err
}

// scaleFor returns the pixels in a unit. A large window gains some room as well as some size, and keeps to quarters so
// that lines stay sharp. Whatever the zoom, a screen has at least the room that it has at 1280x720, less a tenth.
func scaleFor(size image.Point, zoom float32) float32 {
	fit := min(float32(size.X)/1280, float32(size.Y)/720)
	scale := min(fit, float32(math.Floor(float64(1+(fit-1)*0.75)*4))/4)
	if zoom > 0 {
		scale = min(scale*zoom, fit/0.9)
	}
	return max(scale, 0.05)
}

// Pass runs the screens once, with the first key of a Reading. It reports whether they look different from when they were last laid.
func (u *Context) Pass(in input.Reading, size image.Point, screens func()) (changed bool) {
	return u.Gather(image.Rectangle{Max: size}, func() {
		u.Scale = scaleFor(size, u.Zoom)
		u.Screen = ink.B(0, 0, float32(size.X)/u.Scale, float32(size.Y)/u.Scale)
		if u.passes++; in.Active() || u.In.Active() || u.moved || in.Cursor != u.cursor {
			u.stirred = u.passes
		}
		u.In, u.view, u.wake = in, u.Screen, time.Time{}
		u.beginPointing()
		u.beginKeys()
		screens()
		u.endKeys()
		u.drawTip()
		u.known, u.controls = u.controls, u.known[:0]
	})
}

// Passes counts them, this one included.
func (u *Context) Passes() int { return u.passes }

// WakeIn asks for another pass by a time from now, though nothing else happens. Whatever animates must call it.
func (u *Context) WakeIn(d time.Duration) {
	if at := u.In.Now.Add(d); u.wake.IsZero() || at.Before(u.wake) {
		u.wake = at
	}
}

// Due returns when the last pass asked for another, or zero.
func (u *Context) Due() time.Time { return u.wake }

// Manner is how a layer takes the keys.
type Manner int

const (
	// Menu always has a control focused, which the arrow keys move from.
	Menu Manner = iota
	// Desk keeps those keys for its own commands until a control is focused: by Enter, or a click in a Field.
	Desk
)

type layer struct {
	id     id
	manner Manner
	live   bool
}

// Layer runs a screen over those before it. Only a live one gets input, and each remembers its own focus by name.
func (u *Context) Layer(name string, manner Manner, live bool, screen func()) {
	u.layer = layer{id(0).with(name), manner, live}
	u.scope = u.layer.id
	if live {
		u.routeKey()
	}
	screen()
	u.Flush()
	u.layer.live = false
}

// Live reports whether the layer that is running gets input.
func (u *Context) Live() bool { return u.layer.live }

// Scope runs controls whose labels need only differ from each other's.
func (u *Context) Scope(name string, controls func()) {
	outer := u.scope
	u.scope = outer.with(name)
	controls()
	u.scope = outer
}

// Clip keeps what is drawn, and where it can be pointed at, within a box.
func (u *Context) Clip(b ink.Box, draw func()) {
	outer := u.view
	u.view = outer.Meet(b)
	u.Canvas.Clip(b, draw)
	u.view = outer
}

// id tells a control from the others, by its label and those of its scopes.
type id uint64

func (i id) with(name string) id {
	i = (i ^ 0xcbf29ce484222325) * 0x100000001b3
	for at := range len(name) {
		i = (i ^ id(name[at])) * 0x100000001b3
	}
	return i
}
