package reload

import (
	"context"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// Next is a Version that is ready to take another's place.
type Next struct {
	session.Version
	Show  *presentation.Show // at the playhead
	Files *yamldoc.Ledger    // even if it could not be made

	dropped []error // from the last Version's input
}

// Make loads the Version after another, and does all that would hold up the window or the sound if it were left for later.
// view tells where the playhead is. Any goroutine may call it, and it gives up when ctx ends.
func Make(ctx context.Context, last session.Version, o session.Order, view func() deck.View, picture render.Options) (n Next, err error) {
	if n.Scene, n.Files, err = last.Scene.Reload(o.Name, o.Options); err != nil {
		return n, err
	}
	if n.Renderer, err = last.Renderer.For(n.Scene); err != nil {
		return n, err
	}
	seen, preloaded := view(), make(chan struct{})
	go func(scene *presentation.Scene) {
		scene.PreloadNear(seen.Frame.Time())
		close(preloaded)
	}(n.Scene)
	carried, dropped := n.Scene.Carrying(seen.Scene)
	n.Show, n.dropped = presentation.NewShow(carried), dropped
	abandon := func() bool { return ctx.Err() != nil }
	if n.Show.SeekUnless(seen.Frame.Time(), abandon) && n.Renderer != last.Renderer {
		n.Renderer.Bake(n.Show.Frame(), picture)
	}
	select {
	case <-preloaded:
		n.Show.SeekUnless(view().Frame.Time(), abandon)
	case <-ctx.Done():
	}
	return n, ctx.Err()
}
