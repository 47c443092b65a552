package presentation

import "github.com/v4preview/v4preview/internal/content"

// markerPlan is the part of a theatre that gives its markers.
type markerPlan struct{}

func (s *Scene) loadMarkers(*content.Source) {}
