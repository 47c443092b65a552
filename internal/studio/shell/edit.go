package shell

import (
	"github.com/v4preview/v4preview/internal/studio/source"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Edit opens a place in the user's editor, and warns if it cannot.
func (s *Shell) Edit(at yamldoc.Pos) { source.Edit(at, s.Prefs.Settings().Files.Editor, s.Warn) }
