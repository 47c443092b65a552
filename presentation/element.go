package presentation

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// elementContent is the weapon effects of a Scene.
type elementContent struct{}

// elementState is a moment's weapon effects. Its slices are replaced, never written to.
type elementState struct{}

func (s *Scene) loadElements(*content.Source) {}

// appendElements appends this tick's weapon effects.
func (m *moment) appendElements(worn []vfx.Request) []vfx.Request { return worn }
