// Package mixdesk is the mixer panel.
package mixdesk

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Desk is a tab of the inspector.
type Desk struct{}

// New returns that of the open scene.
func New(*shell.Shell) *Desk { return &Desk{} }

// Run implements shell.Panel.
func (*Desk) Run(*ui.Context, ink.Box) {}
