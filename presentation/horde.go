package presentation

// hordeHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) hordeHUDs() []string { return nil }
