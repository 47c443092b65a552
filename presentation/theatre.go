package presentation

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// theatrePlan is a scene's theatre field: how it is watched. Nothing in it reaches the world.
type theatrePlan struct {
	yamldoc.Origin
	feedPlan
	markerPlan
	coachPlan
	ghostPlan
	spectatorPlan
}

// theatreSettings are the Settings that turn parts of the theatre on for any scene.
type theatreSettings struct {
	feedSettings
	coachSettings
	ghostSettings
	spectatorSettings
}

// loadTheatre reads the scene's theatre field, once its settings and its take are known.
func (s *Scene) loadTheatre(src *content.Source, o Options, within lineage) {
	if s.Theatre != nil {
		src.Decode(s.Theatre, "theatre", &s.theatre)
	}
	s.loadFeeds(src)
	s.loadMarkers(src)
	s.loadCoach(src)
	s.loadGhost(src, o.Ghost, within)
	s.loadSpectator(src)
}
