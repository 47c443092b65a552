package vfx

import (
	"cmp"
	"slices"
)

// Restock turns a Clone to a later version of its library. The running effects keep their times, and look as their cues
// now do; one whose cue has gone plays on as it was.
func (s *State) Restock(l *Library) {
	s.library, s.tier = l, cmp.Or(l.tiers.Get(s.tier.ID), s.tier)
	s.stains = slices.Clone(s.stains)
	for _, systems := range [...][]system{s.systems, s.worn, s.stains} {
		for i := range systems {
			y := &systems[i]
			if cue := l.Cue(y.cue.ID); cue != nil {
				y.cue, y.look = cue, s.lookOf(cue)
				y.reserved = s.tier.needs(y.look, y.sparse)
			}
		}
	}
	if room := s.tier.room(); s.reserved() > room {
		thin(s.systems, room)
	}
	for i := range s.cooling {
		c := &s.cooling[i]
		c.cue = cmp.Or(l.Cue(c.cue.ID), c.cue)
	}
}
