package overlay

import (
	"iter"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// screen knows which parts of the floor walls hide from a low camera, so that they are not painted over.
// From above, or from the side, they hide too little to matter.
type screen struct {
	hides bool

	world *engine.World
	from  vantage
	cells map[units.Vec]bool
}

type vantage struct {
	stage *stage.Stage
	eye   units.Vec // on a coarse grid, so that the cells last for some frames
	doors uint64
}

func (s *screen) follow(v *view) {
	s.world, s.hides = v.now, !v.stage.Side && !v.camera.Cutaway && v.camera.Pitch < 30*geom.Degree
	if from := (vantage{v.stage, cell(v.camera.Pos, 0.2), shutDoors(v.now)}); s.cells == nil {
		s.from, s.cells = from, map[units.Vec]bool{}
	} else if from != s.from {
		s.from = from
		clear(s.cells)
	}
}

// cell returns the middle of the cube of a grid that a point is in.
func cell(p geom.Vec, side float32) units.Vec {
	return geom.V(geom.Floor(p.X/side)+0.5, geom.Floor(p.Y/side)+0.5, geom.Floor(p.Z/side)+0.5).Mul(side).World()
}

// shows reports whether a point of a floor can be seen, to the nearest 12 cm.
func (s *screen) shows(p geom.Vec) bool {
	if !s.hides {
		return true
	}
	at := cell(p, 0.125)
	at.Z = p.Raised(0.05).World().Z
	seen, known := s.cells[at]
	if !known {
		seen = s.world.Clear(at, s.from.eye)
		s.cells[at] = seen
	}
	return seen
}

// fillFloor adds what can be seen of a small convex polygon on the floor. One near the camera that a wall partly hides
// is quartered, at most so many times.
func (v *view) fillFloor(f *ink.Facets, corners []corner, middle geom.Vec, cuts int) {
	const nearby = 12 // metres
	if !v.sees(middle, 1) && v.screen.hides {
		return
	}
	shown := v.screen.shows(middle)
	if !v.screen.hides || cuts == 0 || middle.Sub(v.camera.Pos).Length() > nearby ||
		!slices.ContainsFunc(corners, func(c corner) bool { return v.screen.shows(c.at.Mix(middle, 0.15)) != shown }) {
		if shown {
			v.fill(f, corners...)
		}
		return
	}
	between := func(a, b corner) corner { return corner{a.at.Mix(b.at, 0.5), a.color.Mix(b.color, 0.5)} }
	n := len(corners)
	centre := corner{middle, between(corners[0], corners[n/2]).color}
	for i, c := range corners {
		v.fillFloor(f, []corner{c, between(c, corners[(i+1)%n]), centre, between(c, corners[(i+n-1)%n])}, c.at.Mix(middle, 0.5), cuts-1)
	}
}

// stretches yields the parts of a line on the floor that can be seen.
func (s *screen) stretches(points []geom.Vec) iter.Seq[[]geom.Vec] {
	return func(yield func([]geom.Vec) bool) {
		start := 0
		for i := 1; i <= len(points); i++ {
			if i < len(points) && s.shows(points[i-1].Mix(points[i], 0.5)) {
				continue
			}
			if i-start > 1 && !yield(points[start:i]) {
				return
			}
			start = i
		}
	}
}
