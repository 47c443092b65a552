package vfx

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// Wear makes the effects that go round the gate be just these: auras' flourishes and weapons' effects. Each is known from
// tick to tick by its Name and ID, and repeats for as long as it is asked for. Between them they have the tenth of the
// particle cap that cues may not reserve, and are all thinned alike if that is too little.
func (s *State) Wear(now units.Time, wanted []Request) {
	is := func(y *system, r *Request) bool { return y.name == r.Name && y.cue.ID == r.ID }
	s.worn = slices.DeleteFunc(s.worn, func(y system) bool {
		return !slices.ContainsFunc(wanted, func(r Request) bool { return is(&y, &r) })
	})
	for i := range wanted {
		if r := &wanted[i]; !slices.ContainsFunc(s.worn, func(y system) bool { return is(&y, r) }) {
			s.worn = append(s.worn, s.begin(now, s.library.cues.Get(r.ID), r, never))
		}
	}
	needed, room := 0, s.tier.Particles-s.tier.room()
	for i := range s.worn {
		y := &s.worn[i]
		y.reserved = s.tier.scaled(y.look.recipe.Most())
		needed += y.reserved
	}
	for i := 0; needed > room && i < len(s.worn); i++ {
		s.worn[i].reserved = s.worn[i].reserved * room / needed
	}
}
