// Package audition is the palette that fires content into the running scene.
package audition

import "github.com/v4preview/v4preview/internal/studio/shell"

// Open puts it over the viewer.
func Open(*shell.Shell) {}
