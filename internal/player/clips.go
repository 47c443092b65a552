package player

import (
	"context"
	"time"
)

// preloadClips decodes the sound of a scene's clips shortly before each is heard, until ctx ends. To decode it all
// first would delay the start by seconds.
func (w *window) preloadClips(ctx context.Context) {
	if len(w.scene.Sources()) == 0 {
		return
	}
	for beat := time.Tick(200 * time.Millisecond); ; {
		select {
		case <-ctx.Done():
			return
		case <-beat:
			w.scene.PreloadNear(w.deck.View().Frame.Time())
		}
	}
}
