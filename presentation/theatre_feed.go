package presentation

import "github.com/v4preview/v4preview/internal/content"

// feedPlan is the part of a theatre that gives the cameras that it is watched through.
type feedPlan struct{}

type feedSettings struct{}

func (s *Scene) loadFeeds(*content.Source) {}
