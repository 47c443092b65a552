package deck

import "github.com/v4preview/v4preview/internal/units"

const (
	// A device takes sound in lumps, and a busy machine reports them late, so each report moves the clock only
	// by this fraction of the difference.
	steadiness = 32

	// slip is a difference too large to be jitter: the device, or the whole program, has stalled.
	slip = 120 * units.Millisecond
)

// clock estimates how much of the stream has been heard. It runs with the monotonic clock, whose reading is each
// method's now, and is drawn toward the device's own rate.
type clock struct {
	poured units.Time // the length of the stream so far, silence included
	offset units.Time // what has been heard, less now
	set    bool
}

// lag returns how much of the stream is still to be heard. It is negative once the stream has run dry.
func (c *clock) lag(now units.Time) units.Time { return c.poured - (now + c.offset) }

// observe takes a report of the lag.
func (c *clock) observe(now, lag units.Time) {
	difference := c.lag(now) - lag
	if c.set && max(difference, -difference) < slip {
		difference /= steadiness
	}
	c.offset, c.set = c.offset+difference, true
}
