package presentation

import (
	"iter"
	"sync"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// loadReplay reads the scene's replay section, if it has one.
func (s *Scene) loadReplay(src *content.Source) {
	s.makings, s.divergence = src.Makings, func() *trace.Entry { return nil }
	if s.Replay == nil {
		return
	}
	var r replay.Record
	src.Decode(s.Replay, "replay", &r)
	s.loadLive(src, &r)
	s.take, s.verifies = r.Take(), r.Hash != "" || r.Checkpoints != ""
	s.divergence = sync.OnceValue(func() *trace.Entry {
		d := r.Verify(s.Scene)
		if d == nil {
			return nil
		}
		return &trace.Entry{Event: "replay", Tick: d.Tick, Result: "diverged", Why: d.Why, Source: r.Where("")}
	})
}

// Divergence names the first tick at which a replay does not do what it did when it was saved, and the likely cause.
// It is nil for a replay that holds, and for any other scene but one with a clip of a replay that does not.
// The first call plays the replay through.
func (s *Scene) Divergence() error {
	if e := s.divergence(); e != nil {
		return yamldoc.Error{Pos: e.Source, Message: e.Why}
	}
	for _, source := range s.Sources() {
		if err := source.Divergence(); err != nil {
			return err
		}
	}
	return nil
}

// played returns the scene with another take in place of its own.
func (s *Scene) played(t replay.Take) *Scene {
	c := *s
	c.take, c.verifies = t.Own(), false
	for range t.Spans() { // what is expected of the script need not hold of a player
		c.expectations = nil
	}
	c.divergence, c.outline = func() *trace.Entry { return nil }, sync.OnceValue(c.survey)
	c.levels = sync.OnceValue(c.measure)
	return &c
}

// Played yields the start and the end, in world time, of each stretch in which a player has the controls.
func (s *Scene) Played() iter.Seq2[Time, Time] {
	return func(yield func(from, to Time) bool) {
		for from, to := range s.take.Spans() {
			if from <= s.End && !yield(from.Time(), min(to, s.End).Time()) {
				return
			}
		}
	}
}
