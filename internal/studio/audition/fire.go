package audition

import (
	"errors"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// mostRecent is how many auditions are remembered, to be listed first.
const mostRecent = 8

// verdict is what the palette last has to tell.
type verdict struct {
	result, about, why string
	mood               mood
	resumed            bool // the show was paused, and has been set going
}

type mood int

const (
	plain mood = iota
	good
	bad
)

// fire auditions an entry. The list keeps its order until the next search, so that the same key fires it again.
func (p *palette) fire(e *entry) {
	at, possible := p.targetOf(e)
	if !possible {
		p.verdict = verdict{result: "no actor", about: e.name, why: "An aura needs an actor to wear it. Add one to the scene.", mood: bad}
		return
	}
	recent := &p.shell.Prefs.Auditioned
	older := slices.DeleteFunc(slices.Clone(*recent), func(key string) bool { return key == e.key() })
	*recent = append([]string{e.key()}, older[:min(len(older), mostRecent-1)]...)
	p.send(e.name, stepFor(e, at, p.session.View.Frame))
}

// send has steps checked and their sound decoded in the background, in turn, and then performed.
func (p *palette) send(about string, steps ...step) {
	view, ses := p.session.View, p.session
	if world, _ := view.Frame.Worlds(); world.Ended() {
		p.verdict = verdict{result: "at the end", why: "Nothing can happen after the last tick. Close this, and go back with Home or on the timeline.", mood: bad}
		return
	}
	nodes := make([]*yamldoc.Node, len(steps))
	for i, s := range steps {
		p.line++
		nodes[i] = s.node(yamldoc.Pos{File: yamldoc.Stream(source), Line: p.line})
	}
	p.verdict = verdict{result: "preparing", about: about}
	prompter, before, done := p.prompter, p.sent, make(chan struct{})
	p.sent = done
	go func() {
		defer close(done)
		<-before
		prompts := make([]presentation.Prompt, len(nodes))
		for i, n := range nodes {
			var err error
			if prompts[i], err = prompter.Read(n); err != nil {
				p.shell.Post(func() { p.verdict = refusal(about, err) })
				return
			}
		}
		if ses.Context.Err() != nil {
			return
		}
		ses.Amend(func(show *presentation.Show) {
			log, refused := show.Perform(prompts...)
			v := verdictOn(steps[0], nodes[0].Pos, log)
			if v.about = about; len(refused) > 0 {
				v = refusal(about, refused[0])
			}
			p.shell.Post(func() {
				if v.resumed = len(refused) == 0 && ses.Context.Err() == nil && ses.Deck.View().Paused; v.resumed {
					ses.Deck.Play()
				}
				p.verdict = v
			})
		})
	}()
}

func refusal(about string, err error) verdict {
	first, _ := errors.AsType[yamldoc.Error](err)
	if all, are := errors.AsType[yamldoc.Errors](err); are {
		first = all[0]
	}
	return verdict{result: "refused", about: about, why: first.Message, mood: bad}
}

// verdictOn finds what the gates made of a step, in the log of its tick.
func verdictOn(s step, at yamldoc.Pos, log []trace.Entry) verdict {
	for _, e := range slices.Backward(log) {
		switch {
		case e.Source == at && (e.Event == s.verb || e.Event == "order"):
			v := verdict{result: e.Result, why: ui.Sentence(e.Why, e.ID, e.Actor, e.Target), mood: bad}
			if slices.Contains([]string{"spawned", "played", "started", "changed", "stopped"}, e.Result) {
				v.mood = good
			}
			return v
		case e.Event == "buff" && e.ID == s.id && e.Actor == s.actor && e.Result == "removed":
			return verdict{result: e.Result, why: fmt.Sprintf("%s no longer has it", e.Actor), mood: good}
		case e.Event == "buff" && e.ID == s.id && e.Actor == s.actor:
			return verdict{result: e.Result, why: fmt.Sprintf("%s has it until it is stopped", e.Actor), mood: good}
		}
	}
	return verdict{result: "sent", why: "The log has no verdict on it in this tick"}
}

// stop ends every audition that still goes on.
func (p *palette) stop() {
	switch ends := endings(p.auditions, p.session.View.Frame); len(ends) {
	case 0:
		p.verdict = verdict{result: "nothing to stop", why: "No audition is going on."}
	case 1:
		p.send(ends[0].id, ends...)
	default:
		p.send(fmt.Sprintf("%d auditions", len(ends)), ends...)
	}
}

// clear takes the auditions out of the take, those on their way included.
func (p *palette) clear() {
	before, done := p.sent, make(chan struct{})
	p.sent = done
	go func() {
		defer close(done)
		<-before
		p.session.Amend(func(show *presentation.Show) {
			show.Withdraw(source)
			p.shell.Post(func() { p.verdict = verdict{result: "cleared", why: "The scene plays as it did before any audition."} })
		})
	}()
}

// auditionsIn returns the live steps that came from the palette, and the last line among them.
func auditionsIn(scene *presentation.Scene) (auditions []*script.Step, line int) {
	for _, s := range scene.LiveSteps() {
		if at := s.Source(); at.File.Name == source {
			auditions, line = append(auditions, s), max(line, at.Line)
		}
	}
	return auditions, line
}
