package deck

import (
	"time"

	"github.com/v4preview/v4preview/internal/units"
)

// A device that has been kept waiting asks several times in a row. Within this time that is all one underrun.
const oneUnderrun = 50 * units.Millisecond

// Feed serves a sound device that has a buffer of its own, and refills it a gulp at a time from a queue. The device
// never waits: if the queue is short, it plays silence. So the queue must hold all that the device may ask for after
// a stall, while every frame in it delays a key's sound. A Feed is for one goroutine.
type Feed struct {
	deck          *Deck
	buffer, least units.Time // the device's own, and the shallowest queue

	left       units.Time // in the queue after the last Fill
	gulp       units.Time // how much the device has lately taken at a time
	gulpedAt   units.Time
	dryAt      units.Time
	wokenUntil units.Time // the device is refilling after a sleep
	hush       units.Time // silence to make up for what it drained meanwhile, or the picture would leap to meet the sound
	margin     margin
	underruns  Underruns // that it has grown for
	timer      *time.Timer
}

// Feed returns the source for a device with a buffer of one length, and a queue before it of at least another.
func (d *Deck) Feed(buffer, queue units.Time) *Feed {
	return &Feed{deck: d, buffer: buffer, least: queue, gulp: buffer / 4, margin: margin{changed: make(chan struct{}, 1)}, timer: time.NewTimer(0)}
}

// Depth returns how much the queue should hold now.
func (f *Feed) Depth() units.Time {
	const greatestGulp = 100 * units.Millisecond
	return max(f.least, 2*min(f.gulp, greatestGulp)) + f.margin.wanted(f.deck.now(), f.deck)
}

// held returns the length of the device's own buffer.
func (f *Feed) held() units.Time { return f.buffer + units.Time(f.margin.granted.Load()) }

// Fill gives the next sound, as 48 kHz interleaved stereo, for a queue that still holds so much. It returns how many
// samples that is. If the queue is left short of its Depth, the show is mixing more: Await that, and call again.
// Fill neither allocates nor waits, and gives only numbers from -1 to 1. A device that was given up is taken back.
func (f *Feed) Fill(dst []float32, queued units.Time) int {
	v, now := &f.deck.device, f.deck.now()
	if !v.turn.TryLock() {
		return 0
	}
	defer v.turn.Unlock()
	v.quiet.Store(0)
	if returned := v.absent.Swap(false); !v.opened.Swap(true) || returned {
		v.out.level, f.gulpedAt = 0, now // so that it fades in
		v.clock.observe(now, f.held()+queued)
	} else if v.woken.Swap(false) {
		drained := min(now-f.gulpedAt, f.held()) // a short sleep leaves it nearly full
		f.gulpedAt, f.wokenUntil, f.hush, v.clock.set = now, now+settling, max(drained-f.gulp, 0), false
		v.clock.observe(now, f.held()+queued)
	} else if queued < f.left {
		f.noteGulp(now, queued)
	}
	if count := f.deck.Underruns(); count != f.underruns {
		f.underruns = count
		f.margin.grow(now)
	}
	margin := f.margin.wanted(now, f.deck)
	f.margin.ask(margin, queued >= margin+f.least/2)
	room := min(max(f.Depth()-queued, 0), units.Time(len(dst)/2))
	patient := queued > f.gulp || now-f.gulpedAt < f.gulp/2 // until the next gulp is near, and would not be met
	frames := min(f.hush, room)
	clear(dst[:2*frames])
	if f.hush, v.clock.poured = f.hush-frames, v.clock.poured+frames; f.hush == 0 {
		frames += f.deck.pour(dst[2*frames:2*room], patient)
	}
	f.left = queued + frames
	return 2 * int(frames)
}

// Await returns when the show has mixed what Fill was short of, or after a millisecond. Go runs a goroutine that is
// woken like this on the thread that woke it, so the sound does not queue for a processor again.
func (f *Feed) Await() {
	f.timer.Reset(time.Millisecond)
	select {
	case <-f.deck.device.stocked:
	case <-f.timer.C:
	}
}

// noteGulp learns from the device's having taken from the queue. It ran dry if it took all that there was, or if it
// was away for longer than its buffer lasts and did not make up for that.
func (f *Feed) noteGulp(now, queued units.Time) {
	v, taken, away, lasts := &f.deck.device, f.left-queued, now-f.gulpedAt, f.held()
	if f.gulpedAt = now; now < f.wokenUntil {
		v.clock.observe(now, lasts+queued)
	} else if now < units.Time(f.margin.settledAt.Load()) {
		lasts = f.buffer + scriptSlack + mostGrowth // for all that is known
	} else {
		f.gulp += (taken - f.gulp) / 16
		v.clock.observe(now, lasts+queued)
	}
	if dry := queued == 0 || (away > lasts && away-taken > f.buffer/4); dry && v.out.audible() && now >= f.wokenUntil {
		if f.dryAt == 0 || now-f.dryAt > oneUnderrun {
			v.gaps.Add(1)
		}
		f.dryAt = now
	}
}
