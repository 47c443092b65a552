package presentation

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/trace"
)

// Result is the outcome of one entry of a scene's expect.
type Result struct {
	Source  string // file:line:column
	Failure string // what was expected and what happened; "" if it held
}

// trial is an expectation's progress through a run.
type trial struct {
	*expectation
	matched int         // events counted, or items of the order reached
	noted   trace.Entry // the first event counted, or the last item reached
	failure string
}

// Check runs the scene, and returns the result of each expectation in file order, and then a replay's.
func (s *Scene) Check() []Result {
	trials := make([]trial, len(s.expectations))
	for i, e := range s.expectations {
		trials[i].expectation = e
	}
	for m := range s.moments() {
		for i := range trials {
			if t := &trials[i]; t.first <= m.world.Tick && m.world.Tick <= t.last {
				t.observe(m)
			}
		}
	}
	results := make([]Result, len(trials))
	for i := range trials {
		results[i] = Result{trials[i].Where("").String(), trials[i].conclude()}
	}
	if s.verifies {
		results = append(results, Result{Source: s.Replay.Pos.String()})
		if e := s.divergence(); e != nil {
			results[len(results)-1].Failure = e.Why
		}
	}
	return results
}

func (t *trial) observe(m *moment) {
	if t.value != nil && t.failure == "" {
		v := t.value.Read(m.frame())
		if wanted, met := t.terms(v); !met {
			t.failure = fmt.Sprintf("%s is %v at %s; expected %s", t.value.Name, v, when(&trace.Entry{Tick: m.world.Tick}), wanted)
		}
	}
	for i := range m.log {
		switch e := &m.log[i]; {
		case t.Event != nil && t.patterns[0].Matches(e):
			if t.matched++; t.matched == 1 {
				t.noted = *e
			}
		case t.matched < len(t.Order) && t.patterns[t.matched].Matches(e):
			t.matched, t.noted = t.matched+1, *e
		}
	}
}

func (t *trial) conclude() (failure string) {
	switch wanted, met := t.terms(trace.Int(t.matched)); {
	case t.Event != nil && !met:
		failure = fmt.Sprintf("the count of %v is %d; expected %s", t.patterns[0], t.matched, wanted)
		if t.matched > 0 {
			failure += "; the first is at " + when(&t.noted)
		}
		if t.noted.Why != "" {
			failure += ": " + t.noted.Why
		}
		return failure
	case t.matched == 0 && len(t.Order) > 0:
		return fmt.Sprintf("%v never happens", t.patterns[0])
	case t.matched < len(t.Order):
		return fmt.Sprintf("%v never happens after %v at %s", t.patterns[t.matched], t.patterns[t.matched-1], when(&t.noted))
	}
	return t.failure
}

// when gives world time, and the tick, which --at takes.
func when(e *trace.Entry) string { return fmt.Sprintf("%v (%dt)", e.Tick.Time(), e.Tick) }
