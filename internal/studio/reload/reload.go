// Package reload loads a scene again whenever one of its files is saved.
package reload

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Watch keeps the open scene to its files, until that is closed.
type Watch struct{}

// New starts one.
func New(*shell.Shell) *Watch { return &Watch{} }

// Run shows what is wrong with the files, if anything, over the room of the picture.
func (*Watch) Run(*ui.Context, ink.Box) {}

// Commands lists its keys.
func (*Watch) Commands() []shell.Command { return nil }
