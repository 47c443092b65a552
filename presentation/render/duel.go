package render

func (r *Renderer) addDuelMarks() {}
