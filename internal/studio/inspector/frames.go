package inspector

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Frames is a tab of the inspector.
type Frames struct{}

// NewFrames returns that of the open scene.
func NewFrames(*shell.Shell) *Frames { return &Frames{} }

// Run implements shell.Panel.
func (*Frames) Run(*ui.Context, ink.Box) {}
