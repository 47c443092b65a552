// Package feed takes script steps from a running game.
package feed

import (
	"io"

	"github.com/v4preview/v4preview/internal/studio/shell"
)

// Follow reads JSON Lines into whichever scene is open, in the background, until they end or the window closes.
func Follow(*shell.Shell, io.Reader) {}
