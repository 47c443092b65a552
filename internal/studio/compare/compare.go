// Package compare shows one moment side by side under two conditions.
package compare

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/easel"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Compare stands in for the picture while it is Active.
type Compare struct{}

// New returns that of the open scene.
func New(*shell.Shell) *Compare { return &Compare{} }

// Active reports whether it is on.
func (*Compare) Active() bool { return false }

// Toggle switches it.
func (*Compare) Toggle() {}

// Run covers a room with two pictures and their controls. own is the picture that would be there, with no Area.
func (*Compare) Run(u *ui.Context, room ink.Box, own easel.Picture) {}
