package session

import (
	"context"
	"time"

	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const leastRest = 250 * time.Millisecond

// surveying is the Survey that was last begun. Each has a channel of its own, so one that was given up cannot be taken for a later.
type surveying struct {
	asked *presentation.Scene
	stop  context.CancelFunc
	done  chan *survey.Survey // nil unless one is being taken
	began time.Time
	rests time.Time // until when no other of the same Version is begun
}

// followSurvey gives up a Survey for a new Version, but not for new input, which a feed can send faster than any is taken.
// While that goes on, it rests for as long as it works.
func (s *Session) followSurvey() {
	scene := s.View.Scene
	if s.Version().Draft { // the processor is wanted for the Version that it stands in for
		if s.asked != nil {
			s.stop()
		}
		return
	}
	select {
	case done := <-s.done:
		if s.stop(); done != nil {
			s.whole, s.Survey, s.Selected = done, done, counterpart(s.Selected, done)
		}
		if s.done = nil; scene != s.asked {
			took := max(time.Since(s.began), leastRest)
			s.rests = time.Now().Add(took)
			time.AfterFunc(took, s.waker())
		}
	default:
	}
	if scene == s.asked || s.Opening || s.Deck.Steered() {
		return
	}
	if s.asked != nil {
		if s.asked.Scene == scene.Scene && (s.done != nil || time.Now().Before(s.rests)) {
			return
		}
		s.stop()
	}
	ctx, stop := context.WithCancel(s.Context)
	done, wake := make(chan *survey.Survey, 1), s.waker()
	s.surveying = surveying{asked: scene, stop: stop, done: done, began: time.Now()}
	go func() {
		done <- s.Progress.Take(ctx, scene)
		wake()
	}()
}

// withhold keeps from the Survey what lies beyond a spectator's feed. It catches up four times a second at most, since
// the panels sort it anew each time.
func (s *Session) withhold() {
	const stride = units.Second / 4
	switch edge := s.View.Edge; {
	case s.whole == nil:
	case edge >= s.whole.Length:
		s.Survey = s.whole
	default:
		if edge > 0 {
			edge -= edge % stride
		}
		if s.whole.Before(edge+1) != len(s.Survey.Entries) {
			s.Survey = s.whole.Until(edge)
		}
		if s.Selected != nil && s.Selected.Time > edge {
			s.Selected = nil
		}
	}
}

func (s *Session) waker() func() {
	if s.Keeper == nil {
		return func() {}
	}
	return s.Keeper.Wake
}

// Surveying reports whether the Survey is missing or out of date.
func (s *Session) Surveying() bool { return s.Survey == nil || s.Survey.Scene != s.View.Scene }

// counterpart finds the entry of a new Survey that is about the same thing at the same tick, whatever its result.
func counterpart(old *trace.Entry, in *survey.Survey) *trace.Entry {
	if old == nil {
		return nil
	}
	var found *trace.Entry
	best := -1
	for i := in.Before(in.ShowTime(old.Tick)); i < len(in.Entries) && in.Entries[i].Tick == old.Tick; i++ {
		e := &in.Entries[i]
		if e.Event != old.Event || e.ID != old.ID || e.Actor != old.Actor {
			continue
		}
		likeness := 0
		if e.Source.Line == old.Source.Line {
			likeness += 2
		}
		if e.Result == old.Result {
			likeness++
		}
		if likeness > best {
			found, best = e, likeness
		}
	}
	return found
}
