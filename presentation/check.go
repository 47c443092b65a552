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

// Check runs the scene, and returns the result of each expectation in file order, and then a replay's.
func (s *Scene) Check() []Result {
	verdicts := s.Verdicts()
	results := make([]Result, len(verdicts))
	for i, e := range verdicts {
		if results[i].Source = e.Source.String(); e.Result != "held" {
			results[i].Failure = e.Why
		}
	}
	return results
}

// Verdicts is Check with the entries that Judge gives, and then one for a replay, which has held or diverged.
func (s *Scene) Verdicts() []trace.Entry {
	trials, diverged := s.trials(), s.divergence()
	replay := trace.Entry{Event: "replay", Result: "held", Why: "the replay does what it did"}
	for m := range s.moments() {
		if trials.observe(m); diverged != nil && diverged.Tick == m.world.Tick {
			replay = m.log[0]
		}
	}
	verdicts := trials.verdicts(s)
	if s.verifies {
		replay.Source = s.Replay.Pos
		verdicts = append(verdicts, replay)
	}
	return verdicts
}

// Judge is Check for a caller who runs the scene. Give observe each of its Frames; verdicts then returns an "expect" entry
// for each expectation, held or failed, at the tick that decided it. Their fields are kind, expected and actual, and the
// show times from and to that were looked at. If any expectation is of a level, verdicts mixes the scene.
func (s *Scene) Judge() (observe func(Frame), verdicts func() []trace.Entry) {
	trials := s.trials()
	return func(f Frame) { trials.observe(f.now) }, func() []trace.Entry { return trials.verdicts(s) }
}

// trial is an expectation's progress through a run.
type trial struct {
	*expectation
	matched      int         // events counted, or items of the order reached
	noted        trace.Entry // the first event counted, or the last item reached
	actual       trace.Value // the value as last read
	broken       bool        // the value has been wrong
	decided      units.Tick  // the first tick at which it could no longer hold, or else its last
	at, from, to Time        // the show times of that, and of the stretch looked at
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

func (all trials) verdicts(s *Scene) []trace.Entry {
	entries := make([]trace.Entry, len(all))
	for i := range all {
		entries[i] = all[i].verdict(s)
	}
	return entries
}

func (t *trial) observe(m *moment) {
	if t.value != nil && !t.broken {
		if t.actual = t.value.Read(m.frame()); !t.met(t.actual) {
			t.decided, t.broken = m.world.Tick, true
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
	if m.world.Tick == t.first {
		t.from = m.time()
	}
	if m.world.Tick == t.decided {
		t.at = m.time()
	}
	if m.world.Tick == t.last {
		t.to = m.until()
	}
}

// tooMany reports whether the count has passed all that would do.
func (t *trial) tooMany() bool {
	n := float64(t.matched)
	return t.Count != nil && t.matched > *t.Count || t.Below != nil && n >= *t.Below || t.Near != nil && n > *t.Near+*t.Within
}

// judgement is how a trial came out, in words.
type judgement struct {
	held          bool
	kind, id, why string
	expected      string
	actual        trace.Value
}

func (t *trial) verdict(s *Scene) trace.Entry {
	var j judgement
	switch {
	case t.value != nil:
		j = t.ofValue()
	case t.Event != nil:
		j = t.ofCount()
	case t.Order != nil:
		j = t.ofOrder()
	default:
		j = t.ofLevel(s.Levels())
	}
	e := trace.Entry{Event: "expect", Tick: t.decided, Time: t.at, ID: j.id, Result: "failed", Why: j.why, Source: t.Where(""), Extra: []trace.Field{
		{Name: "kind", Value: trace.Text(j.kind)}, {Name: "expected", Value: trace.Text(j.expected)}, {Name: "actual", Value: j.actual},
		{Name: "from", Value: trace.Number(t.from.Seconds())}, {Name: "to", Value: trace.Number(t.to.Seconds())},
	}}
	if j.held {
		e.Result = "held"
	}
	return e
}

func (t *trial) ofValue() judgement {
	j := judgement{held: !t.broken, kind: "value", id: t.value.Name, expected: t.wanted(), actual: t.actual}
	j.why = fmt.Sprintf("%s is %v at %s; expected %s", j.id, j.actual, when(t.decided), j.expected)
	if j.held && t.first < t.last {
		j.why += ", as it has been since " + when(t.first)
	}
	return j
}

func (t *trial) ofCount() judgement {
	j := judgement{held: t.met(trace.Int(t.matched)), kind: "event", id: t.patterns[0].Event, expected: t.wanted(), actual: trace.Int(t.matched)}
	j.why = fmt.Sprintf("the count of %v is %d; expected %s", t.patterns[0], t.matched, j.expected)
	if !j.held && t.matched > 0 {
		if j.why += "; the first is at " + when(t.noted.Tick); t.noted.Why != "" {
			j.why += ": " + t.noted.Why
		}
	}
	return j
}

func (t *trial) ofOrder() judgement {
	j := judgement{held: t.matched == len(t.Order), kind: "event", id: "order"}
	j.expected, j.actual = fmt.Sprintf("%d in order", len(t.Order)), trace.Text(fmt.Sprintf("%d in order", t.matched))
	switch {
	case j.held:
		j.why = fmt.Sprintf("%v happen in that order, the last at %s", t.patterns, when(t.noted.Tick))
	case t.matched == 0:
		j.why = fmt.Sprintf("%v never happens", t.patterns[0])
	default:
		j.why = fmt.Sprintf("%v never happens after %v at %s", t.patterns[t.matched], t.patterns[t.matched-1], when(t.noted.Tick))
	}
	return j
}

// when gives world time, and the tick, which --at takes.
func when(t units.Tick) string { return fmt.Sprintf("%v (%dt)", t.Time(), t) }
