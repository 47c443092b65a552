// Package budget is what the effect gate tells of itself: how full each cap is, and what it has lately refused.
// The gate writes it, and the overlay draws it. All of its times are world time.
package budget

import (
	"fmt"
	"strings"

	"github.com/v4preview/v4preview/internal/units"
)

// Reason is the test of the gate that an effect failed.
type Reason uint8

// The reasons, in the order that the gate tests them. From MaxActive on they are caps.
const (
	Unknown Reason = iota
	Cooldown
	MaxActive
	Bucket
	Systems
	Particles
)

// String returns its name in the trace.
func (r Reason) String() string {
	return [...]string{"unknown", "cooldown", "max_active", "bucket", "systems", "particles"}[r]
}

// Refusal is why there was no room for a cue.
type Refusal struct {
	Cue    string
	Reason Reason
	Of     string // what the limit belongs to: the cue, a bucket or a tier

	Needs, Taken, Limit int        // particles if that is the Reason, and otherwise systems
	Holders             []Holder   // the greatest first
	Frees               units.Time // when this limit will let it in, if nothing else is spawned; units.Never if it cannot
}

// Holder is a cue's part of what is taken.
type Holder struct {
	Cue     string
	Systems int
	Share   int // of Taken
}

// Held names the greatest holders and counts the rest, as "30 fire, 1 smoke and 4 more".
func (r *Refusal) Held(most int) string {
	var names []string
	rest := 0
	for i, h := range r.Holders {
		if i < most {
			names = append(names, fmt.Sprintf("%d %s", h.Systems, h.Cue))
		} else {
			rest += h.Systems
		}
	}
	if rest > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), rest)
	}
	return strings.Join(names, ", ")
}

// Caps is a quality tier.
type Caps struct {
	Tier      string
	Scale     float64
	Particles int
	Room      int  // the particles that cues may reserve; the rest are kept for what actors wear
	Systems   int  // the tier's, or else all the buckets'
	ByBucket  bool // the tier has no cap on systems
}

// Load is how much of the Caps is taken, from a time until the next Load.
type Load struct {
	Since units.Time
	Caps
	Running        int // systems
	Reserved, Worn int // particles, by cues and by what actors wear
}

// Slots is a bucket at one moment.
type Slots struct {
	Name  string
	Limit int
	Left  []float32 // the share of its life that each running effect has left, greatest first
}

// Reading is all that the overlay shows at one moment.
type Reading struct {
	Now     float64 // in sample frames and fractions of one
	Load    Load
	Alive   int // particles
	Buckets []Slots
	History []Load    // oldest first, from Span ago
	Refused []Refused // likewise
	Notices [MaxNotices]*Notice
}

// Age returns the seconds since a time.
func (r *Reading) Age(t units.Time) float32 { return float32((r.Now - float64(t)) / units.SampleRate) }
