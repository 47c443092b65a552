// Package input reads the keyboard, the mouse and the gamepads into plain data, which a test can make up as well.
package input

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/v4preview/v4preview/internal/ink"
)

// Reading is all the devices during one frame.
type Reading struct {
	Now time.Time
	// Down and Pressed are keys and buttons by their places, with the names in controls.Keys.
	// One that came and went within the frame is in both.
	Down, Pressed []string
	Gone          []string // the mouse's buttons that did so
	Keys          []Key    // what was typed, in order
	Cursor        ink.Pt   // in pixels
	Wheel         ink.Pt   // in notches; up and left are positive
	Left, Right   ink.Pt   // the sticks, at most 1 long
	Dropped       []string // the paths of files let go over the window
	Unfocused     bool
}

// Key is one stroke of a key or a gamepad's button.
type Key struct {
	// Name is as the user's layout labels it: T, ?, Space, Enter, Escape, Left, PageUp, F3, Shift+Left, Ctrl+K, PadA.
	// Shift is no part of a character's name. A letter that repeats because it is held has no name.
	Name string
	Char rune // what it types, if anything
}

// Holds reports whether a key or a button is down.
func (r *Reading) Holds(name string) bool { return slices.Contains(r.Down, name) }

// Presses reports whether one has just gone down.
func (r *Reading) Presses(name string) bool { return slices.Contains(r.Pressed, name) }

// After returns the Reading with all that happened in it taken out, and only what lasts left.
func (r Reading) After() Reading {
	if len(r.Gone) > 0 {
		r.Down = slices.DeleteFunc(slices.Clone(r.Down), func(name string) bool { return slices.Contains(r.Gone, name) })
	}
	r.Pressed, r.Gone, r.Keys, r.Wheel, r.Dropped = nil, nil, nil, ink.Pt{}, nil
	return r
}

// Active reports whether anything is held, tilted, struck, turned or dropped.
func (r *Reading) Active() bool {
	return len(r.Down)+len(r.Keys)+len(r.Dropped) > 0 || [...]ink.Pt{r.Wheel, r.Left, r.Right} != [3]ink.Pt{}
}

// Label returns a Key's Name as a prompt shows it.
func Label(name string) string {
	short := map[string]string{
		"Escape": "Esc", "PageUp": "Page Up", "PageDown": "Page Down", "Left": "←", "Right": "→", "Up": "↑", "Down": "↓",
		"PadLeft": "D-pad ←", "PadRight": "D-pad →", "PadUp": "D-pad ↑", "PadDown": "D-pad ↓", "PadLS": "Click LS", "PadRS": "Click RS",
	}
	at := strings.LastIndexByte(name[:max(len(name)-1, 0)], '+') + 1
	return name[:at] + cmp.Or(short[name[at:]], strings.TrimPrefix(name[at:], "Pad"))
}
