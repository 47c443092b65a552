// Package overlay draws what the engine knows of a world over its picture.
package overlay

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Overlays is those that are on, and the tab of the inspector that switches them.
type Overlays struct {
	Budget bool // the budget setting of the scene is reversed
}

// New returns those of the open scene.
func New(*shell.Shell) *Overlays { return &Overlays{} }

// Run implements shell.Panel.
func (*Overlays) Run(*ui.Context, ink.Box) {}

// Draw draws them over the picture in a frame.
func (*Overlays) Draw(*ui.Context, ink.Box) {}

// Commands lists their keys.
func (*Overlays) Commands() []shell.Command { return nil }
