package presentation

import (
	"fmt"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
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
	actual  trace.Value // the value as last read
	decided units.Tick  // the first tick at which it could no longer hold, or else its last
	failure string
}

type trials []trial

func (s *Scene) trials() trials {
	all := make(trials, len(s.expectations))
	for i, e := range s.expectations {
		all[i].expectation, all[i].decided = e, e.last
	}
	return all
}

func (all trials) observe(m *moment) {
	for i := range all {
		if t := &all[i]; t.first <= m.world.Tick && m.world.Tick <= t.last {
			t.observe(m)
		}
	}
}

// Judge is Check for a caller who runs the scene. Give observe each of its Frames; verdicts then returns an "expect" entry
// for each expectation, held or failed, at the tick that decided it and with no show time. Their fields are expected and
// actual, and the ticks first and last that were looked at.
func (s *Scene) Judge() (observe func(Frame), verdicts func() []trace.Entry) {
	trials := s.trials()
	return func(f Frame) { trials.observe(f.now) }, func() (all []trace.Entry) {
		for i := range trials {
			all = append(all, trials[i].verdict())
		}
		return all
	}
}

// Check runs the scene, and returns the result of each expectation in file order, and then a replay's.
func (s *Scene) Check() []Result {
	trials := s.trials()
	for m := range s.moments() {
		trials.observe(m)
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
		t.actual = t.value.Read(m.frame())
		if wanted, met := t.terms(t.actual); !met {
			t.decided = m.world.Tick
			t.failure = fmt.Sprintf("%s is %v at %s; expected %s", t.value.Name, t.actual, when(&trace.Entry{Tick: t.decided}), wanted)
		}
	}
	for i := range m.log {
		switch e := &m.log[i]; {
		case t.Event != nil && t.patterns[0].Matches(e):
			if t.matched++; t.matched == 1 {
				t.noted = *e
			}
			if t.tooMany() {
				t.decided = min(t.decided, e.Tick)
			}
		case t.matched < len(t.Order) && t.patterns[t.matched].Matches(e):
			t.matched, t.noted = t.matched+1, *e
		}
	}
}

// tooMany reports whether the count has passed all that would do.
func (t *trial) tooMany() bool {
	n := float64(t.matched)
	return t.Count != nil && t.matched > *t.Count || t.Below != nil && n >= *t.Below || t.Near != nil && n > *t.Near+*t.Within
}

func (t *trial) verdict() trace.Entry {
	e := trace.Entry{Event: "expect", Tick: t.decided, Result: "held", Source: t.Where("")}
	expected, _ := t.terms(t.actual)
	switch {
	case t.value != nil:
		e.ID, e.Why = t.value.Name, fmt.Sprintf("%s is %v at %s; expected %s", t.value.Name, t.actual, when(&e), expected)
		if t.first < t.last {
			e.Why += ", as it has been since " + when(&trace.Entry{Tick: t.first})
		}
	case t.Event != nil:
		t.actual = trace.Int(t.matched)
		e.ID, e.Why = t.patterns[0].Event, fmt.Sprintf("the count of %v is %d; expected %s", t.patterns[0], t.matched, expected)
	default:
		t.actual, expected = trace.Text(fmt.Sprintf("%d in order", t.matched)), fmt.Sprintf("%d in order", len(t.Order))
		e.ID, e.Why = "order", fmt.Sprintf("%v happen in that order, the last at %s", t.patterns, when(&t.noted))
	}
	if failure := t.conclude(); failure != "" {
		e.Result, e.Why = "failed", failure
	}
	e.Extra = []trace.Field{
		{Name: "expected", Value: trace.Text(expected)}, {Name: "actual", Value: t.actual},
		{Name: "first", Value: trace.Int(t.first)}, {Name: "last", Value: trace.Int(t.last)},
	}
	return e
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
