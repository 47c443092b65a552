package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/hud"
)

// furnish adds to the cell's HUD the widgets of whatever else the scene uses. Each addition is an entry of the huds
// section; one named ADDITION.HUD stands in for it over that HUD. A spectator's takes the place of the cell's, so it comes
// first, and is the one that the rest are laid over.
func (s *Scene) furnish(layouts hud.Layouts) {
	defer s.furnishFeeds(layouts)
	under := s.Cell.HUD
	lay := func(id string) { s.HUD = s.HUD.With(cmp.Or(layouts.Get(id+"."+under), layouts.Get(id))) }
	for _, id := range s.spectatorHUDs() {
		lay(id)
		under = id
	}
	for _, id := range slices.Concat(s.marksmanHUDs(), s.drillHUDs(), s.directorHUDs(), s.hordeHUDs(), s.ghostHUDs()) {
		lay(id)
	}
}
