package deck

import (
	"slices"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// hands is a player at the controls, from taking them to giving them up.
type hands struct {
	waiting ring[engine.Input]
	taps    ring[tap]

	// Only Run touches these.
	last  engine.Input // given to the show
	spent units.Tick   // the last tick that had a press or a release
}

type tap struct {
	lane  int
	heard units.Time
}

// Steer gives the controls to the player if need be, and plays on with an input, at the usual rate.
func (d *Deck) Steer(in engine.Input) {
	const backlog = 256 // of inputs, which only a show that has hung can reach
	d.mu.Lock()
	defer d.mu.Unlock()
	c := *d.course.Load()
	if c.hands != nil {
		c.hands.waiting.push(in)
		return
	}
	s := d.follow()
	if !s.seeking() && (s.paused || s.rate != 1 || d.isRationed()) {
		s.goal = s.heading() // the sound in hand is from later than the picture
	}
	h := &hands{last: engine.Input{Mode: in.Mode}, spent: -1}
	h.waiting.slots, h.taps.slots = make([]engine.Input, backlog), make([]tap, backlog)
	h.waiting.push(in)
	s.hands, s.paused, s.rate = h, false, 1
	d.course.Store(new(s.course))
	d.rouse()
}

// Steered reports whether the player has the controls.
func (d *Deck) Steered() bool { return d.course.Load().hands != nil }

// Tap stamps a press of a lane's key, made so long ago, with the show time that was then being heard.
// It does nothing unless the player has the controls.
func (d *Deck) Tap(lane int, ago time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if s := d.follow(); s.hands != nil {
		s.hands.taps.push(tap{lane, s.frame().Time() - units.FromSeconds(ago.Seconds())})
	}
}

// steer gives the show's next tick the newest input, except that every press and release gets a tick of its own.
func (h *hands) steer(show Show) {
	tick := show.Steer(h.last)
	for h.spent != tick {
		in, ok := h.waiting.pop()
		if !ok {
			break
		}
		if !slices.Equal(in.Held, h.last.Held) {
			h.spent = tick
		}
		h.last = in
	}
	show.Steer(h.last)
	for t, ok := h.taps.pop(); ok; t, ok = h.taps.pop() {
		show.Tap(t.lane, t.heard)
	}
}
