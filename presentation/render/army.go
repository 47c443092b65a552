package render

func (r *Renderer) addArmyMarks() {}
