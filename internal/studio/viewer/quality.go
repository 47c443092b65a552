package viewer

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
func (v *Viewer) switchTier(by int) {
	const arrives = 500 * time.Millisecond // presses within this add up, though the picture may not show the last yet
	if len(v.session.View.Scene.Sources()) > 0 {
		v.shell.Say("Clips keep the tier that they start with: use --quality")
		return
	}
	tiers, from := v.session.View.Scene.Tiers(), v.session.View.Frame.Effects().State.Tier()
	if time.Since(v.chosen.at) < arrives {
		from = v.chosen.tier
	}
	v.chosen = tierChoice{tiers[(slices.Index(tiers, from)+by+len(tiers))%len(tiers)], time.Now()}
	v.session.Deck.SetQuality(v.chosen.tier)
	v.shell.Say("Quality: " + v.chosen.tier)
}
