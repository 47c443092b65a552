package render

func (r *Renderer) addGunplay() {}
