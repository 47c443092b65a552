package cockpit

import (
	"math"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/input"
)

// pair is a place or a push in the plane of the screen: right, then down.
type pair struct{ x, y float64 }

func (p pair) length() float64 { return math.Hypot(p.x, p.y) }

func stronger(a, b pair) pair {
	if b.length() > a.length() {
		return b
	}
	return a
}

// reading is what a pilot needs of an input.Reading, in the precision that it adds angles up in.
type reading struct {
	down, pressed       []string
	cursor, left, right pair
}

func readingOf(in *input.Reading) reading {
	of := func(p ink.Pt) pair { return pair{float64(p.X), float64(p.Y)} }
	return reading{in.Down, in.Pressed, of(in.Cursor), of(in.Left), of(in.Right)}
}
