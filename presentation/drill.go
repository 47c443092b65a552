package presentation

// drillHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) drillHUDs() []string { return nil }
