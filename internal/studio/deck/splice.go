package deck

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const (
	// spliceGuard is how far ahead of the device a reel is cut.
	spliceGuard = 30 * units.Millisecond

	// preroll is how much is mixed again before a cut, so that reverb is already sounding there. It reaches back to the ear.
	preroll = 350 * units.Millisecond
)

// alter takes up a course with the same goal as the last. If that changes the sound and much is in hand, it is taken back.
func (w *winder) alter(c *course, r *reel) {
	was, swap := w.wound, w.lastSwap(c)
	amended := c.latest != w.made
	differs := amended || c.rate != was.rate || c.looped() != was.looped() || (c.hands != nil && was.hands == nil)
	enough := attentiveLead + spliceGuard
	if c.hands != nil {
		enough = spliceGuard + fade
	}
	switch {
	case swap != nil && r.ready() < restocked && !w.film.whole: // to play while the new show finds its place
		w.wind(r)
		return
	case swap != nil || (differs && r.ready() > enough && was.hands == nil):
		w.splice(r, swap)
		w.publish(r)
	}
	w.wound, w.loop = c, c.looped()
	if w.follow(c.latest); differs {
		w.shoot()
		w.publish(r)
		w.deck.announce()
	}
}

// splice takes back the sound that the device is not about to take, and brings the show, or another in its place, to where
// that began. The device plays on meanwhile, so the place is chosen again until the show has caught up with it.
func (w *winder) splice(r *reel, swap *change) {
	const tries = 4 // before it settles for the end of the reel
	var moved units.Time
	var frames []presentation.Frame
	if swap != nil {
		seen := w.film.frameAt(min(r.taken(), w.film.end))
		w.follow(swap)
		(&seeker{show: w.show}).toLike(seen)
		moved = w.show.Time() - seen.Time()
	}
	for try, end := 0, r.written(); ; try++ {
		at := min(r.taken()+spliceGuard, end-min(fade, r.ready()))
		if try == tries {
			at = end
		}
		place := w.film.placeAt(at)
		old := w.film.shots[w.film.shotIndex(units.Time(place))]
		frames = w.cue(units.Time(place)-old.shift+moved, frames)
		if (at < end && at < r.taken()+2*fade && try < tries-1) || !r.sound.retract(int64(at-r.start)) {
			continue
		}
		w.tail = nil
		for t := at; t < min(at+fade, end); t++ {
			w.tail = append(w.tail, *r.sound.slot(int64(t - r.start)))
		}
		w.film.legs = slices.Clip(w.film.legs[:w.film.legIndex(at)+1])
		w.capstan.place, w.capstan.rate = place, w.film.legs[len(w.film.legs)-1].rate
		w.from, w.shift = units.Time(place)-units.Time(len(w.sound)), units.Time(place)-w.show.Time()
		break
	}
	w.capstan.silentUntil = 0
	if swap != nil { // the new show is seen at once
		w.film.shots = nil
		for _, f := range frames {
			w.film.add(shotOf(f, w.shift))
		}
		return
	}
	old := w.film.shots[w.film.shotIndex(w.end())]
	w.film.add(shot{w.show.Frame(), old.from, w.shift})
}

// cue plays the show unheard up to a show time, from shortly before it, or from where the last cue ended if that is near.
// It returns the Frames of that.
func (w *winder) cue(to units.Time, frames []presentation.Frame) []presentation.Frame {
	if at := w.show.Time(); frames == nil || at > to || at < to-preroll {
		w.show.SeekUnless(to-preroll, nil)
		w.sound, frames = w.sound[:0], []presentation.Frame{w.show.Frame()}
	}
	for w.show.Time() < to && !w.show.Ended() {
		w.sound = w.read(w.sound, min(w.show.Time()+sip, to))
		if f := w.show.Frame(); tickOf(f) != tickOf(frames[len(frames)-1]) {
			frames = append(frames, f)
		}
	}
	return frames
}
