package engine

// drilling is the build order and the parry trainer.
func drilling() family { return family{} }

// drillAffairs is its part of a World. Slices are replaced, never written to.
type drillAffairs struct{}

// drillContent is its part of a Scene.
type drillContent struct{}

// drillHeader is its part of the Trainers.
type drillHeader struct{}
