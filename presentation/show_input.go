package presentation

import (
	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/units"
)

// enter is the one way by which input reaches a show's take, and a read-only scene shuts it. It changes the take from a
// tick on, with any input that a player has given for the next tick.
func (s *Show) enter(from units.Tick, change func(replay.Take) replay.Take) error {
	if err := s.scene.ReadOnly(); err != nil {
		return err
	}
	h := &s.helm
	s.take, h.trial, h.scene = change(s.take), change(h.trial), nil
	s.forget(from)
	return nil
}
