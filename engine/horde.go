package engine

// besieging is a horde.
func besieging() family { return family{} }

// hordeAffairs is its part of a World. Slices are replaced, never written to.
type hordeAffairs struct{}

// hordeContent is its part of a Scene.
type hordeContent struct{}

// hordeHeader is its part of a Header.
type hordeHeader struct{}
