// Package race times a run of a scene from its start, through its splits, to its finish, and holds it against a ghost:
// an earlier run that has been played again, in a world of its own, and found to match its hashes.
package race

import (
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

const mostSplits = 16

// Plan is the race field of a theatre.
type Plan struct {
	yamldoc.Origin
	Start  *yamldoc.Node `key:"start" holds:"trigger" help:"The engine event that starts the clock; the first tick if left out."`
	Finish *yamldoc.Node `key:"finish" holds:"trigger" help:"The engine event that stops it. If left out, the script's last objective being done, or else the death of the last boss."`
	Splits []splitPlan   `key:"splits" help:"Up to 16 events on the way, in order, at which times are compared. If finish too is left out, the earlier objectives."`
}

type splitPlan struct {
	Name string        `key:"name,required" help:"What the HUD calls it."`
	When *yamldoc.Node `key:"when,required" holds:"trigger" help:"The engine event."`
}

// Gate is a split, or the finish.
type Gate struct {
	Name string
	when trace.Pattern
	of   *script.Step // if set, the step that must have given the objective
}

// Course is what a run is timed by.
type Course struct {
	Gates []Gate // the finish is the last
	start *trace.Pattern
}

// NewCourse reads a plan against its scene. If nothing would finish a run, it reports that at a place and returns nil.
func NewCourse(d *yamldoc.Decoder, p *Plan, s *engine.Scene, at yamldoc.Pos) *Course {
	c, events := &Course{}, engine.Events()
	if p.Start != nil {
		c.start = new(trace.DecodeTrigger(d, p.Start, events))
	}
	var ends []Gate
	if p.Finish != nil {
		ends = []Gate{{when: trace.DecodeTrigger(d, p.Finish, events)}}
	} else if ends = usualGates(s); len(ends) == 0 {
		d.Errorf(at, "nothing finishes this race, since the scene has no objective and no boss; name an event, like theatre: {race: {finish: {event: died, actor: captain}}}")
		return nil
	}
	if len(p.Splits) > mostSplits {
		d.Errorf(p.Where("splits"), "there are %d splits; the limit is %d", len(p.Splits), mostSplits)
		return nil
	}
	for _, split := range p.Splits {
		if split.When != nil {
			c.Gates = append(c.Gates, Gate{Name: split.Name, when: trace.DecodeTrigger(d, split.When, events)})
		}
	}
	if p.Gives("splits") {
		ends = ends[len(ends)-1:]
	}
	for i, g := range ends[max(len(ends)-mostSplits-1, 0):] {
		g.Name = fmt.Sprint("Split ", i+1)
		c.Gates = append(c.Gates, g)
	}
	c.Gates[c.Finish()].Name = "Finish"
	return c
}

// usualGates returns one for each objective of the script, or else one for the death of the last boss.
func usualGates(s *engine.Scene) (gates []Gate) {
	for _, step := range s.Script.Steps {
		if setsObjective(step) && !slices.ContainsFunc(gates, func(g Gate) bool { return g.of == step }) {
			gates = append(gates, Gate{when: pattern("objective", "result", "done"), of: step})
		}
	}
	for _, r := range slices.Backward(s.Roles) {
		if r.Boss && len(gates) == 0 {
			gates = append(gates, Gate{when: pattern("died", "actor", r.ID)})
		}
	}
	return gates
}

func pattern(event, field, value string) trace.Pattern {
	return trace.Pattern{Event: event, Fields: []trace.Field{{Name: field, Value: trace.Text(value)}}}
}

func setsObjective(step *script.Step) bool {
	verb, _ := step.Action.Verb()
	return verb == "objective"
}

// Finish returns the index of the last gate.
func (c *Course) Finish() int { return len(c.Gates) - 1 }

// Goal says what finishes a run, for a message.
func (c *Course) Goal() string {
	g := &c.Gates[c.Finish()]
	if g.of != nil {
		return fmt.Sprintf("the objective at %s being done", g.of.Source().Source())
	}
	return g.when.String()
}

// Run is how far somebody has come. The zero Run has not started.
type Run struct {
	Started, Finished bool
	From              units.Tick // at which it started
	Clock             units.Tick // since then; it stops at the finish
	Next              int        // the gate after the last that was passed

	passed    [mostSplits + 1]units.Tick // one more than the Clock at each gate; 0 for one that it has not passed
	objective *script.Step
}

// At returns the Clock at a gate, if the run has passed that.
func (r *Run) At(gate int) (_ units.Tick, passed bool) { return r.passed[gate] - 1, r.passed[gate] > 0 }

// Follow brings a run up to the tick that a world has just run. An event passes the first gate ahead that it matches,
// so a split can be missed, and gates that are alike count laps.
func (c *Course) Follow(r *Run, w *engine.World) {
	if r.Finished {
		return
	}
	if !r.Started {
		r.Started, r.From = c.start == nil, w.Tick
	}
	r.Clock = w.Tick - r.From
	runs := w.Runs
	for i := range w.Events {
		e := &w.Events[i]
		if e.Event == "objective" && e.Result == "set" {
			if n := slices.IndexFunc(runs, func(run script.Run) bool { return setsObjective(run.Step) }); n >= 0 {
				r.objective, runs = runs[n].Step, runs[n+1:]
			}
		}
		if !r.Started {
			r.Started = c.start.Matches(e)
		} else if n := slices.IndexFunc(c.Gates[r.Next:], func(g Gate) bool { return g.when.Matches(e) && (g.of == nil || g.of == r.objective) }); n >= 0 {
			r.passed[r.Next+n], r.Next = r.Clock+1, r.Next+n+1
			r.Finished = r.Next == len(c.Gates)
		}
	}
}
