package presentation

import "github.com/v4preview/v4preview/internal/content"

// spectatorPlan is the part of a theatre that gives a spectator's view.
type spectatorPlan struct{}

type spectatorSettings struct{}

func (s *Scene) loadSpectator(*content.Source) {}

// spectatorHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) spectatorHUDs() []string { return nil }
