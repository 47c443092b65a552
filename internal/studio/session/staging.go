package session

import (
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// staging is what has been done to the scene's theatre in the window. It outlasts a reload.
type staging struct {
	parts   []func() []yamldoc.Pair
	markers *[]presentation.Marker // nil while they are the scene's own
}

// Saves adds a part of the theatre to replays and bug bundles. part is called on the window's goroutine as one is saved,
// and returns the fields of the theatre that the user has changed, each whole.
func (s *Session) Saves(part func() []yamldoc.Pair) { s.parts = append(s.parts, part) }

// Theatre returns the fields of the scene's theatre that have been changed in the window.
func (s *Session) Theatre() (fields []yamldoc.Pair) {
	for _, part := range s.parts {
		fields = append(fields, part()...)
	}
	return append(fields, s.savedMarkers()...)
}
