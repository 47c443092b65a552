package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// MaxBuildSteps is how long a build order may be.
const MaxBuildSteps = 64

// BuildOrder is an opening to practise: what to do, and when.
type BuildOrder struct {
	yamldoc.Origin
	Name   string      `key:"name" default:"Build order" help:"The overlay's heading."`
	Within units.Time  `key:"within" default:"3s" range:"0s..60s" help:"A step is on time if it is met this near its time, or nearer."`
	Steps  []BuildStep `key:"steps,required" help:"From 1 to 64, in the order of their times."`
}

// BuildStep is one step of a BuildOrder.
type BuildStep struct {
	yamldoc.Origin
	At    units.Time    `key:"at,required" help:"When it is due, in world time."`
	Name  string        `key:"name" help:"Its name on the overlay; that of the kind that it makes if left out."`
	Makes string        `key:"makes" ref:"kinds" help:"It is met as the player's team pays for one of this kind: by queuing it, or by breaking ground."`
	When  *yamldoc.Node `key:"when" holds:"trigger" help:"In place of makes, any event that meets it, written as for a step's when. Unless it names an actor, an enemy's does not count."`
	Count int           `key:"count" default:"1" range:"1..2000" help:"How many times that must happen; the last is timed."`
	Icon  string        `key:"icon" ref:"icons" help:"Its picture; that of the kind that it makes if left out."`

	trigger trace.Pattern
}

// StepProgress is what has come of a BuildStep.
type StepProgress struct {
	Count   int
	Verdict Verdict    // "" until it is met
	Off     units.Tick // how long after its time it was; negative if before
}

func (o *BuildOrder) bind(b binder) {
	if b.scene.Player < 0 {
		b.Errorf(o.Where(""), "a build order needs a team, and the scene has no actors")
	}
	if n := len(o.Steps); o.Gives("steps") && (n == 0 || n > MaxBuildSteps) {
		b.Errorf(o.Where("steps"), "a build order has from 1 to %d steps, not %d", MaxBuildSteps, n)
		return
	}
	for i := range o.Steps {
		step := &o.Steps[i]
		switch {
		case !step.Gives("at"):
		case i > 0 && step.At < o.Steps[i-1].At:
			b.Errorf(step.Where("at"), "this step is due at %s, and the one above it at %s; put them in the order of their times", step.At, o.Steps[i-1].At)
		case b.scene.End > 0 && step.At.Ticks() > b.scene.End:
			b.Errorf(step.Where("at"), "this step is due at %s, and the scene ends at %s", step.At, b.scene.Duration)
		}
		switch kind := b.scene.Kinds.Get(step.Makes); {
		case step.Gives("makes") == step.Gives("when"):
			b.Errorf(step.Where(""), "a step of a build order needs exactly one of makes and when")
		case step.When != nil:
			step.trigger = trace.DecodeTrigger(b.Decoder, step.When, Events())
			step.Name = cmp.Or(step.Name, step.trigger.Event)
		case kind == nil:
		case !b.scene.canMake(kind):
			b.Errorf(step.Where("makes"), "the player's team can never make %s; add it to the builds of one of its kinds", kind.ID)
		default:
			step.Name = cmp.Or(step.Name, kind.Name, kind.ID)
		}
	}
}

// canMake reports whether the player's team can come to make a kind, by way of any others.
func (s *Scene) canMake(wanted *Kind) bool {
	var reached []*Kind
	reach := func(k *Kind) {
		if k != nil && !slices.Contains(reached, k) {
			reached = append(reached, k)
		}
	}
	for i := range s.Roles {
		if s.Roles[i].Team == s.Roles[s.Player].Team {
			reach(s.Roles[i].Kind)
		}
	}
	for i := 0; i < len(reached); i++ { //nolint:intrange // reached grows
		if slices.Contains(reached[i].Builds, wanted.ID) {
			return true
		}
		for _, id := range reached[i].Builds {
			reach(s.Kinds.Get(id))
		}
	}
	return false
}

// followBuildOrder counts an event toward the first step that still waits for it. Steps may be met in any order.
func (w *World) followBuildOrder(e trace.Entry) {
	order := w.Scene.Trainers.BuildOrder
	for i := range order.Steps {
		step := &order.Steps[i]
		if w.Opening[i].Verdict != "" || !w.meets(step, &e) {
			continue
		}
		w.Opening = slices.Clone(w.Opening)
		p := &w.Opening[i]
		if p.Count++; p.Count < step.Count {
			return
		}
		p.Off = w.Tick - step.At.Ticks()
		p.Verdict = order.Judge(p.Off)
		w.emit(trace.Entry{
			Event: "build_order", Actor: w.Player().ID, Result: string(p.Verdict), Source: step.Where(""), At: w.Player().Pos,
			Why: fmt.Sprintf("it was met at %.2f s and due at %g s, give or take %g s", w.Tick.Time().Seconds(), step.At.Seconds(), order.Within.Seconds()),
			Extra: []trace.Field{
				{Name: "step", Value: trace.Int(i + 1)}, {Name: "name", Value: trace.Text(step.Name)}, {Name: "seconds", Value: trace.Number(p.Off.Time().Seconds())},
			},
		})
		return
	}
}

func (w *World) meets(step *BuildStep, e *trace.Entry) bool {
	if step.When == nil {
		paid := (e.Event == "train" && e.Result == "queued") || (e.Event == "build" && e.Result == "started")
		return paid && e.ID == step.Makes && w.Actor(e.Actor).Team == w.Player().Team
	}
	if !step.trigger.Matches(e) {
		return false
	}
	a := w.Actor(e.Actor)
	return a == nil || a.Team == w.Player().Team || step.When.Get("actor") != nil
}

// Judge gives the verdict on a step that is met so long after its time.
func (o *BuildOrder) Judge(off units.Tick) Verdict {
	switch {
	case off.Time() < -o.Within:
		return Early
	case off.Time() > o.Within:
		return Late
	}
	return OnTime
}
