package presentation

import "github.com/v4preview/v4preview/internal/content"

// coachPlan is the part of a theatre that gives a coach's drawing.
type coachPlan struct{}

type coachSettings struct{}

func (s *Scene) loadCoach(*content.Source) {}
