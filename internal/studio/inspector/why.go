// Package inspector holds the panels that explain a scene.
package inspector

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Why is a tab of the inspector.
type Why struct{}

// NewWhy returns that of the open scene.
func NewWhy(*shell.Shell) *Why { return &Why{} }

// Run implements shell.Panel.
func (*Why) Run(*ui.Context, ink.Box) {}
