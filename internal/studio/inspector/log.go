package inspector

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Log is a tab of the inspector.
type Log struct{}

// NewLog returns that of the open scene.
func NewLog(*shell.Shell) *Log { return &Log{} }

// Run implements shell.Panel.
func (*Log) Run(*ui.Context, ink.Box) {}
