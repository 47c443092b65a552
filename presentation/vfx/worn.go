package vfx

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// Wear makes the effects that go round the gate be just these: auras' flourishes and weapons' effects. Each is known from
// tick to tick by its Name and ID, and repeats for as long as it is asked for. Between them they have the tenth of the
// particle cap that cues may not reserve, and are all thinned alike if that is too little.
func (s *State) Wear(now units.Time, wanted []Request) {
	type identity struct{ name, cue string }
	running := make(map[identity]bool, len(wanted))
	for i := range wanted {
		running[identity{wanted[i].Name, wanted[i].ID}] = false
	}
	s.worn = slices.DeleteFunc(s.worn, func(y system) bool {
		_, kept := running[identity{y.name, y.cue.ID}]
		running[identity{y.name, y.cue.ID}] = true
		return !kept
	})
	for i := range wanted {
		if r := &wanted[i]; !running[identity{r.Name, r.ID}] {
			s.worn = append(s.worn, s.begin(now, s.library.cues.Get(r.ID), r, units.Never))
		}
	}
	needed, room := 0, s.tier.Particles-s.tier.room()
	for i := range s.worn {
		y := &s.worn[i]
		y.reserved = s.tier.scaled(y.look.recipe.Most())
		needed += y.reserved
	}
	if needed > room {
		thin(s.worn, room)
	}
}
