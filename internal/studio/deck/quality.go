package deck

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// choice is a quality tier, and the place on a reel that was being seen when it was chosen.
type choice struct {
	tier string
	reel *reel
	at   units.Time
}

// SetQuality changes to one of the scene's tiers from the tick that is being seen, or while a player has the controls,
// from the first that is not final. The course stays as it is, and so does all the sound that has been mixed.
func (d *Deck) SetQuality(tier string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := d.follow()
	d.chosen.Store(&choice{tier, s.reel, s.position})
	d.rouse()
}

// refilm gives the show a choice, and replaces the Frames that were run ahead without it.
func (w *winder) refilm(ch *choice, c *course, r *reel) {
	at := r.start // where a seek has since arrived
	if ch.reel == r {
		at = ch.at
	}
	seen, _ := w.film.frameAt(at).Worlds()
	tick := seen.Tick
	if c.hands != nil { // too little sound is in hand to run any tick again
		tick = seen.Scene.End
	}
	again, err := w.show.SetQuality(ch.tier, tick)
	if err != nil {
		return // a tier that the scene lacks changes nothing
	}
	w.film.shots = slices.Clone(w.film.shots)
	for i, s := range w.film.shots {
		if len(again) > 0 && s.tick() >= tickOf(again[0]) && s.tick() <= tickOf(again[len(again)-1]) {
			w.film.shots[i].Frame = again[s.tick()-tickOf(again[0])]
		}
	}
	w.publish(r)
	w.deck.announce()
}
