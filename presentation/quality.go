package presentation

import (
	"errors"
	"fmt"
	"slices"

	"github.com/v4preview/v4preview/internal/replay"
	"github.com/v4preview/v4preview/internal/script"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

type qualityStep struct {
	ID string `key:"id,required" ref:"tiers" help:"Which tier."`
}

func (*qualityStep) Verb() (name, help string) {
	return "quality", "Changes the quality tier. Running effects go on at its scale, thinned if they would pass its cap."
}

func (d *qualityStep) direct(m *moment, step *script.Step) {
	m.record(m.effects.SetTier(d.ID, step.Source()))
}

// Tiers lists the quality tiers, built-ins first.
func (s *Scene) Tiers() []string { return s.source.IDs("tiers") }

// SetQuality logs a change to one of the scene's Tiers at a tick, in place of any logged there or later; all other input
// is kept. A tick beyond the first that is not final stands for that one.
//
// A tier changes no sound, so the tick may be one that has been played: the playhead stays, and its sound goes on
// unbroken. The Frames from that tick to the playhead are returned as they now are.
func (s *Show) SetQuality(tier string, tick units.Tick) ([]Frame, error) {
	if tiers := s.scene.Tiers(); !slices.Contains(tiers, tier) {
		return nil, fmt.Errorf("there is no quality tier %q; %s", tier, yamldoc.Suggest(tier, tiers))
	}
	if s.scene.edit != nil {
		return nil, errors.New("the tier of a scene's clips is set as it loads, by the setting quality")
	}
	tick = min(max(tick, 0), s.next.world.Tick)
	if err := s.enter(tick, func(t replay.Take) replay.Take { return t.Switched(tick, tier) }); err != nil {
		return nil, err
	}
	var again []*moment
	if tick <= s.now.world.Tick {
		again = s.rerun(tick)
		if s.now = again[len(again)-1]; len(again) > 1 {
			s.before = again[len(again)-2]
		}
	}
	s.foresee(s.pending())

	var frames []Frame
	for again = append(again, s.next); len(again) > 1 && again[0].time() <= s.time; again = again[1:] {
		frames = append(frames, Frame{now: again[0], next: again[1], time: again[0].time()})
	}
	return frames, nil
}

// rerun returns the moments from a tick to the last that is final, under the take as it now is.
func (s *Show) rerun(from units.Tick) (again []*moment) {
	for m := s.checkpoint(func(m *moment) bool { return m.world.Tick <= from }); ; {
		if m.world.Tick >= from {
			again = append(again, m.clone())
		}
		if m.world.Tick == s.now.world.Tick {
			return again
		}
		m.step(s.take)
		s.trail.keep(m)
	}
}

// Untiered returns the scene with all of its input but the changes of tier, so that it keeps to its quality setting.
func (s *Scene) Untiered() *Scene {
	take, _ := s.take.Within(nil)
	return s.played(take)
}
