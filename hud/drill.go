package hud

func drillPanel() panel { return panel{} }

// drillView is its part of a Model.
type drillView struct{}

func (m *Model) updateDrill(tick) {}
