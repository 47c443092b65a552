// Package settings is the screen that changes the settings of the user.
package settings

import "github.com/v4preview/v4preview/internal/studio/shell"

// Open puts it on the stack.
func Open(*shell.Shell) {}
