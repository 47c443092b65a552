package deck

import (
	"context"
	"time"
)

// beatsToSleep is how long the Deck rests before it sleeps.
const beatsToSleep = 200

// resting reports whether there is nothing to hear.
func (d *Deck) resting(c *course, r *reel) bool {
	f := r.film.Load()
	return d.device.grains.len() == 0 && (c.paused || (r.goal == c.goal && f.whole && d.heard(r) >= f.end+ringOut))
}

// doze counts a beat of rest. After enough of them it stops the beat and the device, and Run works only when it is roused.
func (w *winder) doze(ticker *time.Ticker) {
	d, v := w.deck, &w.deck.device
	if w.restBeats++; w.restBeats < beatsToSleep || d.now() < w.lingersTo || !v.turn.TryLock() {
		return
	}
	defer v.turn.Unlock()
	ticker.Stop()
	v.asleep.Store(true)
	if r := d.reel.Load(); !w.film.whole || d.heard(r) < w.film.end {
		r.origin.Store(int64(unheard)) // or the picture would leap by the length of the sleep
	}
	if v.absent.Load() {
		v.clock.set = false
	}
	nudge(v.stirred)
}

// stir ends a rest, or a sleep.
func (w *winder) stir(ticker *time.Ticker) {
	w.restBeats = 0
	if v := &w.deck.device; v.asleep.Swap(false) {
		v.quiet.Store(0)
		ticker.Reset(beat)
		nudge(v.stirred)
	}
}

// Sleep suspends the device whenever the Deck has had nothing to play for a while, and resumes it when it has, until
// either fails or ctx ends. Give it a goroutine of its own; a device that cannot be suspended is fed silence.
func (f *Feed) Sleep(ctx context.Context, suspend, resume func() error) {
	v, suspended := &f.deck.device, false
	for err := error(nil); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-v.stirred:
		}
		switch asleep := v.asleep.Load(); {
		case asleep && !suspended:
			err, suspended = suspend(), true
		case !asleep && suspended:
			v.woken.Store(true)
			err, suspended = resume(), false
		}
	}
}
