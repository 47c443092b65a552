package presentation

// drillHUDs names the additions to the HUD that the scene needs for its build order and its parry trainer.
func (s *Scene) drillHUDs() (ids []string) {
	if s.Trainers.BuildOrder != nil {
		ids = append(ids, "build-order")
	}
	if s.Trainers.Parry != nil {
		ids = append(ids, "parry-bar")
	}
	if len(ids) == 2 {
		ids = append(ids, "both-drills")
	}
	return ids
}
