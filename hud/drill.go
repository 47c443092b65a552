package hud

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// drillView is its part of a Model.
type drillView struct {
	Opening  Opening
	FrameBar FrameBar
}

// Opening is a build order, and how far it has got.
type Opening struct {
	Order  *engine.BuildOrder // nil if the scene has none
	Tick   units.Tick
	Steps  []OpeningStep
	Latest OpeningStep // to be met
}

// OpeningStep is one step of an Opening.
type OpeningStep struct {
	engine.StepProgress
	Name, Icon string
	Due        units.Tick
	Needs      int // the Count that meets it
	Met        Moment
}

// Next returns the index of the first step that has not been met, or -1.
func (o *Opening) Next() int {
	return slices.IndexFunc(o.Steps, func(s OpeningStep) bool { return s.Verdict == "" })
}

// Judged counts the steps with a verdict.
func (o *Opening) Judged(v engine.Verdict) int {
	return count(o.Steps, func(s OpeningStep) bool { return s.Verdict == v })
}

func (o *Opening) next() OpeningStep {
	if i := o.Next(); i >= 0 {
		return o.Steps[i]
	}
	return OpeningStep{Name: trace.None, Due: o.Tick}
}

// FrameBar is the parry trainer's record, as it is shown.
type FrameBar struct {
	engine.Parries
	Judged Moment
}

func (m *Model) updateDrill(t tick) {
	bar, now := &m.FrameBar, &t.w.Parries
	if now.Verdict != "" && (bar.Verdict == "" || bar.Number != now.Number) {
		bar.Judged = momentAt(t.now)
	}
	bar.Parries = *now

	o := &m.Opening
	if o.Order = t.w.Scene.Trainers.BuildOrder; o.Order == nil {
		return
	}
	list := rewriting(o.Steps)
	for i := range o.Order.Steps {
		step, was := &o.Order.Steps[i], list.previous()
		s := OpeningStep{StepProgress: t.w.Opening[i], Name: step.Name, Icon: cmp.Or(step.Icon, "sighting"), Due: step.At.Ticks(), Needs: step.Count, Met: was.Met}
		if kind := t.w.Scene.Kinds.Get(step.Makes); kind != nil {
			s.Icon = cmp.Or(step.Icon, iconOf(kind))
		}
		if s.Verdict != was.Verdict {
			s.Met = momentAt(t.now)
			o.Latest = s
		}
		list.add(s)
	}
	o.Tick, o.Steps = t.w.Tick, list.done()
}

func drillPanel() panel {
	word := func(v engine.Verdict) string { return cmp.Or(string(v), trace.None) }
	frames := func(name, help string, of func(*FrameBar) units.Tick) binding {
		return whole("parry_bar."+name, help, mostWhole, func(m *Model) int { return int(of(&m.FrameBar)) }, nil)
	}
	return panel{
		widgets: []Widget{
			widget("build_order", 500, 404, "What a build order wants next and how soon, over a ruler of its times and each step's verdict.", "build_order").downTo(440, 128),
			widget("parry_bar", 900, 172, "A strike at the player frame by frame, with the press, how early or late that was, and the streak.", "parry_bar").downTo(660, 172),
		},
		bindings: []binding{
			whole("build_order", "The steps of the build order that have been met.", engine.MaxBuildSteps, func(m *Model) int { return len(m.Opening.Steps) - m.Opening.Judged("") }, nil),
			whole("build_order.on_time", "Those that were on time.", engine.MaxBuildSteps, func(m *Model) int { return m.Opening.Judged(engine.OnTime) }, nil),
			text("build_order.next", "The name of the first that has not been met, or none.", func(m *Model) string { return m.Opening.next().Name }, nil),
			number("build_order.countdown", "The seconds until that is due; negative once it is past.", 7200, func(m *Model) float64 { return (m.Opening.next().Due - m.Opening.Tick).Time().Seconds() }, nil),
			text("build_order.verdict", "The latest verdict.", func(m *Model) string { return word(m.Opening.Latest.Verdict) }, nil,
				trace.None, string(engine.Early), string(engine.OnTime), string(engine.Late)),
			number("build_order.seconds", "How long after its time that step was met; negative if before.", 7200, func(m *Model) float64 { return m.Opening.Latest.Off.Time().Seconds() }, nil),

			whole("parry_bar", "The frame that the parry trainer's strike has reached, from 1; 0 before the first.", 1800, func(m *Model) int { return int(m.FrameBar.Frame) }, nil),
			text("parry_bar.colour", "The colour of that frame.", func(m *Model) string { return string(m.FrameBar.Colour(m.FrameBar.Frame)) }, nil,
				string(engine.Green), string(engine.Red), string(engine.Yellow)),
			frames("from", "The first green frame, or 0 if there is none.", func(b *FrameBar) units.Tick { return b.From }),
			frames("to", "The last.", func(b *FrameBar) units.Tick { return b.To }),
			frames("press", "The frame on which the parry was raised, or 0.", func(b *FrameBar) units.Tick { return b.Press }),
			frames("off", "The frames by which that was early or late.", func(b *FrameBar) units.Tick { return b.Off }),
			text("parry_bar.verdict", "The verdict, once there is one.", func(m *Model) string { return word(m.FrameBar.Verdict) }, nil, append(engine.ParryVerdicts(), trace.None)...),
			whole("parry_bar.streak", "Parries in a row.", 9999, func(m *Model) int { return m.FrameBar.Streak }, func(m *Model, n int, _ units.Time) { m.FrameBar.Streak = n }),
			whole("parry_bar.best", "The longest streak.", 9999, func(m *Model) int { return m.FrameBar.Best }, func(m *Model, n int, _ units.Time) { m.FrameBar.Best = n }),
		},
	}
}
