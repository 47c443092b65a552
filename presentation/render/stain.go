package render

// addStains draws the decals of effects.
func (r *Renderer) addStains() {}
