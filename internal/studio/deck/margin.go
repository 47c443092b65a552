package deck

import (
	"context"
	"sync/atomic"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	// scriptSlack is the margin while the script plays, when only a pause or a seek has to wait for it.
	scriptSlack = 54 * units.Millisecond

	// attentiveSlack is the margin while the Deck is attentive.
	attentiveSlack = 9 * units.Millisecond

	// Each underrun adds growth to the margin, up to mostGrowth, and each healing without one takes that away again.
	growth     = 9 * units.Millisecond
	mostGrowth = 6 * growth
	healing    = 5 * units.Second

	// settling is longer than a device takes to fill or to drain to a new length.
	settling = 200 * units.Millisecond
)

// margin is how much longer a stall the sound should outlast than it can at its least latency. A Feed adds it to its
// queue, and to the device's own buffer if that can be resized.
type margin struct {
	grown, grownAt units.Time

	asked     atomic.Int64 // of the device
	granted   atomic.Int64
	settledAt atomic.Int64
	changed   chan struct{}
}

// grow takes note of an underrun.
func (m *margin) grow(now units.Time) {
	if m.grown == 0 || now-m.grownAt > oneUnderrun {
		m.grown, m.grownAt = min(m.growth(now)+growth, mostGrowth), now
	}
}

func (m *margin) growth(now units.Time) units.Time {
	return max(m.grown-(now-m.grownAt)/healing*growth, 0)
}

// wanted returns the margin for the Deck's course.
func (m *margin) wanted(now units.Time, d *Deck) units.Time {
	switch {
	case d.Steered():
		return m.growth(now)
	case d.attentive():
		return m.growth(now) + attentiveSlack
	}
	return m.growth(now) + scriptSlack
}

// ask has the device resized. One that grows takes all of that at once, so it waits until the queue is stocked for it.
func (m *margin) ask(length units.Time, stocked bool) {
	if asked := units.Time(m.asked.Load()); length < asked || (length > asked && stocked) {
		m.asked.Store(int64(length))
		nudge(m.changed)
	}
}

// Resize calls lengthen whenever the device's own buffer should be longer than at first by another margin, until that
// fails or ctx ends. Give it a goroutine of its own; a device that cannot be resized does without.
func (f *Feed) Resize(ctx context.Context, lengthen func(margin units.Time) error) {
	for m := &f.margin; ; {
		select {
		case <-ctx.Done():
			return
		case <-m.changed:
		}
		length := m.asked.Load()
		m.settledAt.Store(int64(f.deck.now() + settling))
		if lengthen(units.Time(length)) != nil {
			return
		}
		m.granted.Store(length)
	}
}
