package presentation

import "github.com/v4preview/v4preview/internal/content"

// SCAFFOLD: all of this file.

// finishContent is a Scene's part of grades, titles and the property tracks.
type finishContent struct{}

// finishWork is a moment's. It is a plain value.
type finishWork struct{}

func (s *Scene) loadFinishing(*content.Source) {}

func (m *moment) stepFinishing() {}

func finishValues() []value { return nil }
