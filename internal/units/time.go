// Package units holds the measures that scenes are written in, and how each is spelt.
package units

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Tick counts steps of the world, 60 to a second.
type Tick int32

// Time is a moment or a length on either clock, in 48 kHz sample frames.
// Ticks and milliseconds are both whole numbers of it.
type Time int64

// Lengths of time, and the two rates that define them.
const (
	SampleRate     = 48000
	TicksPerSecond = 60

	Second      Time = SampleRate
	Millisecond      = Second / 1000
	TickLength       = Second / TicksPerSecond

	// Never is later than any moment of any show, and safe to add lengths to.
	Never Time = math.MaxInt64 / 4
)

// longestSeconds keeps every parsed time within the range of Tick.
const longestSeconds = 1e6

// Time returns the world time at which the tick happens.
func (t Tick) Time() Time { return Time(t) * TickLength }

// Ticks rounds to the nearest tick.
func (t Time) Ticks() Tick { return Tick((t + TickLength/2) / TickLength) }

// TicksUp returns the number of ticks after which the whole length has passed.
func (t Time) TicksUp() Tick { return Tick((t + TickLength - 1) / TickLength) }

// Seconds converts to seconds.
func (t Time) Seconds() float64 { return float64(t) / SampleRate }

// FromSeconds rounds to the nearest sample frame.
func FromSeconds(s float64) Time { return Time(math.Round(s * SampleRate)) }

// String gives seconds to the millisecond, such as "1.25s".
func (t Time) String() string {
	return strconv.FormatFloat(math.Round(t.Seconds()*1000)/1000, 'f', -1, 64) + "s"
}

// UnmarshalText reads 1.5s, 250ms, 90t, 1:30, 1:00:00 or a bare number of seconds.
func (t *Time) UnmarshalText(text []byte) error {
	seconds, ok := ParseSeconds(strings.ToLower(strings.TrimSpace(string(text))))
	switch {
	case !ok:
		return fmt.Errorf("%q is not a time; write 1.5s, 250ms, 90t (ticks) or 1:30", text)
	case math.Signbit(seconds):
		return fmt.Errorf("%q is negative; a time is 0 or more", text)
	case seconds > longestSeconds:
		return fmt.Errorf("%q is too long; a scene lasts at most 2 hours", text)
	}
	*t = FromSeconds(seconds)
	return nil
}

// ParseSeconds reads a time in lower case as UnmarshalText does, without rounding it or bounding it.
func ParseSeconds(s string) (float64, bool) {
	if parts := strings.Split(s, ":"); len(parts) == 2 || len(parts) == 3 {
		total := 0.0
		for i, part := range parts {
			v, ok := ParseNumber(part)
			if !ok || math.Signbit(v) || (i > 0 && v >= 60) {
				return 0, false
			}
			total = total*60 + v
		}
		return total, true
	}
	for _, unit := range []struct {
		suffix    string
		perSecond float64
	}{{"ms", 1000}, {"s", 1}, {"t", TicksPerSecond}} {
		if number, found := strings.CutSuffix(s, unit.suffix); found {
			v, ok := ParseNumber(number)
			return v / unit.perSecond, ok
		}
	}
	return ParseNumber(s)
}
