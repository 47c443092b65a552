package hud

func directorPanel() panel { return panel{} }

// directorView is its part of a Model.
type directorView struct{}

func (m *Model) updateDirector(tick) {}
