package player

import (
	"slices"
	"time"
)

// tierChoice is the quality tier that a key last asked for.
type tierChoice struct {
	tier string
	at   time.Time
}

// switchTier moves to the previous tier or the next, round and round.
func (w *window) switchTier(key string) {
	const arrives = 500 * time.Millisecond // presses within this add up, though the picture may not show the last yet
	if w.showsClips() {
		w.overlay.say("Clips keep the tier that they start with: use --quality")
		return
	}
	tiers, from, by := w.scene.Tiers(), w.deck.View().Frame.Effects().State.Tier(), 1
	if time.Since(w.chosen.at) < arrives {
		from = w.chosen.tier
	}
	if key == "F6" {
		by = len(tiers) - 1
	}
	w.chosen = tierChoice{tiers[(slices.Index(tiers, from)+by)%len(tiers)], time.Now()}
	w.deck.SetQuality(w.chosen.tier)
	w.overlay.say("Quality: " + w.chosen.tier)
}
