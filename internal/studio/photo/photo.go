// Package photo is photo mode.
package photo

import "github.com/v4preview/v4preview/internal/studio/shell"

// Open puts it in the place of the viewer, until it is left.
func Open(*shell.Shell) {}
