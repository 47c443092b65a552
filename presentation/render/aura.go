package render

// addAuras draws the decals under actors.
func (r *Renderer) addAuras() {}
