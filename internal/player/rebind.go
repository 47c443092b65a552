package player

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/v4preview/v4preview/hud/paint"
	"github.com/v4preview/v4preview/internal/controls"
)

// rebinder is the panel that lists the controls and changes their keys.
type rebinder struct {
	saved *controls.Saved
	file  string // "" if the user's file must be left alone
	state rebinding
}

// rebinding is what the panel shows.
type rebinding struct {
	open, listening bool
	row, changes    int
}

// load reads the user's keys. If they cannot be read, it keeps the file as it is and goes on without them.
func (r *rebinder) load() error {
	r.saved = &controls.Saved{}
	folder, err := os.UserConfigDir()
	if err != nil {
		return nil // there is nowhere to keep any
	}
	name := filepath.Join(folder, "v4preview", "keys.yaml")
	saved, err := controls.ReadSaved(name)
	if err == nil {
		r.saved, r.file = saved, name
	}
	return err
}

// scheme returns the controls in use as the user has changed them.
func (w *window) scheme() *controls.Scheme { return w.cockpit.rebinder.saved.Over(w.cockpit.scheme) }

// toggleRebinder opens the panel, pausing the show, or closes it.
func (w *window) toggleRebinder() {
	r, scheme := &w.cockpit.rebinder, w.deck.View().Frame.Controls()
	if !r.state.open && (scheme == nil || len(scheme.Bindings) == 0) {
		w.overlay.say("The cell " + w.scene.CellID + " names no controls")
		return
	}
	if r.state.open, r.state.listening, w.overlay.help = !r.state.open, false, false; r.state.open {
		w.cockpit.scheme, r.state.row = scheme, min(r.state.row, len(scheme.Bindings)-1)
		w.handBack()
		w.deck.Pause()
	}
}

// rebind works the open panel.
func (w *window) rebind(pressed []string) {
	r, scheme := &w.cockpit.rebinder, w.cockpit.scheme
	s, rows := &r.state, len(scheme.Bindings)
	either := func(key, button string) bool {
		return slices.Contains(pressed, key) || slices.Contains(pressed, button)
	}
	switch {
	case len(pressed) == 0:
	case s.listening:
		r.saved.Bind(scheme, scheme.Bindings[s.row].Name, pressed[0])
		w.keepKeys()
	case either("Up", "PadUp"):
		s.row = (s.row + rows - 1) % rows
	case either("Down", "PadDown"):
		s.row = (s.row + 1) % rows
	case either("Enter", "PadA"):
		s.listening = true
	case either("Backspace", "PadY"):
		r.saved.Forget(scheme)
		w.keepKeys()
	}
}

func (w *window) keepKeys() {
	r := &w.cockpit.rebinder
	r.state.listening, r.state.changes = false, r.state.changes+1
	if r.file == "" {
		w.overlay.say("The keys are changed until the window closes")
	} else if err := r.saved.Write(r.file); err != nil {
		fmt.Fprintln(w.options.Warnings, "v4preview: warning:", err)
		w.overlay.say("The keys are changed, but could not be saved")
	}
}

func (w *window) rebinderPanel(s rebinding) *paint.Panel {
	p := &paint.Panel{Title: "CONTROLS", Keys: chart(w.scheme()), Chosen: s.row + 1, Footer: "Up, Down: choose    Enter: change    Backspace: reset all    Esc: close"}
	if s.listening {
		p.Keys[s.row].Keys, p.Footer = "?", "Press a key, a mouse button or a gamepad button    Esc: leave it as it is"
	}
	return p
}
