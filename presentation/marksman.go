package presentation

// marksmanHUDs names the additions to the HUD that the scene's ranges need.
func (s *Scene) marksmanHUDs() (ids []string) {
	if s.Trainers.WeaponRange != nil {
		ids = append(ids, "weapon-range")
	}
	if s.Trainers.ConeRange != nil {
		ids = append(ids, "cone-range")
	}
	if len(ids) == 2 {
		ids = append(ids, "both-ranges")
	}
	return ids
}
