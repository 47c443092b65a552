package presentation

import (
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/units"
)

// helm is a player's hold on a Show's next tick, which is run again whenever its input changes.
type helm struct {
	hold  hold
	input engine.Input
	trial replay.Take // the show's take with the next tick's input, once that is given
	scene *Scene      // with the take so far; nil until it is asked for
}

// hold says what input the next tick was run with.
type hold int

const (
	released hold = iota // the take's
	guessed              // the last tick's, in the hope that the player's hands have not moved
	given                // Steer's
)

// Steer gives the input for the first tick whose sound has not been mixed, and returns that tick. Call it for every tick
// for as long as the player has the controls; a later call for the same tick overrules an earlier one. Once the tick is
// played, all input that came after it is discarded. A read-only scene plays on as it was.
func (s *Show) Steer(in engine.Input) units.Tick {
	h, tick := &s.helm, s.now.world.Tick+1
	changed := h.hold == released || !sameInput(in, h.input)
	if !s.now.world.Ended() && s.scene.ReadOnly() == nil && (changed || h.hold == guessed) {
		var taps []replay.Tap
		if h.hold == given {
			taps = slices.Clone(h.trial.TapsAt(tick))
		}
		h.hold, h.input, h.trial = given, in, s.take.With(tick, in)
		for _, tap := range taps {
			h.trial = h.trial.Tapped(tap.Lane, tap.Heard)
		}
		if changed {
			s.foresee(h.trial)
		}
	}
	return tick
}

// Tap adds the press of a rhythm lane's key, from 1, to the tick that Steer was last called for; if that tick has been
// played it does nothing. heard is the show time that was at the player's ear.
func (s *Show) Tap(lane int, heard Time) {
	if h := &s.helm; h.hold == given {
		h.trial = h.trial.Tapped(lane, heard)
		s.foresee(h.trial)
	}
}

func sameInput(a, b engine.Input) bool {
	return a.Mode == b.Mode && a.Move == b.Move && a.Yaw == b.Yaw && a.Pitch == b.Pitch && a.Point == b.Point && slices.Equal(a.Held, b.Held)
}

// commit settles the next tick's input.
func (s *Show) commit() {
	switch h := &s.helm; h.hold {
	case given:
		played := h.trial
		_ = s.enter(s.next.world.Tick, func(replay.Take) replay.Take { return played }) // Steer gives a read-only show nothing
		h.hold = guessed
	case guessed:
		h.hold = released
		s.foresee(s.take)
	case released:
	}
}

// pending returns the take that the next tick is run with.
func (s *Show) pending() replay.Take {
	switch h := &s.helm; h.hold {
	case given:
		return h.trial
	case guessed:
		return s.take.With(s.now.world.Tick+1, h.input)
	default:
		return s.take
	}
}

// Scene returns the show's scene with all the input that has been played, so a new Show of it plays the same.
func (s *Show) Scene() *Scene {
	if s.helm.scene == nil {
		s.helm.scene = s.scene.played(s.take)
		s.helm.scene.adopt(s.trail)
	}
	return s.helm.scene
}
