package hud

func ghostPanel() panel { return panel{} }

// ghostView is its part of a Model.
type ghostView struct{}

func (m *Model) updateGhost(tick) {}
