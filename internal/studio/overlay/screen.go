package overlay

import (
	"iter"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// screen knows which parts of the floor walls hide from a low camera, so that a heat map is not painted over them.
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
	if from := (vantage{v.stage, cell(v.camera.Pos, 0.25), shutDoors(v.now)}); s.cells == nil {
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

// shows reports whether a point of a floor can be seen, to the nearest half metre.
func (s *screen) shows(p geom.Vec) bool {
	if !s.hides {
		return true
	}
	at := cell(p.Raised(0.01), 0.5)
	at.Z = p.Raised(0.05).World().Z
	seen, known := s.cells[at]
	if !known {
		seen = s.world.Clear(at, s.from.eye)
		s.cells[at] = seen
	}
	return seen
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
