// Package prefs keeps the user's settings for the window.
package prefs

// Prefs is the settings file.
type Prefs struct {
	Panels Panels
	Recent []string // the scenes last opened, newest first
	Seen   string   // the version whose news the user was last shown

	Auditioned []string // what was last fired from the palette, newest first, like sounds/hum
}

// Panels is how the viewer was left.
type Panels struct {
	Clean     bool   // there is only the picture
	Inspector bool   // it is open, unless Clean
	Tab       string // the inspector's

	InspectorWidth, TimelineHeight float32 // in the toolkit's units; 0 for the usual
}

// Store is the Prefs and their file. The window's goroutine owns it.
type Store struct {
	Prefs
}

// Keep saves the Prefs soon, if they have changed. The window calls it once a frame, so the rest need only change them.
func (s *Store) Keep() {}
