package engine

import "github.com/v4preview/v4preview/internal/units"

// StepsToEdge is how many of the Director's steps lie between the fixed tuning and either edge of a band.
const StepsToEdge = 3

// directing is the Director.
func directing() family { return family{} }

// directorAffairs is its part of a World. Slices are replaced, never written to.
type directorAffairs struct {
	Director Director
}

// Director is what the Director has seen and done. It is zero in a world that has none.
type Director struct {
	Level int // steps from the fixed tuning: below 0 is easier
}

// SpawnPressure returns the factor by which the Director scales a horde's spawn rate: 1 at the fixed tuning or with no
// Director, and a third of the way to 0.75 or to 1.35 for each step.
func (w *World) SpawnPressure() units.Milli {
	if w.Director.Level < 0 {
		return units.One + 250*units.Milli(w.Director.Level)/StepsToEdge
	}
	return units.One + 350*units.Milli(w.Director.Level)/StepsToEdge
}

// directorContent is its part of a Scene.
type directorContent struct{}

// directorHeader is its part of a Header.
type directorHeader struct{}
