package stage

import (
	"container/heap"
	"math"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// approach is how many tiles away a walk may join or leave the grid of tile middles.
const approach = 2

// place is one floor of one tile.
type place struct {
	x, y  int16
	level int32
}

func (s *Stage) middle(p place) units.Vec {
	return centre(int(p.x), int(p.y)).Raised(s.Tile(int(p.x), int(p.y)).Spans[p.level].Top)
}

// Path returns the corners of a short walk between two points on the stage's floors, ending with to,
// or nil if there is none. Unlocked doors count as open.
func (s *Stage) Path(from, to units.Vec, doors []DoorState) []units.Vec {
	return s.path(from, to, doors, math.MaxInt)
}

// NearPath is Path for walks that are not worth a search of the whole stage: it gives up after 4,096 tiles.
func (s *Stage) NearPath(from, to units.Vec, doors []DoorState) []units.Vec {
	return s.path(from, to, doors, 4096)
}

func (s *Stage) path(from, to units.Vec, doors []DoorState, patience int) []units.Vec {
	from.Z, to.Z = s.Under(from).Top, s.Under(to).Top
	if !s.Treads(to) {
		return nil
	}
	w := walker{Stage: s, doors: doors, from: from, to: to}
	if w.straight(from, to) {
		return []units.Vec{to}
	}
	corners := w.search(patience)
	var path []units.Vec
	for len(corners) > 0 {
		// Go straight to the furthest corner that can be found in doubling, then halving, strides.
		far, growing := 0, true
		for stride := 1; stride > 0; {
			if far+stride < len(corners) && w.straight(from, corners[far+stride]) {
				far += stride
			} else {
				growing = false
			}
			if growing {
				stride *= 2
			} else {
				stride /= 2
			}
		}
		path, from, corners = append(path, corners[far]), corners[far], corners[far+1:]
	}
	return path
}

// search is A* over the eight neighbours. It returns the middles of the places passed, then the goal.
func (w walker) search(patience int) []units.Vec {
	type visit struct {
		from place // itself, for a first place
		cost units.MM
	}
	visits, open := map[place]visit{}, &frontier{}
	reach := func(p place, v visit) {
		visits[p] = v
		heap.Push(open, candidate{p, v.cost, v.cost + octile(w.to.Sub(w.middle(p)))})
	}
	for _, p := range w.entries() {
		reach(p, visit{p, octile(w.middle(p).Sub(w.from))})
	}
	for open.Len() > 0 && len(visits) <= patience {
		here := heap.Pop(open).(candidate)
		if here.cost > visits[here.place].cost {
			continue
		}
		at, plain := w.middle(here.place), w.Tile(int(here.x), int(here.y)).plain
		if w.to.Sub(at).Within((approach+1)*units.Metre) && w.straight(at, w.to) {
			corners := []units.Vec{w.to, at}
			for p := here.place; p != visits[p].from; p = visits[p].from {
				corners = append(corners, w.middle(visits[p].from))
			}
			slices.Reverse(corners)
			return corners
		}
		for _, d := range [...][2]int16{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			level, ok := w.Tile(int(here.x+d[0]), int(here.y+d[1])).floor(at.Z)
			if !ok {
				continue
			}
			next := place{here.x + d[0], here.y + d[1], int32(level)}
			cost := here.cost + octile(w.middle(next).Sub(at))
			if known, seen := visits[next]; (!seen || cost < known.cost) && (plain || w.straight(at, w.middle(next))) {
				reach(next, visit{here.place, cost})
			}
		}
	}
	return nil
}

// entries lists the places around the start that can be walked to in a line.
func (w walker) entries() []place {
	var places []place
	x0, y0 := TileOf(w.from)
	for y := y0 - approach; y <= y0+approach; y++ {
		for x := x0 - approach; x <= x0+approach; x++ {
			level, ok := w.Tile(x, y).floor(w.from.Z)
			if p := (place{int16(x), int16(y), int32(level)}); ok && w.straight(w.from, w.middle(p)) {
				places = append(places, p)
			}
		}
	}
	return places
}

// octile is the length of the shortest eight-way walk.
func octile(d units.Vec) units.MM { return max(abs(d.X), abs(d.Y)) + min(abs(d.X), abs(d.Y))*2/5 }

type candidate struct {
	place
	cost, estimate units.MM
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
