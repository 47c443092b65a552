package hud

func spectatorPanel() panel { return panel{} }

// spectatorView is its part of a Model.
type spectatorView struct{}

func (m *Model) updateSpectator(tick) {}
