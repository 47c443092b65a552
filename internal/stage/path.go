package stage

import (
	"container/heap"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// girth is how far a walker keeps from walls and props when cutting across tiles.
const girth units.MM = 280

// place is one floor of one tile.
type place struct{ x, y, level int }

func (s *Stage) placeOf(p units.Vec) place {
	x, y := TileOf(p)
	return place{x, y, s.Tile(x, y).level(p.Z)}
}

func (s *Stage) middle(p place) units.Vec {
	return centre(p.x, p.y).Raised(s.Tile(p.x, p.y).Spans[p.level].Top)
}

// route is one search for a way between two places.
type route struct {
	*Stage
	doors       []DoorState
	start, goal place
}

// Path returns the corners of a short walk between two points on the stage's floors, ending with to,
// or nil if there is none. Unlocked doors count as open.
func (s *Stage) Path(from, to units.Vec, doors []DoorState) []units.Vec {
	if s.Tile(TileOf(to)) == nil {
		return nil
	}
	r := route{s, doors, s.placeOf(from), s.placeOf(to)}
	if r.straight(from, to) {
		return []units.Vec{to}
	}
	corners := r.search()
	if corners == nil {
		return nil
	}
	corners[len(corners)-1] = to
	var path []units.Vec
	for i, corner := range corners {
		if i+1 == len(corners) || !r.straight(from, corners[i+1]) {
			path, from = append(path, corner), corner
		}
	}
	return path
}

// enter returns the floor of a tile that someone at height z can step onto.
// Props do not bar the first and last tiles, which the walker is known to fit in.
func (r route) enter(x, y int, z units.MM) (place, bool) {
	t := r.Tile(x, y)
	if t == nil || t.Wall {
		return place{}, false
	}
	p := place{x, y, t.level(z)}
	top := t.Spans[p.level].Top
	if abs(top-z) > StepHeight || t.Ceiling(p.level)-max(top, z) < Headroom {
		return p, false
	}
	for _, b := range t.Boxes {
		inTheWay := b.Min.Z < top+Headroom && b.Max.Z > top+StepHeight/2
		if b.Door >= 0 {
			inTheWay = inTheWay && r.doors[b.Door].Locked && !r.doors[b.Door].Open
		} else if p == r.start || p == r.goal {
			continue
		}
		if inTheWay {
			return p, false
		}
	}
	return p, true
}

// straight reports whether a walker can go from a to b in a line, with room on both sides.
func (r route) straight(a, b units.Vec) bool {
	const stride = 200
	d := b.Sub(a)
	steps := int64(d.Ground()/stride) + 1
	side, z := (d.Heading() + 90*units.Degree).Reach(girth), a.Z
	for i := int64(1); i <= steps; i++ {
		at := a.Add(d.Part(i, steps))
		x, y := TileOf(at)
		p, ok := r.enter(x, y, z)
		if !ok {
			return false
		}
		z = r.middle(p).Z
		for _, shoulder := range []units.Vec{at.Add(side), at.Sub(side)} {
			x, y = TileOf(shoulder)
			if _, ok := r.enter(x, y, z); !ok && p != r.start && p != r.goal {
				return false
			}
		}
	}
	return z == r.middle(r.placeOf(b)).Z
}

// search is A* over the eight neighbours, never cutting a corner. It returns the middles of the places passed.
func (r route) search() []units.Vec {
	type visit struct {
		from place
		cost int
	}
	visits := map[place]visit{r.start: {r.start, 0}}
	open := &frontier{{place: r.start}}
	for open.Len() > 0 {
		here := heap.Pop(open).(candidate)
		if here.place == r.goal {
			corners := []units.Vec{r.middle(r.goal)}
			for p := r.goal; p != r.start; p = visits[p].from {
				corners = append(corners, r.middle(visits[p].from))
			}
			slices.Reverse(corners)
			return corners
		}
		if here.cost > visits[here.place].cost {
			continue
		}
		for _, d := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			next, ok := r.neighbour(here.place, d[0], d[1])
			cost := here.cost + octile(d[0], d[1])
			if known, seen := visits[next]; ok && (!seen || cost < known.cost) {
				visits[next] = visit{here.place, cost}
				heap.Push(open, candidate{next, cost, cost + octile(r.goal.x-next.x, r.goal.y-next.y)})
			}
		}
	}
	return nil
}

func (r route) neighbour(p place, dx, dy int) (place, bool) {
	z := r.middle(p).Z
	if dx != 0 && dy != 0 {
		_, acrossOK := r.enter(p.x+dx, p.y, z)
		if _, downOK := r.enter(p.x, p.y+dy, z); !acrossOK || !downOK {
			return p, false
		}
	}
	return r.enter(p.x+dx, p.y+dy, z)
}

// octile is the length of the shortest eight-way walk, in tenths of a tile.
func octile(dx, dy int) int { return 10*max(abs(dx), abs(dy)) + 4*min(abs(dx), abs(dy)) }

type candidate struct {
	place
	cost, estimate int
}

// frontier is a heap with the most promising candidate first.
type frontier []candidate

func (f *frontier) Len() int      { return len(*f) }
func (f *frontier) Swap(i, j int) { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(c any)    { *f = append(*f, c.(candidate)) }

func (f *frontier) Less(i, j int) bool {
	a, b := (*f)[i], (*f)[j]
	return a.estimate < b.estimate || (a.estimate == b.estimate && a.cost > b.cost)
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// DoorAt returns the index of the door in the tile that holds p, at p's height, or -1.
func (s *Stage) DoorAt(p units.Vec) int {
	if t := s.Tile(TileOf(p)); t != nil {
		for _, b := range t.Boxes {
			if b.Door >= 0 && abs(b.Min.Z-p.Z) <= StepHeight {
				return b.Door
			}
		}
	}
	return -1
}
