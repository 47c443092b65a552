package theatre

import "github.com/v4preview/v4preview/internal/studio/shell"

// cameras is the tab that sets up the feeds.
type cameras struct{ shell *shell.Shell }

func newCameras(sh *shell.Shell) *cameras { return &cameras{shell: sh} }

func (c *cameras) run(p *page) { p.heading("FEEDS") }
