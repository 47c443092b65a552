package rhythm

import (
	"fmt"
	"math"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// Calibration is the setting that taps are judged under.
type Calibration struct {
	TapLatency Offset `key:"tap_latency" default:"0ms" range:"-500ms..500ms" step:"5ms" menu:"Controls/Tap latency" help:"How much later than they were meant that taps arrive. It is taken off each before it is judged."`
}

// Offset is a length of time that may be negative, which is early.
type Offset units.Time

// UnmarshalText reads a time with or without a sign.
func (o *Offset) UnmarshalText(text []byte) error {
	unsigned, early := strings.CutPrefix(strings.TrimSpace(string(text)), "-")
	var t units.Time
	if t.UnmarshalText([]byte(unsigned)) != nil {
		return fmt.Errorf("%q is not a time; write 40ms for late, or -40ms for early", text)
	}
	if *o = Offset(t); early {
		*o = -*o
	}
	return nil
}

func (o Offset) String() string { return fmt.Sprintf("%dms", Milliseconds(units.Time(o))) }

// Milliseconds rounds to the nearest.
func Milliseconds(t units.Time) int { return int(math.Round(float64(t) / float64(units.Millisecond))) }

// Round returns the nearest whole millisecond, which is how finely taps are kept and judged.
func Round(t units.Time) units.Time { return units.Time(Milliseconds(t)) * units.Millisecond }

func ms(t units.Time) string { return fmt.Sprintf("%d ms", Milliseconds(t)) }

func abs(t units.Time) units.Time { return max(t, -t) }

// lateness puts an error in words.
func lateness(off units.Time) string {
	switch off = Round(off); {
	case off < 0:
		return ms(-off) + " early"
	case off > 0:
		return ms(off) + " late"
	}
	return "on time"
}
