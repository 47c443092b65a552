package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Perform logs live steps at the first tick whose sound has not been mixed, or at their own time if that is later. All other
// input is kept. It returns the log of that first tick as it now is, and why any steps were left out.
func (s *Show) Perform(prompts ...Prompt) (log []trace.Entry, refused []error) {
	var (
		steps   []*script.Step
		checker *Prompter
	)
	for _, p := range prompts {
		if p.source != s.scene.source { // the scene was loaded again while the step was on its way
			if checker == nil {
				checker = s.Scene().Prompter()
			}
			var err error
			if p, err = checker.again(p.step); err != nil {
				refused = append(refused, err)
				continue
			}
		}
		steps = append(steps, p.step)
	}
	tick := s.now.world.Tick + 1
	live, faults := s.take.Live().Admit(steps, tick, s.scene.End)
	for _, e := range faults {
		refused = append(refused, e)
	}
	if len(faults) == len(steps) {
		return nil, refused
	}
	if err := s.prompt(live, tick); err != nil {
		for _, step := range steps {
			refused = append(refused, yamldoc.Error{Pos: step.Source(), Message: err.Error()})
		}
		return nil, refused
	}
	s.foresee(s.pending())
	return s.next.log, refused
}

// Withdraw takes out all the live steps whose source has a name. The playhead stays at its show time.
func (s *Show) Withdraw(source string) {
	from := s.scene.End + 1
	live := s.take.Live().Without(func(step *script.Step) bool {
		named := step.Source().File.Name == source
		if named {
			from = min(from, step.At.Ticks())
		}
		return named
	})
	if len(live.Steps) == len(s.take.Live().Steps) || s.prompt(live, from) != nil {
		return
	}
	if from > s.now.world.Tick {
		s.foresee(s.pending())
		return
	}
	again := s.rerun(s.now.world.Tick)
	s.now = again[len(again)-1]
	s.Seek(s.time)
}

// prompt changes the live steps, from a tick on.
func (s *Show) prompt(live script.Live, from units.Tick) error {
	return s.enter(from, func(t replay.Take) replay.Take { return t.Prompted(live) })
}

// LiveSteps returns those that the scene has been given, in that order. They must not be changed.
func (s *Scene) LiveSteps() []*script.Step { return slices.Clip(s.take.Live().Steps) }
