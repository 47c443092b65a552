package hud

func marksmanPanel() panel { return panel{} }

// marksmanView is its part of a Model.
type marksmanView struct{}

func (m *Model) updateMarksman(tick) {}
