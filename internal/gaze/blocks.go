package gaze

import (
	"slices"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
)

// block is a box that stops sight: a prop, a door, or a rectangle of like spans.
type block struct {
	lo, hi   geom.Vec
	door     int  // an index into the stage's doors, or -1
	floor    bool // someone could stand on it
	conceals bool
}

type bush struct {
	at     geom.Vec
	radius float32
}

// slab is what spans must share to make one block.
type slab struct {
	bottom, top     units.MM
	floor, conceals bool
}

// New returns the Map of a stage.
func New(s *stage.Stage) *Map {
	m, left := &Map{circle: appendFan(nil, 0, 360*geom.Degree, 12)}, make([][]slab, s.Width*s.Depth)
	for i := range left {
		x, y := i%s.Width, i/s.Width
		t := s.Tile(x, y)
		for level, span := range t.Spans {
			floor := !t.Wall && t.Ceiling(level)-span.Top >= stage.Headroom
			left[i] = append(left[i], slab{span.Bottom, span.Top, floor, span.Surface != nil && span.Surface.Conceals})
		}
		for _, b := range t.Boxes { // each is in every tile that it reaches
			if bx, by := stage.TileOf(b.Min); !b.Clear && max(bx, 0) == x && max(by, 0) == y {
				m.blocks = append(m.blocks, block{lo: geom.Of(b.Min), hi: geom.Of(b.Max), door: b.Door})
			}
		}
	}
	for i := range left {
		for len(left[i]) > 0 {
			m.blocks = append(m.blocks, grow(left, s.Width, i, left[i][0]))
		}
	}
	for _, p := range s.Props {
		if p.Kind.Conceals > 0 {
			m.bushes = append(m.bushes, bush{geom.Of(p.Pos), float32(p.Kind.Conceals.Float())})
		}
	}
	return m
}

// grow takes a rectangle of one slab out of the tiles, from a first tile rightward and then downward.
func grow(left [][]slab, width, first int, s slab) block {
	lacks := func(slabs []slab) bool { return !slices.Contains(slabs, s) }
	x, y, wide, deep := first%width, first/width, 1, 0
	for x+wide < width && !lacks(left[first+wide]) {
		wide++
	}
	for row := first; row < len(left) && !slices.ContainsFunc(left[row:row+wide], lacks); row += width {
		for i := row; i < row+wide; i++ {
			left[i] = slices.DeleteFunc(left[i], func(other slab) bool { return other == s })
		}
		deep++
	}
	return block{
		geom.V(float32(x), float32(y), float32(s.bottom.Float())), geom.V(float32(x+wide), float32(y+deep), float32(s.top.Float())),
		-1, s.floor, s.conceals,
	}
}
