package deck

import (
	"errors"

	"github.com/v4preview/v4preview/internal/units"
)

// A device is given up after so many beats without a Fill. Beats are counted, not time, so that a program that was
// suspended does not blame the device.
const (
	beatsToOpen = 400
	beatsToLose = 100
)

// device is what is known of the sound device.
type device struct {
	quiet  int // beats since its last Fill
	opened bool
	absent bool
	warned bool
}

// Fill gives the device its next sound, as 48 kHz interleaved stereo. queued is how much it has still to play before
// that. A device that was given up is taken back.
func (d *Deck) Fill(dst []float32, queued units.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.device.absent {
		d.out = outlet{} // so that it fades in
	}
	d.device.quiet, d.device.opened, d.device.absent = 0, true, false
	d.clock.observe(queued)
	d.pour(dst)
}

func (d *Deck) pour(dst []float32) {
	d.out.eager = d.hands.on
	d.out.pour(dst, &d.reel, !d.paused && d.goal == nil)
	d.clock.poured += units.Time(len(dst) / 2)
	d.hands.allowFor(d.clock.lag())
}

// Lose gives the device up. The show goes on in silence, by the monotonic clock.
func (d *Deck) Lose(cause error) {
	d.mu.Lock()
	first := !d.device.warned
	d.device.absent, d.device.warned = true, true
	d.mu.Unlock()
	if first {
		d.warn(cause)
	}
}

// watch counts a beat against the device.
func (d *Deck) watch() {
	d.mu.Lock()
	d.device.quiet++
	state := d.device
	d.mu.Unlock()
	switch {
	case state.opened && state.quiet == beatsToLose:
		d.Lose(errors.New("the sound device was lost"))
	case !state.opened && state.quiet == beatsToOpen:
		d.Lose(errors.New("the sound device does not answer"))
	}
}

// standIn takes the sound that an absent device would have, and throws it away.
func (d *Deck) standIn() {
	const lead = 40 * units.Millisecond
	if !d.device.absent {
		return
	}
	if !d.clock.set || d.clock.lag() < -ahead {
		d.clock.observe(0) // after a stall, go on from where it was
	}
	if short := lead - d.clock.lag(); short > 0 {
		d.pour(make([]float32, 2*short))
	}
}
