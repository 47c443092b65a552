package engine

import (
	"iter"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	blockSide = 2 * units.Metre
	smallCast = 16 // up to this many actors, it is quicker to try them all than to sort them into blocks
)

// crowd sorts the living by where they stood as the tick began, so that finding neighbours does not take
// time in proportion to the whole cast.
type crowd struct {
	width, depth int
	blocks       []block
	used         []int   // the blocks that hold anyone
	next         []int32 // by actor, the next in its block, counted from 1
	slack        units.MM
}

type block struct {
	first int32 // an index into Actors, counted from 1
	mixed bool  // it holds more than one team
}

func (w *World) gather() {
	if len(w.Actors) <= smallCast {
		return
	}
	if w.crowd == nil {
		width, depth := w.Scene.Stage.Width*1000/int(blockSide)+1, w.Scene.Stage.Depth*1000/int(blockSide)+1
		w.crowd = &crowd{width: width, depth: depth, blocks: make([]block, width*depth)}
	}
	c := w.crowd
	for _, i := range c.used {
		c.blocks[i] = block{}
	}
	c.used, c.next, c.slack = c.used[:0], c.next[:0], 0
	for i := range w.Actors {
		a := &w.Actors[i]
		x, y := c.blockOf(a.Pos.X, a.Pos.Y)
		b := &c.blocks[y*c.width+x]
		if c.next = append(c.next, b.first); !a.Alive() {
			continue
		}
		if b.first == 0 {
			c.used = append(c.used, y*c.width+x)
		} else if w.Actors[b.first-1].Team != a.Team {
			b.mixed = true
		}
		b.first, c.slack = int32(i+1), max(c.slack, 150+a.Speed/units.TicksPerSecond)
	}
}

func (c *crowd) blockOf(x, y units.MM) (column, row int) {
	return min(max(int(x/blockSide), 0), c.width-1), min(max(int(y/blockSide), 0), c.depth-1)
}

// near yields the living within a ground distance of a point.
func (w *World) near(p units.Vec, r units.MM) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) { w.visit(p, r, nil, yield) }
}

// enemiesNear yields an actor's living enemies within a ground distance.
func (w *World) enemiesNear(a *Actor, r units.MM) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) { w.visit(a.Pos, r, a, yield) }
}

// span returns the first and last of the blocks that may hold anyone within a distance of a point.
func (c *crowd) span(p units.Vec, r units.MM) (x0, y0, x1, y1 int) {
	x0, y0 = c.blockOf(p.X-r-c.slack, p.Y-r-c.slack)
	x1, y1 = c.blockOf(p.X+r+c.slack, p.Y+r+c.slack)
	return x0, y0, x1, y1
}

func (w *World) visit(p units.Vec, r units.MM, foe *Actor, yield func(*Actor) bool) {
	try := func(a *Actor) bool {
		return !a.Pos.Sub(p).Within(r) || !a.Alive() || (foe != nil && a.Team == foe.Team) || yield(a)
	}
	sorted := 0
	if c := w.crowd; c != nil {
		sorted = len(c.next)
		x0, y0, x1, y1 := c.span(p, r)
		for y := y0; y <= y1; y++ {
			for _, b := range c.blocks[y*c.width+x0 : y*c.width+x1+1] {
				if b.first == 0 || (foe != nil && !b.mixed && w.Actors[b.first-1].Team == foe.Team) {
					continue
				}
				for i := b.first; i != 0; i = c.next[i-1] {
					if !try(&w.Actors[i-1]) {
						return
					}
				}
			}
		}
	}
	for i := sorted; i < len(w.Actors); i++ {
		if !try(&w.Actors[i]) {
			return
		}
	}
}

// disc is the ground that an actor takes up. A crowd's discs fit in the processor's nearest cache, as its Actors do not.
type disc struct {
	x, y, girth units.MM
	solid       bool
}

// overlapping appends the indices of the other solid discs that come within a margin of one. None is wider than widest.
func (w *World) overlapping(found []int, discs []disc, own int, margin, widest units.MM) []int {
	p, sorted := units.Vec{X: discs[own].x, Y: discs[own].y}, 0
	reach := discs[own].girth + margin
	try := func(i int) {
		if d := &discs[i]; (units.Vec{X: d.x - p.X, Y: d.y - p.Y}).Within(reach+d.girth) && d.solid && i != own {
			found = append(found, i)
		}
	}
	if c := w.crowd; c != nil {
		sorted = len(c.next)
		x0, y0, x1, y1 := c.span(p, reach+widest)
		for y := y0; y <= y1; y++ {
			for _, b := range c.blocks[y*c.width+x0 : y*c.width+x1+1] {
				for i := b.first; i != 0; i = c.next[i-1] {
					try(int(i - 1))
				}
			}
		}
	}
	for i := sorted; i < len(discs); i++ {
		try(i)
	}
	return found
}
