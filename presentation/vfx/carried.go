package vfx

import "slices"

// Carries reports whether a cue that came through the gate is running on an anchor. The zero Anchor carries nothing.
func (s *State) Carries(a Anchor, cue string) bool {
	return a != Anchor{} && slices.ContainsFunc(s.systems, func(y system) bool { return y.anchor == a && y.cue.ID == cue })
}
