package engine

// directing is the Director.
func directing() family { return family{} }

// directorAffairs is its part of a World. Slices are replaced, never written to.
type directorAffairs struct{}

// directorContent is its part of a Scene.
type directorContent struct{}

// directorHeader is its part of a Header.
type directorHeader struct{}
