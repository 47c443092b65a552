package particle

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
)

// Recipe is a cue's emitters and their timing. It never changes. Its times are seconds of world time.
type Recipe struct {
	Emitters []*Emitter
	Life     float32
	Period   float32  // after which the emitters repeat; Life if they do not
	Step     float32  // particles are born only on multiples of it; 0 for any time
	Envelope Envelope // of the emitters that have a rate
}

// Most returns how many particles can be alive at once, at a scale of 1. Pieces do not count.
func (r *Recipe) Most() (particles int) {
	for _, e := range r.Emitters {
		if !e.Shape.Piece() {
			particles += e.Most
		}
	}
	return particles
}

// Lingers returns the longest that anything but a staying decal lives, with its trail.
func (r *Recipe) Lingers() (seconds float32) {
	for _, e := range r.Emitters {
		if e.Stay == 0 {
			seconds = max(seconds, max(e.Life[0], e.Life[1])*r.Period+e.Trail)
		}
	}
	return seconds
}

// Envelope shapes a rate over a cue's life: it rises from nothing until the Attack, and falls back by the Release. The
// zero Envelope leaves it steady.
type Envelope struct{ Attack, Release float32 }

// Place is where an effect is.
type Place struct {
	Pos   geom.Vec
	Aim   geom.Vec // from Pos to what it points at; zero for straight up
	Floor float32  // the height that its particles land on
}

func (p Place) mix(q Place, t float32) Place {
	return Place{p.Pos.Mix(q.Pos, t), p.Aim.Mix(q.Aim, t), geom.Mix(p.Floor, q.Floor, t)}
}

// System is one running effect at one moment. Its times are seconds since it began.
type System struct {
	*Recipe
	Seed      seed.Seed
	Age       float32
	Ends      float32 // nothing outlives it; infinite for an effect that runs until it is told
	Closes    float32 // nothing is born from then on
	Fade      float32 // multiplies every alpha
	Particles int     // how many its emitters share: Most, as a tier scales it
	Stains    bool    // only its staying decals are wanted; otherwise all but those

	// On a socket it has a Path up to its tick, and is Alpha of the way from there to Place. Otherwise it is at Place.
	Place Place
	Path  *Path
	Alpha float32
	Posed bool // where it is at its very moment is known, and is Exact
	Exact Place
}

// Here returns where it is at its moment.
func (y *System) Here() Place {
	if y.Posed {
		return y.Exact
	}
	if y.Path == nil {
		return y.Place
	}
	return y.Path.Place.mix(y.Place, y.Alpha)
}

// appendCounts appends how many each emitter makes in a period. The particles add up to exactly y.Particles, and while
// those last every emitter has one.
func (y *System) appendCounts(dst []int) []int {
	kinds, most := 0, 0
	for _, e := range y.Emitters {
		if !e.Shape.Piece() && e.Most > 0 {
			kinds, most = kinds+1, most+e.Most
		}
	}
	least := 0
	if kinds <= y.Particles && y.Particles < most {
		least = 1
	}
	spare, weights, sum, given := y.Particles-least*kinds, most-least*kinds, 0, 0
	for _, e := range y.Emitters {
		if e.Shape.Piece() || e.Most == 0 {
			dst = append(dst, e.Most)
			continue
		}
		sum += e.Most - least
		share := (spare*sum+weights/2)/weights - given
		dst, given = append(dst, least+share), given+share
	}
	return dst
}
