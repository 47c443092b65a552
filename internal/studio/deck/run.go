package deck

import (
	"context"
	"time"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	// ahead is how far the script is run beyond what the device has taken. It rides out a stall of the show, and
	// feeds the picture while a lost device is waited for. A seek drops it, so it delays nothing.
	ahead = 1050 * units.Millisecond

	// attentiveLead stands for that while the Deck is attentive, and fastLead is the least at a rate above 1.
	attentiveLead = 45 * units.Millisecond
	fastLead      = 130 * units.Millisecond

	// beat is how often Run tops up the reel and looks at the device.
	beat = 10 * time.Millisecond

	// sip is how much sound is read at a time. It is less than the mixer looks ahead, so the last Frame read of a tick
	// is one whose next tick is final.
	sip = units.Millisecond

	// behind is how long a Frame is kept once it has been heard, in case the window is pausing on it.
	behind = 100 * units.Millisecond

	// linger is how long a paused show is not run ahead after a seek, since another seek is likely.
	linger = 100 * units.Millisecond
)

// winder is what Run works with.
type winder struct {
	deck *Deck
	tape
	capstan *capstan

	wound      *course    // that the end of the reel was wound for
	made       *change    // the last that has been
	tail       []stereo   // what a splice took back, which the new sound fades in over
	out        []stereo   // scratch
	lingersTo  units.Time // on the Deck's clock
	unheralded bool       // a paused show has been run on, which meters show
	restBeats  int
}

// Run owns the show until ctx ends.
func (d *Deck) Run(ctx context.Context) {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	w, scratch := d.winder, make([]float32, 2*sip)
	for ctx.Err() == nil {
		c, r := d.course.Load(), d.reel.Load()
		if !d.resting(c, r) || w.loads(c) {
			w.stir(ticker)
		}
		switch d.standIn(scratch); {
		case r.goal != c.goal && (r.ready() >= fade || r.written() == r.start || r.film.Load().whole):
			w.seek(ctx, c)
		case r.goal != c.goal: // the reel needs enough to fade out with
			w.wind(r)
		case c != w.wound:
			w.alter(c, r)
		case d.chosen.Load() != nil:
			w.refilm(d.chosen.Swap(nil), c, r)
		case w.hungry(c, r):
			if c.hands != nil {
				c.hands.steer(w.show)
			}
			w.wind(r)
			w.unheralded = c.paused
		default:
			if nudge(d.device.stocked); w.unheralded {
				w.unheralded = false
				d.announce()
			}
			if d.device.asleep.Load() && d.now() < w.lingersTo {
				ticker.Reset(beat) // until doze stops it again
			}
			select {
			case <-ctx.Done():
			case <-d.wake:
			case <-ticker.C:
				d.watch()
				w.doze(ticker)
			}
		}
	}
}

// lead returns how much sound should be in hand while the script plays.
func (w *winder) lead(c *course) units.Time {
	switch {
	case c.rate > 1:
		return max(units.Time(float64(w.film.foresight())/c.rate), fastLead)
	case w.deck.attentive() && !c.paused:
		return attentiveLead
	}
	return w.film.foresight()
}

// hungry reports whether the reel needs more. A steered show is run only when the device has room for it, so that
// each tick gets the newest input there can be; or when the picture is about to run out, because the device has gone.
func (w *winder) hungry(c *course, r *reel) bool {
	d := w.deck
	switch {
	case w.film.whole || r.ready() >= w.film.foresight() || d.withholds(r):
		return false
	case c.paused && (d.now() < w.lingersTo || (r.written() == r.start && w.beyondLoop())):
		return false
	case c.hands == nil && r.ready() < w.lead(c):
		return true
	}
	return r.written() <= max(r.taken(), units.Time(r.wanted.Load()), d.heard(r)+units.TickLength)+briefFade && !c.paused
}

func (w *winder) beyondLoop() bool {
	return w.looping() && (w.show.Time() >= w.loop.To || w.show.Ended())
}

// wind adds a little of the show to a reel.
func (w *winder) wind(r *reel) {
	began, place := w.deck.now(), w.capstan.place
	rate := w.capstan.steer(w.wound.rate)
	if rate != w.film.legs[len(w.film.legs)-1].rate {
		w.film.legs, w.changed = append(w.film.legs, leg{r.written(), place, rate}), true
	}
	w.out = w.capstan.draw(w.out[:0], &w.tape, rate)
	for len(w.out) < min(len(w.tail), int(sip)) { // the new show has ended
		w.out = append(w.out, stereo{})
	}
	for i := 0; i < len(w.out) && len(w.tail) > 0; i, w.tail = i+1, w.tail[1:] {
		w.out[i] = w.out[i].toward(w.tail[0], float32(len(w.tail))/float32(fade))
	}
	if r.sound.slots == nil {
		r.sound.slots = make([]stereo, reelRoom)
	}
	r.sound.push(w.out...)
	if w.changed || w.finished() {
		if c := w.deck.course.Load(); !c.paused && c.goal == r.goal {
			w.film.forget(min(w.deck.heard(r), r.written()) - behind)
		}
		w.publish(r)
	}
	w.capstan.spend(w.deck.now()-began, r.ready())
}

// finished reports whether the last of the sound has been wound.
func (w *winder) finished() bool {
	return w.ended() && w.capstan.place >= float64(w.end()) && len(w.tail) == 0
}

// print returns a copy of the film as it now is.
func (w *winder) print() *film {
	w.film.end, w.film.scene, w.film.whole = w.film.timeOf(w.seenUntil()), w.show.Scene(), w.finished()
	w.changed = false
	return new(w.film)
}

func (w *winder) publish(r *reel) { r.film.Store(w.print()) }
