package presentation

import (
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/presentation/vfx"
)

// auraContent is the auras of a Scene.
type auraContent struct{}

// auraState is a moment's auras. Its slices are replaced, never written to.
type auraState struct{}

func (s *Scene) loadAuras(*content.Source) {}

// appendAuras appends the flourishes of this tick's auras.
func (m *moment) appendAuras(worn []vfx.Request) []vfx.Request { return worn }
