// Package survey runs a scene from end to end, and keeps what the timeline and the inspector show of the whole of it.
package survey

import (
	"context"
	"runtime"
	"slices"
	"sort"
	"strings"
	"sync/atomic"
	"time"

	"github.com/v4preview/v4preview/internal/highlight"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Survey is one run of a scene. It never changes.
type Survey struct {
	Scene  *presentation.Scene
	Length units.Time // show time
	// Entries is the log in order of time, with three events that a trace lacks: "step" for each run of a script's step,
	// whose ID is its verb, "highlight" for each play, and "expect" for each expectation, whose Result is "held" or "failed".
	Entries []trace.Entry
	// Omitted counts those that were left out to save memory. They are repeats of the commonest, taken evenly through the scene.
	Omitted int
	// Spans are how long things lasted, in the order of their Entries.
	Spans []Span

	// Paces are how the Director stood, in order of time; none if the scene has no Director.
	Paces []Pace

	ticks []units.Time // the show time of each
}

// Progress is how far the latest Survey has got. Any goroutine may use it.
type Progress struct{ thousandths atomic.Int32 }

// Share returns how much of the scene has been run, from 0 to 1.
func (p *Progress) Share() float32 { return float32(p.thousandths.Load()) / 1000 }

// Take runs a scene. It returns nil if ctx ends first.
func Take(ctx context.Context, scene *presentation.Scene) *Survey {
	return new(Progress).Take(ctx, scene)
}

// Take is the function of that name, with its progress kept.
func (p *Progress) Take(ctx context.Context, scene *presentation.Scene) *Survey {
	return p.take(ctx, scene, mostEntries)
}

func (p *Progress) take(ctx context.Context, scene *presentation.Scene, most int) *Survey {
	s := &Survey{Scene: scene, ticks: make([]units.Time, 0, scene.End+1)}
	book, steps, watch := newLedger(most), stepWriter{}, tracker{latest: map[about]*record{}}
	observe, verdicts := scene.Judge()
	spotter, markers := scene.Plays.Spotter(), []highlight.Marker(nil)
	rested := time.Now()
	for f := range scene.Frames() {
		if ctx.Err() != nil {
			return nil
		}
		world, _ := f.Worlds()
		s.Length, s.ticks = f.Time(), append(s.ticks, f.Time())
		for _, run := range world.Runs {
			steps.write(book, run, world.Tick, f.Time())
		}
		for i, log := 0, f.Log(); i < len(log); i++ {
			watch.note(&log[i], book.add(&log[i]))
		}
		markers = spotter.Append(markers[:0], world, f.Time())
		for _, m := range markers {
			book.add(new(m.Entry()))
		}
		watch.follow(f)
		s.notePace(world, f.Time())
		observe(f)
		// The scheduler alone would let this keep a core from the sound for 10 ms at a time.
		if time.Since(rested) > time.Millisecond {
			p.thousandths.Store(int32(1000 * int64(world.Tick) / int64(max(scene.End, 1))))
			runtime.Gosched()
			rested = time.Now()
		}
	}
	for _, e := range verdicts() {
		span := &Span{From: units.FromSeconds(e.Get("from").Number), To: units.FromSeconds(e.Get("to").Number)}
		book.records = append(book.records, &record{Entry: e, spans: []*Span{span}})
	}
	book.publish(s)
	p.thousandths.Store(0)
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

// Until returns the Survey without what comes after a show time. The two share their Entries.
func (s *Survey) Until(t units.Time) *Survey {
	past := *s
	past.Entries = s.Entries[:s.Before(t+1)]
	past.Spans = slices.DeleteFunc(slices.Clone(s.Spans), func(span Span) bool { return span.Entry.Time > t })
	return &past
}

// Adverse reports whether an entry says that something asked for did not happen or was cut short, or that something did not hold.
func Adverse(e *trace.Entry) bool {
	switch e.Result {
	case "cooling_down", "budget_exceeded", "outranked", "interrupted", "too_many_voices", "already_playing", "nothing_playing",
		"overruled", "gave_up", "no_chart", "refused", "rejected", "failed", "diverged", "not_approved", "cut_short", "already_showing":
		return true
	case "silenced": // by the voice budget; an alarm is silenced by an actor
		return e.Event != "alarm"
	}
	return strings.HasPrefix(e.Result, "unknown_")
}
