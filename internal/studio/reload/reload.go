// Package reload loads a scene again whenever one of its files is saved.
package reload

import (
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
)

// Watch keeps the open scene to its files, until that is closed.
type Watch struct{ shell *shell.Shell }

// New starts one.
func New(sh *shell.Shell) *Watch {
	w := &Watch{sh}
	sh.Session.Keeper = w
	return w
}

// Load implements session.Keeper.
func (*Watch) Load(func(*session.Order)) {}

// Wake implements session.Keeper.
func (w *Watch) Wake() { w.shell.Post(func() {}) }

// Run shows what is wrong with the files, if anything, over the room of the picture.
func (*Watch) Run(*ui.Context, ink.Box) {}

// Commands lists its keys.
func (*Watch) Commands() []shell.Command { return nil }
