package presentation

import (
	"cmp"
	"slices"

	"github.com/v4preview/v4preview/hud"
)

// furnish adds to the cell's HUD the widgets of whatever else the scene uses. Each addition is an entry of the huds
// section; one named ADDITION.HUD stands in for it over that HUD.
func (s *Scene) furnish(layouts hud.Layouts) {
	defer s.furnishFeeds(layouts)
	for _, id := range slices.Concat(s.marksmanHUDs(), s.drillHUDs(), s.directorHUDs(), s.hordeHUDs(), s.ghostHUDs(), s.spectatorHUDs()) {
		s.HUD = s.HUD.With(cmp.Or(layouts.Get(id+"."+s.Cell.HUD), layouts.Get(id)))
	}
}
