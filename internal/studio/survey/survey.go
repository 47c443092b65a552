// Package survey runs a scene from end to end, and keeps what the timeline and the inspector show of the whole of it.
package survey

import (
	"context"
	"sort"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Survey is one run of a scene. It never changes.
type Survey struct {
	Scene  *presentation.Scene
	Length units.Time // show time
	// Entries is the log in order of time, with two events that a trace lacks: "step" for each run of a script's step,
	// whose ID is its verb, and "expect" for each expectation, whose Result is "held" or "failed".
	Entries []trace.Entry

	ticks []units.Time // the show time of each
}

// Take runs a scene. It returns nil if ctx ends first.
func Take(ctx context.Context, scene *presentation.Scene) *Survey {
	s := &Survey{Scene: scene}
	for f := range scene.Frames() {
		if ctx.Err() != nil {
			return nil
		}
		s.Length, s.ticks, s.Entries = f.Time(), append(s.ticks, f.Time()), append(s.Entries, f.Log()...)
	}
	return s
}

// ShowTime returns when a tick is shown, or the nearer end.
func (s *Survey) ShowTime(tick units.Tick) units.Time {
	return s.ticks[min(max(int(tick), 0), len(s.ticks)-1)]
}

// TickAt returns the tick that is shown at a time.
func (s *Survey) TickAt(t units.Time) units.Tick {
	return units.Tick(max(sort.Search(len(s.ticks), func(i int) bool { return s.ticks[i] > t })-1, 0))
}

// Before counts the Entries that come before a show time.
func (s *Survey) Before(t units.Time) int {
	return sort.Search(len(s.Entries), func(i int) bool { return s.Entries[i].Time >= t })
}

// Adverse reports whether an entry says that something asked for did not happen, or that something did not hold.
func Adverse(e *trace.Entry) bool {
	switch e.Result {
	case "cooling_down", "budget_exceeded", "unknown_cue", "unknown_bark", "unknown_cinematic", "already_playing", "refused", "failed", "diverged":
		return true
	}
	return false
}
