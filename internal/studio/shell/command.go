package shell

import "github.com/v4preview/v4preview/internal/studio/ui"

// Command is something that a key does in a workspace. The help lists them all.
type Command struct {
	Keys []string // any of which does it, by the names of input.Key; a gamepad's come last
	Does string
	Do   func() // nil for a line of help alone
}

// Obey does the command that this pass's key is for, if any.
func Obey(u *ui.Context, commands []Command) {
	for _, c := range commands {
		if c.Do != nil && u.Took(c.Keys...) {
			c.Do()
		}
	}
}
