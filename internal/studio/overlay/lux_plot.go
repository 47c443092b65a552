package overlay

import (
	"image"
	"slices"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

const (
	plotSide  = 8 // tiles
	chest     = engine.StandHeight * 3 / 4
	heatCover = 0.36
)

// plot is the heat map of a square of the stage: of its floors, or of the lane if it is seen from the side.
type plot struct {
	facets   []facet
	contours []contour
	state    uint64 // of the lamps and doors, when it was measured
}

// facet is a convex piece of it that lies in one band.
type facet struct {
	corners []corner
	middle  geom.Vec
	band    int
}

// contour is a line along which a band begins.
type contour struct {
	points []geom.Vec
	band   int
}

// reading is the light at a point, in the plane of the map.
type reading struct {
	x, y units.MM
	lux  units.Milli
}

// surveyor measures a plot, a square metre at a time.
type surveyor struct {
	plot
	world  *engine.World
	bands  [3]band
	x, y   units.MM // the square's corner
	height units.MM // of its floor
	runs   bool     // evenly lit squares in a row make one facet
	even   bool     // the last facet is such a one
}

func rowsOf(s *stage.Stage) int {
	if s.Side {
		return s.Height
	}
	return s.Depth
}

func middleOf(s *stage.Stage, plot image.Point) units.Vec {
	x, y := units.MM(plot.X*plotSide+plotSide/2)*units.Metre, units.MM(plot.Y*plotSide+plotSide/2)*units.Metre
	if s.Side {
		return units.Vec{X: x, Y: stage.Lane, Z: y}
	}
	return units.Vec{X: x, Y: y}
}

func measure(w *engine.World, at image.Point, runs bool) *plot {
	s, ground := surveyor{world: w, bands: bands(), runs: runs}, w.Scene.Stage
	for y := at.Y * plotSide; y < min((at.Y+1)*plotSide, rowsOf(ground)); y++ {
		for x := at.X * plotSide; x < min((at.X+1)*plotSide, ground.Width); x++ {
			if s.x, s.y = units.MM(x)*units.Metre, units.MM(y)*units.Metre; ground.Side {
				if !ground.Obstructs(stage.Body{Feet: s.point(s.x+units.Metre/2, s.y+units.Metre/2), Height: 1}) {
					s.square()
				}
				continue
			}
			tile := ground.Tile(x, y)
			for level, span := range tile.Spans {
				if s.height = span.Top; !tile.Wall && tile.Ceiling(level)-span.Top >= stage.Headroom {
					s.square()
				}
			}
		}
	}
	return &s.plot
}

func (s *surveyor) point(x, y units.MM) units.Vec {
	if s.world.Scene.Stage.Side {
		return units.Vec{X: x, Y: stage.Lane, Z: y}
	}
	return units.Vec{X: x, Y: y, Z: s.height}
}

// read asks the engine, from just inside the square, since its very edge may be a wall's.
func (s *surveyor) read(x, y units.MM) reading {
	p := s.point(min(max(x, s.x+2), s.x+units.Metre-2), min(max(y, s.y+2), s.y+units.Metre-2))
	if !s.world.Scene.Stage.Side {
		p = p.Raised(chest)
	}
	return reading{x, y, s.world.Lux(p)}
}

// square takes nine readings, and looks closer only if a threshold lies among them.
func (s *surveyor) square() {
	const half = units.Metre / 2
	var r [9]reading
	for i := range r {
		r[i] = s.read(s.x+units.MM(i%3)*half, s.y+units.MM(i/3)*half)
	}
	band := bandOf(r[0].lux)
	if slices.ContainsFunc(r[:], func(o reading) bool { return bandOf(o.lux) != band }) {
		for _, i := range [...]int{0, 1, 3, 4} {
			dark, rest := s.split([]reading{r[i], r[i+1], r[i+4], r[i+3]}, 1)
			dim, lit := s.split(rest, 2)
			s.add(dark, 0)
			s.add(dim, 1)
			s.add(lit, 2)
		}
		return
	}
	joins := s.even
	s.add([]reading{r[0], r[2], r[8], r[6]}, band)
	if s.even = s.runs && !slices.ContainsFunc(r[:], func(o reading) bool { return o.lux != r[0].lux }); s.even && joins {
		before, last := s.facets[len(s.facets)-2].corners, s.facets[len(s.facets)-1].corners
		if before[1] == last[0] && before[2] == last[3] {
			before[1], before[2], s.facets = last[1], last[2], s.facets[:len(s.facets)-1]
		}
	}
}

// split cuts a polygon where a band begins, which it finds on each side to 2 cm or better by halving.
func (s *surveyor) split(polygon []reading, band int) (below, above []reading) {
	var crossings []geom.Vec
	for i, a := range polygon {
		low, high := a, polygon[(i+1)%len(polygon)]
		rising := bandOf(a.lux) < band
		if rising {
			below = append(below, a)
		} else {
			above, low, high = append(above, a), high, low
		}
		if bandOf(low.lux) >= band || bandOf(high.lux) < band {
			continue
		}
		for range 5 {
			if middle := s.read((low.x+high.x)/2, (low.y+high.y)/2); bandOf(middle.lux) < band {
				low = middle
			} else {
				high = middle
			}
		}
		low.x, low.y = high.x, high.y
		below, above = append(below, low), append(above, high)
		if at := geom.Of(s.point(high.x, high.y)); rising && len(crossings)%2 == 1 { // so that all contours run the same way round
			crossings = slices.Insert(crossings, len(crossings)-1, at)
		} else {
			crossings = append(crossings, at)
		}
	}
	for pair := range slices.Chunk(crossings, 2) {
		s.join(contour{pair, band})
	}
	return below, above
}

// join adds a stretch of contour, as a part of any that end where it starts or start where it ends.
func (s *surveyor) join(c contour) {
	meet := func(a, b contour) bool {
		return a.band == b.band && a.points[len(a.points)-1].Sub(b.points[0]).Length() < 0.04
	}
	if i := slices.IndexFunc(s.contours, func(o contour) bool { return meet(o, c) }); i >= 0 {
		c.points, s.contours = slices.Concat(s.contours[i].points, c.points[1:]), slices.Delete(s.contours, i, i+1)
	}
	if i := slices.IndexFunc(s.contours, func(o contour) bool { return meet(c, o) }); i >= 0 {
		c.points, s.contours = slices.Concat(c.points, s.contours[i].points[1:]), slices.Delete(s.contours, i, i+1)
	}
	s.contours = append(s.contours, c)
}

func (s *surveyor) add(polygon []reading, band int) {
	if len(polygon) < 3 {
		return
	}
	f := facet{band: band, corners: make([]corner, len(polygon))}
	for i, r := range polygon {
		f.corners[i] = corner{geom.Of(s.point(r.x, r.y)), s.bands[band].color(r.lux).Fade(heatCover)}
		f.middle = f.middle.Along(f.corners[i].at, 1/float32(len(polygon)))
	}
	s.facets, s.even = append(s.facets, f), false
}
