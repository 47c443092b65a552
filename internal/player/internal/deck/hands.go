package deck

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	// justAhead is how far beyond the picture a show is run while it is being played: a beat, and some to spare.
	justAhead = 20 * units.Millisecond

	// spare is how much longer than it must the sound waits, so that a late beat does not break it.
	spare = 30 * units.Millisecond
)

// hands is a player at the controls. Input cannot wait for the sound device, so the picture leads the sound.
type hands struct {
	on      bool
	lead    units.Time     // of the picture over what is heard
	waiting []engine.Input // oldest first
	last    engine.Input   // given to the show
}

// Steer gives the controls to the player if need be, and plays on with an input.
func (d *Deck) Steer(in engine.Input) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.follow(); !d.hands.on {
		g := d.heading() // the seek drops all that was run ahead without the player
		d.hands, d.goal, d.paused = hands{on: true}, &g, false
		d.rouse()
	}
	d.hands.waiting = append(d.hands.waiting, in)
}

// next returns the input for a tick: the newest, except that every press and release gets a tick of its own.
func (h *hands) next() engine.Input {
	for edge := false; !edge && len(h.waiting) > 0; h.waiting = h.waiting[1:] {
		edge, h.last = !slices.Equal(h.waiting[0].Held, h.last.Held), h.waiting[0]
	}
	return h.last
}

// allowFor takes the length of sound that is on its way to the ear.
func (h *hands) allowFor(lag units.Time) {
	const most = 400 * units.Millisecond // past this a stall is to blame, and not the device
	if h.on {
		h.lead = min(max(h.lead, lag+spare), most)
	}
}
