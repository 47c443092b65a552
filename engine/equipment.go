package engine

// outfitting is what an actor holds in each slot, and the statuses that it grants on a hit.
func outfitting() family { return family{} }

type equipmentState struct{}

type equipmentContent struct{}
