package race

import (
	"fmt"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// Race is a course, and whoever is to be beaten on it.
type Race struct {
	*Course
	Ghost *Ghost // nil if nobody has set a time
}

// State is how a race stands.
type State string

// The states. With no ghost, a run ends as Finished.
const (
	Waiting  State = "waiting"
	Running  State = "running"
	Finished State = "finished"
	Won      State = "won"
	Tied     State = "tied"
	Lost     State = "lost"
)

// Standing is a run in a Race. It is plain data, and the zero Standing is before the first tick.
type Standing struct {
	Run
	Gap units.Tick // how far behind the ghost it is; negative if it is ahead
}

// State returns that of a run.
func (r *Race) State(s *Standing) State {
	switch {
	case !s.Started:
		return Waiting
	case !s.Finished:
		return Running
	case r.Ghost == nil:
		return Finished
	case s.Clock < r.Ghost.Clock:
		return Won
	case s.Clock == r.Ghost.Clock:
		return Tied
	}
	return Lost
}

// Replaces reports whether a run takes the ghost's place: it is strictly faster, or the first to finish.
func (r *Race) Replaces(s *Standing) bool { return r.State(s) == Won || r.State(s) == Finished }

// Margin returns how much later than the ghost a run passed a gate, if both have.
func (r *Race) Margin(s *Standing, gate int) (_ units.Tick, known bool) {
	own, passed := s.At(gate)
	if !passed || r.Ghost == nil {
		return 0, false
	}
	its, known := r.Ghost.At(gate)
	return own - its, known
}

// Verdict says how a run has ended, with the times.
func (r *Race) Verdict(s *Standing) string {
	switch r.State(s) {
	case Waiting, Running:
		return "the run ends without " + r.Goal()
	case Finished:
		return Clock(s.Clock) + ", with no ghost to beat"
	case Tied:
		return Clock(s.Clock) + " equals the ghost's time, and only a faster one replaces it"
	case Won:
		return fmt.Sprintf("%s beats the ghost's %s by %s s", Clock(s.Clock), Clock(r.Ghost.Clock), Margin(s.Gap)[1:])
	default:
		return fmt.Sprintf("%s is %s s slower than the ghost's %s", Clock(s.Clock), Margin(s.Gap)[1:], Clock(r.Ghost.Clock))
	}
}

// Event declares what Step logs.
func Event() trace.Spec {
	return trace.Spec{
		Event: "race", Help: "A timed run started, passed the split named in id, or ended. time is its clock in seconds, and gap how far it is behind the ghost.",
		Fields: append(trace.Verdict("", "started", "split", string(Finished), string(Won), string(Tied), string(Lost))[:3:3],
			trace.FieldSpec{Name: "time", Type: trace.NumberType}, trace.FieldSpec{Name: "gap", Type: trace.NumberType}),
	}
}

// Step brings a standing up to the tick that a world has just run, and logs what has become of it.
func (r *Race) Step(s *Standing, w *engine.World, log func(trace.Entry)) {
	const everyTicks = 6
	was := s.Run
	if r.Follow(&s.Run, w); s.Started && !was.Started {
		log(trace.Entry{Event: "race", Result: "started", Why: "the clock runs until " + r.Goal()})
	}
	if r.Ghost != nil && r.State(s) == Running && s.Clock%everyTicks == 0 {
		s.Gap = r.gap(s, w.Actors[r.Ghost.lead].Pos)
	}
	for gate := was.Next; gate < s.Next; gate++ {
		if _, passed := s.At(gate); !passed {
			continue
		}
		e := trace.Entry{Event: "race", ID: r.Gates[gate].Name, Result: "split", Why: Clock(s.Clock), Extra: []trace.Field{seconds("time", s.Clock)}}
		if margin, known := r.Margin(s, gate); known {
			s.Gap, e.Extra, e.Why = margin, append(e.Extra, seconds("gap", margin)), e.Why+", "+Margin(margin)+" s on the ghost"
		}
		if gate == r.Finish() {
			e.Result, e.Why = string(r.State(s)), r.Verdict(s)
		}
		log(e)
	}
}

func seconds(name string, t units.Tick) trace.Field {
	return trace.Field{Name: name, Value: trace.Number(t.Time().Seconds())}
}

// gap returns how long ago the ghost was where a runner is, on the stretch between the same gates. Where it lingered or
// came twice, the visit nearest in time counts. Off its path the gap stands, until the ghost's next gate makes it larger.
func (r *Race) gap(s *Standing, at units.Vec) units.Tick {
	const (
		astray = 4 * units.Metre
		aTick  = 4 // millimetres, when weighing time against distance
		tries  = 200
	)
	g := r.Ghost
	from, to := units.Tick(0), g.Clock
	for gate := range r.Gates {
		if t, passed := g.At(gate); passed && gate < s.Next {
			from = t
		} else if passed {
			to = min(to, t)
		}
	}
	far := func(t units.Tick) units.MM { return g.feet[g.From+t].Sub(at).Length() }
	cost := func(t units.Tick) int { return int(far(t)) + aTick*int(max(t-s.Clock, s.Clock-t)) }
	best := min(max(s.Clock, from), to)
	least := cost(best)
	search := func(from, to, stride units.Tick) {
		for t := from; t <= to; t += stride {
			if c := cost(t); c < least {
				best, least = t, c
			}
		}
	}
	stride := (to-from)/tries + 1
	search(from, to, stride)
	if search(max(best-stride, from), min(best+stride, to), 1); far(best) > astray {
		return max(s.Gap, s.Clock-to)
	}
	return s.Clock - best
}
