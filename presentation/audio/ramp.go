package audio

import "github.com/v4preview/v4preview/internal/units"

// shortestRamp is the least time in which a gain can change without a click.
const shortestRamp = 5 * units.Millisecond

// ramp is a value that moves in a straight line during a stretch of show time, and rests before and after.
type ramp struct {
	start, length units.Time
	from, to      float64
}

func steady(value float64) ramp { return ramp{from: value, to: value} }

func (r ramp) end() units.Time { return r.start + r.length }

func (r ramp) at(t units.Time) float64 {
	switch {
	case t >= r.end():
		return r.to
	case t <= r.start:
		return r.from
	}
	return r.from + (r.to-r.from)*float64(t-r.start)/float64(r.length)
}

// smooth returns the ramp lengthened as far as it must be not to click.
func (r ramp) smooth() ramp {
	r.length = max(r.length, shortestRamp)
	return r
}
