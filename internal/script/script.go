package script

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const maxSteps = 1_000_000

// Script is a scene's steps, ready to run. It is not changed after Compile.
type Script struct {
	Steps   []*Step
	timed   []firing         // by tick, then file order
	waiting []*Step          // the when steps
	byEvent map[string][]int // indices into waiting
}

type firing struct {
	tick units.Tick
	step *Step
}

// Compile reads the steps of a scene that ends at the given tick, whose duration was given in the file ends.
// A step that would start after the end is an error there, and is dropped if it was only inherited.
func Compile(d *yamldoc.Decoder, steps []*yamldoc.Node, verbs []Action, events []trace.Spec, end units.Tick, ends *yamldoc.File) *Script {
	s := &Script{byEvent: map[string][]int{}}
	total, decoded := 0, map[*yamldoc.Node]*Step{} // aliases of one step share it
	for i, n := range steps {
		step, alias := decoded[n]
		if !alias {
			step = decodeStep(d, n, verbs, events)
			decoded[n] = step
		}
		if step == nil {
			continue
		}
		if total += max(step.runs(end), 1); total+len(steps)-i-1 > maxSteps {
			d.Errorf(n.Pos, "with aliases and repeats expanded, the script has more than 1,000,000 steps, which is the limit")
			return s
		}
		if n.Pos.File == ends {
			step.CheckStart(d, end)
		}
		s.Steps = append(s.Steps, step)
	}
	for _, step := range s.Steps {
		s.schedule(step, end)
	}
	slices.SortStableFunc(s.timed, func(a, b firing) int { return cmp.Compare(a.tick, b.tick) })
	return s
}

// CheckStart reports a step that would start after the last tick.
func (s *Step) CheckStart(d *yamldoc.Decoder, end units.Tick) {
	if s.At.Ticks() > end {
		d.Errorf(s.Where("at"), "at %s is after the scene ends at %s, so this step would never run", s.At, end.Time())
	}
}

// runs returns how many times the step can run at most.
func (s *Step) runs(end units.Tick) int {
	switch {
	case s.Times > 0:
		return s.Times
	case s.Every > 0:
		return int((end.Time()+units.TickLength/2-s.At)/s.Every) + 1
	}
	return 1
}

func (s *Script) schedule(step *Step, end units.Tick) {
	if step.When != nil {
		for _, event := range step.pattern.Events() {
			s.byEvent[event] = append(s.byEvent[event], len(s.waiting))
		}
		s.waiting = append(s.waiting, step)
		return
	}
	for i := range step.runs(end) {
		at := step.At + units.Time(i)*step.Every
		if at.Ticks() > end {
			return
		}
		s.timed = append(s.timed, firing{at.Ticks(), step})
	}
}

// Progress is how far a script has run. The zero Progress is the start. Its slices are replaced, never
// written to, so a plain copy is an independent checkpoint.
type Progress struct {
	next    int
	fired   []int32
	delayed []delay
	cause   *trace.Entry
}

// delay is a when step that waits for its tick.
type delay struct {
	firing
	cause trace.Entry
}

// Cause returns the event that set off the step which is running, or nil if that is a timed one.
func (p *Progress) Cause() *trace.Entry { return p.cause }

// RunTimed runs the at and every steps of a tick, in file order.
func (p *Progress) RunTimed(s *Script, tick units.Tick, run func(*Step)) {
	for ; p.next < len(s.timed) && s.timed[p.next].tick <= tick; p.next++ {
		run(s.timed[p.next].step)
	}
}

// RunTriggered runs the when steps that are due: those delayed until now, then those that the tick's events
// set off. Events that run appends are heard too.
func (p *Progress) RunTriggered(s *Script, tick units.Tick, events *[]trace.Entry, run func(*Step)) {
	for len(p.delayed) > 0 && p.delayed[0].tick <= tick {
		p.cause = &p.delayed[0].cause
		run(p.delayed[0].step)
		p.delayed = p.delayed[1:]
	}
	owned := false
	for e := 0; e < len(*events); e++ { //nolint:intrange // the list grows as steps run
		for _, i := range s.byEvent[(*events)[e].Event] {
			step := s.waiting[i]
			if (p.fired != nil && int(p.fired[i]) >= max(step.Times, 1)) || !step.pattern.Matches(&(*events)[e]) {
				continue
			}
			if !owned {
				p.fired, owned = append(make([]int32, 0, len(s.waiting)), p.fired...)[:len(s.waiting)], true
				p.delayed = slices.Clone(p.delayed)
			}
			p.fired[i]++
			if due := tick + step.After.Ticks(); due > tick {
				at, _ := slices.BinarySearchFunc(p.delayed, due+1, func(f delay, t units.Tick) int { return cmp.Compare(f.tick, t) })
				p.delayed = slices.Insert(p.delayed, at, delay{firing{due, step}, (*events)[e]})
			} else {
				p.cause = &(*events)[e]
				run(step)
			}
		}
	}
	p.cause = nil
}
