package render

func (r *Renderer) addStealthMarks() {}
