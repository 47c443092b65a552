package audio

import "slices"

// Continuing returns the library with another's music and engines, so that a State can pass between the two while those play.
func (l *Library) Continuing(other *Library) *Library {
	c := *l
	c.music, c.states, c.vehicles = other.music, other.states, other.vehicles
	return &c
}

// Resettle puts a Clone under other Settings from here on.
func (s *State) Resettle(settings Settings) {
	next := NewState(s.library, settings)
	s.settings, s.budget, s.muted = next.settings, next.budget, next.muted
}

// Restock turns a Clone to a library from Continuing. The voices that have begun play on as they were.
func (s *State) Restock(l *Library) {
	next := NewState(l, *s.settings)
	for i, rule := range l.ducks {
		if was := slices.IndexFunc(s.library.ducks, func(d *Duck) bool { return d.ID == rule.ID }); was >= 0 {
			next.envelopes[i] = s.envelopes[was]
		}
	}
	s.library, s.envelopes, s.muted = l, next.envelopes, next.muted
	s.UseReverb(s.reverb)
}
