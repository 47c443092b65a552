package inspector

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Values is a tab of the inspector.
type Values struct{}

// NewValues returns that of the open scene.
func NewValues(*shell.Shell) *Values { return &Values{} }

// Run implements shell.Panel.
func (*Values) Run(*ui.Context, ink.Box) {}
