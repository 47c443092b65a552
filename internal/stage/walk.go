package stage

import "github.com/v4preview/v4preview/internal/units"

// girth is how far a walker keeps from walls, drops and props.
const girth units.MM = 280

// walker judges straight walks on the way between two points.
// Either may be nearer to something than girth, and a walk from or to it may then pass that near.
type walker struct {
	*Stage
	doors    []DoorState
	from, to units.Vec
	sidestep bool // it opens no doors, and needs full room where it ends
}

// Sidestep reports whether someone can take a short step, to a spot with room to stand.
func (s *Stage) Sidestep(from, to units.Vec, doors []DoorState) bool {
	return walker{s, doors, from, to, true}.straight(from, to)
}

// Treads reports whether the tile that holds p has a floor to walk on, within a step of p's height.
func (s *Stage) Treads(p units.Vec) bool {
	_, ok := s.Tile(TileOf(p)).floor(p.Z)
	return ok
}

// floor returns which floor of a tile someone at height z can step onto. A nil tile has none.
func (t *Tile) floor(z units.MM) (level int, ok bool) {
	if t == nil || t.Wall {
		return 0, false
	}
	level = t.level(z)
	top := t.Spans[level].Top
	return level, abs(top-z) <= StepHeight && t.Ceiling(level)-max(top, z) >= Headroom
}

// trips reports whether the box is at a height to stop someone on a floor at z.
func (b *Box) trips(z units.MM) bool { return b.Min.Z < z+Headroom && b.Max.Z > z+StepHeight/2 }

// gap returns how far p is outside the box, seen from above, along the axis on which it is further; negative inside.
func (b *Box) gap(p units.Vec) units.MM {
	return max(b.Min.X-p.X, p.X-b.Max.X, b.Min.Y-p.Y, p.Y-b.Max.Y)
}

// crossed reports whether the stretch lo..hi of a line, seen from above, comes within margin of the box.
func (b *Box) crossed(from, d units.Vec, margin units.MM, lo, hi int64) bool {
	lo, hi = slab(from.X, d.X, b.Min.X-margin, b.Max.X+margin, lo, hi)
	lo, hi = slab(from.Y, d.Y, b.Min.Y-margin, b.Max.Y+margin, lo, hi)
	return lo < hi
}

// straight reports whether one can walk in a line from a, on a floor, to the floor that b is on.
func (w walker) straight(a, b units.Vec) bool {
	z, open := a.Z, true
	step := func(t *Tile) bool {
		level, ok := t.floor(z)
		if ok {
			z = t.Spans[level].Top
		}
		return ok
	}
	cross(a, b, func(x, y int, enter, leave int64) bool {
		t := w.Tile(x, y)
		open = step(t) && (t.plain || w.roomy(x, y, z, a, b, enter, leave))
		return open
	})
	return open && step(w.Tile(TileOf(b))) && z == b.Z
}

// roomy reports whether the stretch of a walk that lies in one tile keeps clear of all that is in and around it.
func (w walker) roomy(x, y int, z units.MM, a, b units.Vec, enter, leave int64) bool {
	brushes := func(box *Box) bool {
		margin := girth
		if a == w.from {
			margin = min(margin, box.gap(a))
		}
		if b == w.to && !w.sidestep && box.gap(b) >= 0 {
			margin = min(margin, box.gap(b))
		}
		return box.crossed(a, b.Sub(a), margin, enter, leave)
	}
	for i := range 9 {
		nx, ny := x+i%3-1, y+i/3-1
		t := w.Tile(nx, ny)
		if _, ok := t.floor(z); !ok {
			// A tile holds the points on its top and left edges.
			if brushes(&Box{Min: centre(nx, ny).Sub(units.Vec{X: 501, Y: 501}), Max: centre(nx, ny).Add(units.Vec{X: 500, Y: 500})}) {
				return false
			}
			continue
		}
		for j := range t.Boxes {
			if box := &t.Boxes[j]; box.trips(z) && w.solid(box) && brushes(box) {
				return false
			}
		}
	}
	return true
}

func (w walker) solid(b *Box) bool {
	return b.Door < 0 || (!w.doors[b.Door].Open && (w.sidestep || w.doors[b.Door].Locked))
}

// DoorAcross returns the index of the first door on a straight walk that does not stand open, or -1.
// A door that the walk starts in does not count.
func (s *Stage) DoorAcross(from, to units.Vec, doors []DoorState) int {
	door := -1
	cross(from, to, func(x, y int, _, _ int64) bool {
		if t := s.Tile(x, y); t != nil {
			for i := range t.Boxes {
				b := &t.Boxes[i]
				if b.Door < 0 || (doors[b.Door].Open && !doors[b.Door].Shut()) {
					continue
				}
				if b.trips(from.Z) && b.gap(from) >= 0 && b.crossed(from, to.Sub(from), 0, 0, whole) {
					door = b.Door
				}
			}
		}
		return door < 0
	})
	return door
}

// markPlain finds the tiles in the midst of bare, level ground, which walks can cross without looking around.
func (s *Stage) markPlain() {
	for i := range s.tiles {
		t := &s.tiles[i]
		t.plain = true
		for j := range 9 {
			n := s.Tile(i%s.Width+j%3-1, i/s.Width+j/3-1)
			t.plain = t.plain && n != nil && !n.Wall && len(n.Spans) == 1 && len(n.Boxes) == 0 && n.Spans[0].Top == t.Spans[0].Top
		}
	}
}
