package engine

// conditions is buffs, and what they do to an actor.
func conditions() family { return family{} }

type buffState struct{}

type buffContent struct{}
