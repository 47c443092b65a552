package deck

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/units"
)

// A device is given up after so many beats without a Fill. Beats are counted, not time, so that a program that was
// suspended does not blame the device.
const (
	beatsToOpen = 400
	beatsToLose = 85
)

// device is the Deck's end of the stream.
type device struct {
	quiet                  atomic.Int64 // beats since its last Fill
	gaps                   atomic.Int64 // times that it ran dry
	opened, absent, warned atomic.Bool
	stocked                chan struct{} // tells a Feed that Run has done what there was to do
	grains                 ring[stereo]  // the sound of scrubbing
	volume                 volume

	asleep, woken atomic.Bool
	stirred       chan struct{} // tells a Feed that asleep has changed

	// turn is held by whoever pours: a Feed, or Run in place of an absent device. Neither ever waits for it.
	turn  sync.Mutex
	out   outlet
	clock clock
}

// Underruns counts the breaks in the sound. Those that fall in a pause, or after the end, are not counted.
type Underruns struct {
	Show   int // the show was late, so the sound faded out and waited for it
	Device int // the device was served late, and ran dry
}

// Underruns returns the counts so far.
func (d *Deck) Underruns() Underruns {
	return Underruns{Show: int(d.device.out.stops.Load()), Device: int(d.device.gaps.Load())}
}

// pour moves the stream on, and returns by how much. The caller has the turn.
func (d *Deck) pour(dst []float32, patient bool) units.Time {
	v, c, live := &d.device, d.course.Load(), d.reel.Load()
	frames := v.out.pour(dst, live, c, d.needs(c, live), patient)
	v.addGrains(dst[:2*frames])
	v.volume.apply(dst[:2*frames])
	v.clock.poured += frames
	if r := v.out.reel; r != nil && (!c.paused || !v.asleep.Load()) {
		r.origin.Store(int64(r.taken() - v.clock.lag(0)))
	}
	if frames < units.Time(len(dst)/2) {
		d.rouse()
	}
	return frames
}

// needs returns how much sound must be in hand for the outlet to start.
func (d *Deck) needs(c *course, r *reel) units.Time {
	switch {
	case c.hands != nil:
		return briefFade
	case c.rate > 1:
		return fastLead / 2
	case d.attentive():
		return attentiveLead / 2
	case r.taken() == r.start:
		return Primed
	}
	return restocked
}

// Lose gives the device up. The show goes on in silence, by the monotonic clock.
func (d *Deck) Lose(cause error) {
	if d.device.absent.Store(true); !d.device.warned.Swap(true) {
		d.warn(cause)
	}
}

// watch counts a beat against the device.
func (d *Deck) watch() {
	if d.device.asleep.Load() {
		return
	}
	switch quiet, opened := d.device.quiet.Add(1), d.device.opened.Load(); {
	case opened && quiet == beatsToLose:
		d.Lose(errors.New("the sound device was lost"))
	case !opened && quiet == beatsToOpen:
		d.Lose(errors.New("the sound device does not answer"))
	}
}

// standIn takes the sound that an absent device would have, a scratch's worth at a time, and throws it away.
func (d *Deck) standIn(scratch []float32) {
	const lead = 40 * units.Millisecond
	v, now := &d.device, d.now()
	if !v.absent.Load() || v.asleep.Load() || !v.turn.TryLock() {
		return
	}
	defer v.turn.Unlock()
	if !v.clock.set || v.clock.lag(now) < -ahead {
		v.clock.observe(now, 0) // after a stall, go on from where it was
	}
	for v.clock.lag(now) < lead {
		if d.pour(scratch, true) == 0 {
			return
		}
	}
}
