package deck

import "github.com/v4preview/v4preview/internal/units"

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
func (d *Deck) refilm(ch *choice, c *course, r *reel) {
	old, at := r.film.Load(), r.start // where a seek has since arrived
	if ch.reel == r {
		at = ch.at
	}
	seen, _ := old.frameAt(at).Worlds()
	tick := seen.Tick
	if c.hands != nil { // too little sound is in hand to run any tick again
		tick = seen.Scene.End
	}
	again, err := d.show.SetQuality(ch.tier, tick)
	if err != nil {
		return // a tier that the scene lacks changes nothing
	}
	frames := old.frames
	if len(again) > 0 {
		frames = append(old.leadingTo(again[0], 0), again[1:]...)
	}
	r.film.Store(d.filmOf(frames))
}
