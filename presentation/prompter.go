package presentation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Prompter reads live steps: those that are given while a scene runs. It remembers the names that they give, for a later stop.
// It is for one goroutine at a time, and any number may share a Scene.
type Prompter struct {
	scene   *Scene
	names   *yamldoc.Decoder
	verbs   []script.Action
	events  []trace.Spec
	earlier []*script.Step
	started starts
	loaded  map[yamldoc.Ref]bool
}

// Prompt is a live step that is ready for Show.Perform.
type Prompt struct {
	step   *script.Step
	source *content.Source // that it was checked against
	refs   []yamldoc.Ref
}

// Prompter returns one that knows the scene's script, and its live steps so far.
func (s *Scene) Prompter() *Prompter {
	p := s.newPrompter()
	for _, step := range s.take.Live().Steps {
		p.remember(step)
	}
	return p
}

func (s *Scene) newPrompter() *Prompter {
	return &Prompter{
		scene: s, names: s.source.Fork("names"), verbs: slices.Concat(engine.Verbs(), directions()), events: engine.Events(),
		earlier: slices.Clip(s.Script.Steps), started: startsOf(s.Script.Steps), loaded: map[yamldoc.Ref]bool{},
	}
}

func (p *Prompter) remember(step *script.Step) {
	p.names.Define("names", "", step.Name)
	p.earlier = append(p.earlier, step)
	p.started.note(step)
}

// Read checks a step as loading would, and decodes any sound that it may cause. The log gives the Node's place as its source.
func (p *Prompter) Read(n *yamldoc.Node) (Prompt, error) {
	prompt, err := p.check(n, n.Pos)
	if err == nil {
		p.preload(prompt)
	}
	return prompt, err
}

func (p *Prompter) check(n *yamldoc.Node, source yamldoc.Pos) (Prompt, error) {
	s, d := p.scene, p.names.Fork()
	if s.edit != nil {
		d.Errorf(n.Pos, "a scene of clips takes no live steps; play the scene that a clip is from")
		return Prompt{}, d.Err()
	}
	step := script.DecodeLive(d, n, source, p.verbs, p.events)
	if step != nil {
		if source == n.Pos { // it is new; one from a take may outlast a scene that has been shortened
			step.CheckStart(d, s.End)
		}
		s.BindLive(d, step, p.earlier)
		s.bindDirection(d, step, &p.started)
	}
	if err := d.Err(); err != nil {
		return Prompt{}, err
	}
	p.remember(step)
	return Prompt{step, s.source, d.Refs}, nil
}

func (p *Prompter) preload(prompt Prompt) {
	p.scene.preloadRadio(prompt.step)
	if slices.ContainsFunc(prompt.refs, func(r yamldoc.Ref) bool { return !p.loaded[r] }) || isScore(prompt.step) {
		p.scene.preloadReach(p.scene.reach(prompt))
	}
	for _, r := range prompt.refs {
		p.loaded[r] = true
	}
}

// again checks a step of another version of the scene.
func (p *Prompter) again(step *script.Step) (Prompt, error) {
	prompt, err := p.check(step.Written, step.Source())
	if faults, failed := errors.AsType[yamldoc.Errors](err); failed {
		return prompt, yamldoc.Error{Pos: step.Source(), Message: faults[0].Message}
	}
	prompt.step.At = step.At
	return prompt, nil
}

// Carrying returns a scene that has just been loaded, with all the input that an older version of it has been given: a
// player's, and live steps, whose sound it decodes. What the scene no longer has is dropped, with an error for each.
func (s *Scene) Carrying(old *Scene) (carried *Scene, dropped []error) {
	if !old.take.Touched() || s.edit != nil {
		return s, nil
	}
	take, lost := old.take.Within(s.Tiers())
	for _, tier := range lost {
		dropped = append(dropped, fmt.Errorf("the change to the quality tier %q is dropped, since no pack defines it now", tier))
	}
	var steps []*script.Step
	p := s.newPrompter()
	for _, step := range take.Live().Steps {
		if prompt, err := p.again(step); err != nil {
			dropped = append(dropped, fmt.Errorf("a live step is dropped: %w", err))
		} else {
			p.preload(prompt)
			steps = append(steps, prompt.step)
		}
	}
	live, fits := script.Restore(steps, s.End)
	if !fits {
		dropped = append(dropped, errors.New("the live steps are dropped: "+tooManyLive))
	}
	return s.played(take.Prompted(live).Assisted(s.help)), dropped
}

const tooManyLive = "with their repeats there are more than 100,000, which is the limit"

// loadLive reads the live steps of a replay.
func (s *Scene) loadLive(src *content.Source, r *replay.Record) {
	if s.source = src; len(r.Steps) == 0 {
		return
	}
	var steps []*script.Step
	p := s.newPrompter()
	for _, n := range r.Steps {
		if name := n.Get("name"); name != nil && strings.EqualFold(n.Only("do").Line(), "{do: stop}") {
			p.names.Define("names", "", name.Text) // the step that gave the name may never have entered the take
			p.started.stoppable[name.Text] = true
		}
		prompt, err := p.check(replay.SplitStep(&src.Decoder, n))
		if faults, failed := errors.AsType[yamldoc.Errors](err); failed {
			for _, e := range faults {
				src.Errorf(e.Pos, "%s", e.Message)
			}
			continue
		}
		steps, src.Refs = append(steps, prompt.step), append(src.Refs, prompt.refs...)
	}
	var fits bool
	if r.Live, fits = script.Restore(steps, s.End); !fits {
		src.Errorf(r.Where("steps"), "there are too many steps: %s", tooManyLive)
	}
}
