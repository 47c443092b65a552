package studio

import (
	"context"
	"time"

	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/presentation"
)

// decode works through a scene's sound in the background, on one processor. The start does not wait for it, since the Deck
// decodes for itself what its first second needs. So all but the music, which would hold the Deck up for longest, is left
// until the picture is up. A scene with clips cuts into too much at once for that, and waits for its first few.
func (a *App) decode(o *opening, scene *presentation.Scene) {
	defer close(o.decoded)
	if len(scene.Sources()) > 0 {
		scene.PreloadNear(o.start)
		return
	}
	scene.PreloadInTurn(func(music bool) bool {
		if !music {
			select {
			case <-o.drawn:
			case <-o.wanted.Done():
			}
		}
		return o.wanted.Err() == nil
	})
}

// sounds reports whether enough has been decoded to start.
func (o *opening) sounds(d *deck.Deck) bool {
	select {
	case <-o.decoded:
		return true
	default:
		return !o.screen.Clips && d.Stocked()
	}
}

// ration keeps a Deck to its start until all the sound is decoded, so that no seek or player can run it dry.
func (o *opening) ration(d *deck.Deck) {
	lift := d.Ration()
	go func() {
		<-o.decoded
		lift()
	}()
}

// preloadClips decodes the sound of a scene's clips, until ctx ends: each shortly before it is heard, and all of them
// by and by, so that any can be sought at once. To decode them first would delay the start by seconds.
// When that is done it waits to be told that the playhead may have moved, which an idle window never does.
func preloadClips(ctx context.Context, d *deck.Deck, moved <-chan struct{}) {
	const stride, rest = 2 * presentation.Second, 200 * time.Millisecond
	for ahead := presentation.Time(0); ctx.Err() == nil; time.Sleep(rest) {
		view := d.View()
		if len(view.Scene.Sources()) > 0 {
			if view.Scene.PreloadNear(view.Frame.Time()); ahead < view.Scene.End.Time() {
				ahead += stride
				view.Scene.PreloadNear(ahead)
				continue
			}
		}
		select {
		case <-ctx.Done():
		case <-moved:
		}
	}
}
