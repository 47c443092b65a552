package player

import (
	"context"
	"time"
)

// showsClips reports whether the scene is cut from others. Nobody can take the controls of one, or work its cinematics.
func (w *window) showsClips() bool { return len(w.scene.Sources()) > 0 }

// firstHint is what the window says as it starts.
func (w *window) firstHint() string {
	if w.showsClips() {
		return "H for help"
	}
	return "Tab to take the controls, H for help"
}

// preloadClips decodes the sound of a scene's clips shortly before each is heard, until ctx ends. To decode it all
// first would delay the start by seconds.
func (w *window) preloadClips(ctx context.Context) {
	if !w.showsClips() {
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
