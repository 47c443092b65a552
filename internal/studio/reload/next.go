package reload

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/session"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/render"
)

// draftAfter is how long a scene is run toward the playhead before a draft is made to show meanwhile.
const draftAfter = 25 * time.Millisecond

// Next is a Version that is ready to take another's place.
type Next struct {
	session.Version
	Show  *presentation.Show // at the playhead, unless there is a Draft
	Draft *presentation.Show // at the playhead, to stand in until Show has caught up; or nil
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
	began, abandon := time.Now(), func() bool { return ctx.Err() != nil }
	slow := func() bool { return abandon() || time.Since(began) > draftAfter }
	if !n.Show.SeekUnless(seen.Frame.Time(), slow) && !abandon() && n.Renderer == last.Renderer {
		if draft := n.Scene.Draft(seen.Scene, seen.Frame); draft != nil {
			n.Draft = presentation.NewShow(draft)
		}
	}
	show := cmp.Or(n.Draft, n.Show)
	if show.SeekUnless(seen.Frame.Time(), abandon) && n.Renderer != last.Renderer {
		n.Renderer.Bake(show.Frame(), picture)
	}
	select {
	case <-preloaded:
		show.SeekUnless(view().Frame.Time(), abandon)
	case <-ctx.Done():
	}
	return n, ctx.Err()
}

// catchUp runs a show to the playhead, and again to where that has gone meanwhile. It reports false if ctx ended first.
func catchUp(ctx context.Context, show *presentation.Show, view func() deck.View) bool {
	abandon := func() bool {
		runtime.Gosched() // or it could keep a core from the sound for 10 ms at a time
		return ctx.Err() != nil
	}
	for range 2 {
		show.SeekUnless(view().Frame.Time(), abandon)
	}
	return ctx.Err() == nil
}
