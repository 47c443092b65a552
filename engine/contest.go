package engine

// Contest is who plays against whom: a PvE or a PvP. A world finds its Director here and nowhere else, and only a PvE
// has a place for one, so a program that gives one to a PvP world does not compile.
type Contest interface{ contest() }

// PvE is one player or several against the game.
type PvE struct {
	Coop, Campaign bool
	Director       *Director // nil if it has none
}

// PvP is players against each other.
type PvP struct {
	Ranked bool
}

func (PvE) contest() {}
func (PvP) contest() {}

// directorOf returns a contest's Director, or nil.
func directorOf(c Contest) *Director {
	against, _ := c.(PvE)
	return against.Director
}
