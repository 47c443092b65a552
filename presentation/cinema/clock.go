// Package cinema decides how a show is seen: how fast the world's time passes, and where the camera stands.
package cinema

import (
	"cmp"
	"math"

	"github.com/v4preview/v4preview/internal/units"
)

// Slowest is the lowest dilation that slow motion reaches.
const Slowest = 0.05

// SlowMotion is a dip in the speed of the world. Its lengths are show time.
type SlowMotion struct {
	To            float64 // clamped to Slowest..1
	In, Hold, Out units.Time
}

// Clock maps show time to world time, from the start of the latest slow motion onward;
// for earlier times it supposes the dilation that the slow motion started from.
// The zero Clock runs both at one speed from zero. It is a plain value.
type Clock struct {
	show, world units.Time // the same moment on both clocks
	legs        [3]leg
}

// leg is a stretch of show time over which the dilation changes linearly.
type leg struct {
	length   units.Time
	from, to float64
}

// covered returns the world time that passes in the first x of the leg.
// The conversions forbid fused multiply-add, so that ticks land on the same samples on every processor.
func (l leg) covered(x float64) float64 {
	if l.length == 0 {
		return 0
	}
	return float64(x * (l.from + float64((l.to-l.from)*x/float64(2*l.length))))
}

// Slowed returns the clock after m starts at the given tick, blending from the dilation at that moment.
func (c Clock) Slowed(tick units.Tick, m SlowMotion) Clock {
	now, to := c.ShowTime(tick.Time()), min(max(m.To, Slowest), 1)
	return Clock{now, tick.Time(), [3]leg{{m.In, c.Dilation(now), to}, {m.Hold, to, to}, {m.Out, to, 1}}}
}

// before returns the dilation from which the latest slow motion started.
func (c Clock) before() float64 { return cmp.Or(c.legs[0].from, 1) }

// SlowUntil returns the show time at which the latest slow motion ends.
func (c Clock) SlowUntil() units.Time {
	return c.show + c.legs[0].length + c.legs[1].length + c.legs[2].length
}

// Dilation returns the world's speed at a show time: 1 is normal.
func (c Clock) Dilation(show units.Time) float64 {
	x := show - c.show
	if x < 0 {
		return c.before()
	}
	for _, l := range c.legs {
		if x < l.length {
			return l.from + float64((l.to-l.from)*float64(x)/float64(l.length))
		}
		x -= l.length
	}
	return 1
}

// WorldTime returns the world time at a show time, in sample frames and fractions of one.
func (c Clock) WorldTime(show units.Time) float64 {
	world, x := float64(c.world), show-c.show
	if x < 0 {
		return world + float64(float64(x)*c.before())
	}
	for _, l := range c.legs {
		part := min(x, l.length)
		world += l.covered(float64(part))
		x -= part
	}
	return world + float64(x)
}

// ShowTime returns the sample nearest to a world time, supposing that no other slow motion starts before then.
func (c Clock) ShowTime(world units.Time) units.Time {
	show, left := c.show, float64(world-c.world)
	if left < 0 {
		return show + units.Time(math.Round(left/c.before()))
	}
	for _, l := range c.legs {
		if whole := l.covered(float64(l.length)); left >= whole {
			show, left = show+l.length, left-whole
			continue
		}
		reached := math.Sqrt(float64(l.from*l.from) + float64(2*(l.to-l.from)*left/float64(l.length)))
		return show + units.Time(math.Round(2*left/(l.from+reached)))
	}
	return show + units.Time(math.Round(left))
}
