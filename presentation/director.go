package presentation

// directorHUDs names the additions to the HUD that the scene needs for it.
func (s *Scene) directorHUDs() []string { return nil }
