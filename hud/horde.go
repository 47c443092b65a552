package hud

func hordePanel() panel { return panel{} }

// hordeView is its part of a Model.
type hordeView struct{}

func (m *Model) updateHorde(tick) {}
