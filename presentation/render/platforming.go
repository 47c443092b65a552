package render

func (r *Renderer) addPlatforming() {}
