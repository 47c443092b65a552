package session

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// Markers returns the user's, sorted by frame: the scene's own, until they are changed. They must not be written to.
func (s *Session) Markers() []presentation.Marker {
	if s.markers == nil {
		return s.View.Scene.Markers()
	}
	return *s.markers
}

// SetMarkers replaces them.
func (s *Session) SetMarkers(all []presentation.Marker) { s.markers = &all }

func (s *Session) savedMarkers() []yamldoc.Pair {
	if s.markers == nil {
		return nil
	}
	list := yamldoc.ListOf()
	for _, m := range *s.markers {
		list.Items = append(list.Items, yamldoc.MapOf(yamldoc.Word(fmt.Sprint(m.Tick, "t")).As("at"), yamldoc.Word(m.Name).As("name")))
	}
	return []yamldoc.Pair{list.As("markers")}
}
