package presentation

import "github.com/v4preview/v4preview/internal/content"

// ghostPlan is the part of a theatre that gives a ghost to race.
type ghostPlan struct{}

type ghostSettings struct{}

func (s *Scene) loadGhost(*content.Source, lineage) {}

// ghostHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) ghostHUDs() []string { return nil }
