package engine

// platforming is running and jumping, seen from the side.
func platforming() family {
	return family{}
}

// platformTraits is its part of a Kind.
type platformTraits struct{}

// platformPart is its part of a Role.
type platformPart struct{}

// platformState is its part of an Actor.
type platformState struct{}

// platformAffairs is its part of a World. Slices are replaced, never written to.
type platformAffairs struct{}

// platformContent is its part of a Scene.
type platformContent struct{}
