package script

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Limits on live steps. Each repeat counts toward the first.
const (
	mostLive   = 100_000
	mostInTick = 100
)

// DecodeLive reads a step that is given while its scene runs, and which the log is to say came from a source. It needs
// no time, and cannot wait for an event. It returns nil if nothing can be made of the step.
func DecodeLive(d *yamldoc.Decoder, n *yamldoc.Node, source yamldoc.Pos, verbs []Action, events []trace.Spec) *Step {
	if waits := n.Only("when", "after").Pairs; len(waits) > 0 {
		d.Errorf(waits[0].Key.Pos, "a live step cannot wait for an event, so it takes no %q; send it when it is due, or give it at", waits[0].Key.Text)
		return nil
	}
	timed := *n
	if n.Get("at") == nil {
		timed.Pairs = append(slices.Clip(n.Pairs), n.Pos.Field("at", "0"))
	}
	step := decodeStep(d, &timed, verbs, events)
	if step != nil {
		step.Written, step.source = n.Without("at"), source
	}
	return step
}

// Live is the steps that were given while a scene ran. It never changes, and the zero Live has none.
type Live struct {
	Steps []*Step // in the order given, which is also the order within a tick
	timed []firing
}

func (l Live) before(tick units.Tick) int {
	i, _ := slices.BinarySearchFunc(l.timed, tick, func(f firing, t units.Tick) int { return cmp.Compare(f.tick, t) })
	return i
}

// At returns the steps of a tick.
func (l Live) At(tick units.Tick) (due []*Step) {
	for _, f := range l.timed[l.before(tick):l.before(tick+1)] {
		due = append(due, f.step)
	}
	return due
}

// Admit returns the Live with more steps, in a scene that ends at a tick, and why any were left out. Each starts at its
// own time or at the tick from, whichever is later; or, if that tick is crowded, at the next that is not.
func (l Live) Admit(steps []*Step, from, end units.Tick) (Live, yamldoc.Errors) {
	var (
		added   Script
		refused yamldoc.Errors
		begun   = map[units.Tick]int{}
	)
	for _, given := range steps {
		step, tick := *given, max(given.At.Ticks(), from)
		for l.before(tick+1)-l.before(tick)+begun[tick] >= mostInTick {
			tick++
		}
		var why string
		switch step.At = tick.Time(); {
		case tick > end:
			why = fmt.Sprintf("the scene has run to its end at %s; go back, or give it a longer duration", end.Time())
		case len(l.timed)+len(added.timed)+step.runs(end) > mostLive:
			why = "with their repeats, there would be more than 100,000 live steps, which is the limit"
		default:
			begun[tick]++
			added.Steps = append(added.Steps, &step)
			added.schedule(&step, end)
			continue
		}
		refused = append(refused, yamldoc.Error{Pos: given.Source(), Message: why})
	}
	return l.with(added), refused
}

// Restore returns the Live of steps that have been admitted before, each at its own time. It reports false past the limit.
func Restore(steps []*Step, end units.Tick) (_ Live, fits bool) {
	added := Script{Steps: steps}
	for _, step := range steps {
		if added.schedule(step, end); len(added.timed) > mostLive {
			return Live{}, false
		}
	}
	return Live{}.with(added), true
}

func (l Live) with(added Script) Live {
	if len(added.Steps) == 0 {
		return l
	}
	slices.SortStableFunc(added.timed, func(a, b firing) int { return cmp.Compare(a.tick, b.tick) })
	merged, copied := make([]firing, 0, len(l.timed)+len(added.timed)), 0
	for _, f := range added.timed {
		earlier := l.before(f.tick + 1)
		merged, copied = append(append(merged, l.timed[copied:earlier]...), f), earlier
	}
	return Live{slices.Concat(l.Steps, added.Steps), append(merged, l.timed[copied:]...)}
}

// Without returns the Live less some of its steps.
func (l Live) Without(unwanted func(*Step) bool) Live {
	return Live{
		slices.DeleteFunc(slices.Clone(l.Steps), unwanted),
		slices.DeleteFunc(slices.Clone(l.timed), func(f firing) bool { return unwanted(f.step) }),
	}
}
