package render

type cones struct{}

func (r *Renderer) addCones() {}
