package presentation

// marksmanHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) marksmanHUDs() []string { return nil }
