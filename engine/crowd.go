package engine

import (
	"iter"
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

const (
	blockSide = 2 * units.Metre
	smallCast = 16 // up to this many actors, it is quicker to try them all than to sort them into blocks
)

// crowd sorts the living by where they stood as the tick began, so that finding neighbours does not take
// time in proportion to the whole cast.
type crowd struct {
	stage    extent   // all the blocks that there are
	held     extent   // the least that holds everyone
	members  []member // by block, row after row; within a block, the last of the cast first
	starts   []int32  // where each block of held begins in members, and where the last ends
	arrivals []arrival
	teams    []string // the first few
	sorted   int      // how many actors there were
	slack    units.MM
}

// extent is the first and last of some blocks, across and down.
type extent struct{ x0, y0, x1, y1 int }

type member struct {
	index int32 // into Actors
	team  int32 // an index into the crowd's teams, or -1
}

// arrival is a member and its block.
type arrival struct {
	member
	x, y int
}

func (w *World) gather() {
	const mostTeams = 8
	if len(w.Actors) <= smallCast {
		return
	}
	if s := w.Scene.Stage; w.crowd == nil {
		w.crowd = &crowd{stage: extent{0, 0, s.Width * 1000 / int(blockSide), s.Depth * 1000 / int(blockSide)}}
	}
	c := w.crowd
	c.arrivals, c.sorted, c.slack = slices.Grow(c.arrivals[:0], len(w.Actors)), len(w.Actors), 0
	held := extent{c.stage.x1, c.stage.y1, 0, 0}
	for i := range w.Actors {
		a := &w.Actors[i]
		if !a.Alive() {
			continue
		}
		team := slices.Index(c.teams, a.Team)
		if team < 0 && len(c.teams) < mostTeams {
			team, c.teams = len(c.teams), append(c.teams, a.Team)
		}
		x, y := c.blockOf(a.Pos.X, a.Pos.Y)
		held = extent{min(held.x0, x), min(held.y0, y), max(held.x1, x), max(held.y1, y)}
		c.arrivals, c.slack = append(c.arrivals, arrival{member{int32(i), int32(team)}, x, y}), max(c.slack, 150+a.Speed/units.TicksPerSecond)
	}
	if c.held = held; len(c.arrivals) == 0 {
		c.held = extent{}
	}
	c.sort()
}

// sort counts the arrivals into their blocks.
func (c *crowd) sort() {
	blocks := c.at(c.held.x1, c.held.y1) + 1
	starts := slices.Grow(c.starts[:0], blocks+1)[:blocks+1]
	clear(starts)
	for _, a := range c.arrivals {
		starts[c.at(a.x, a.y)]++
	}
	var end int32
	for i, count := range starts {
		end += count
		starts[i] = end
	}
	c.starts, c.members = starts, slices.Grow(c.members[:0], int(end))[:end]
	for _, a := range c.arrivals {
		start := &starts[c.at(a.x, a.y)]
		*start--
		c.members[*start] = a.member
	}
}

func (c *crowd) blockOf(x, y units.MM) (column, row int) {
	return min(max(int(x/blockSide), 0), c.stage.x1), min(max(int(y/blockSide), 0), c.stage.y1)
}

// at returns the place of a block in starts.
func (c *crowd) at(x, y int) int { return (y-c.held.y0)*(c.held.x1-c.held.x0+1) + x - c.held.x0 }

// row returns the members in one row of a span.
func (c *crowd) row(s extent, y int) []member {
	return c.members[c.starts[c.at(s.x0, y)]:c.starts[c.at(s.x1, y)+1]]
}

// near yields the living within a ground distance of a point.
func (w *World) near(p units.Vec, r units.MM) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) { w.visit(p, r, nil, yield) }
}

// enemiesNear yields an actor's living enemies within a ground distance.
func (w *World) enemiesNear(a *Actor, r units.MM) iter.Seq[*Actor] {
	return w.enemiesAbout(a.Pos, a, r)
}

// enemiesAbout is enemiesNear for another point than the actor's own.
func (w *World) enemiesAbout(p units.Vec, a *Actor, r units.MM) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) { w.visit(p, r, a, yield) }
}

// span returns the blocks that may hold anyone within a distance of a point. If there are none, it has no rows.
func (c *crowd) span(p units.Vec, r units.MM) extent {
	x0, y0 := c.blockOf(p.X-r-c.slack, p.Y-r-c.slack)
	x1, y1 := c.blockOf(p.X+r+c.slack, p.Y+r+c.slack)
	if x0, x1 = max(x0, c.held.x0), min(x1, c.held.x1); x0 > x1 {
		return extent{y1: -1}
	}
	return extent{x0, max(y0, c.held.y0), x1, min(y1, c.held.y1)}
}

// visit yields the living within a ground distance of a point: only the enemies of foe, unless that is nil.
func (w *World) visit(p units.Vec, r units.MM, foe *Actor, yield func(*Actor) bool) {
	try := func(a *Actor) bool {
		return !a.Pos.Sub(p).Within(r) || !a.Alive() || (foe != nil && a.Team == foe.Team) || yield(a)
	}
	sorted := 0
	if c := w.crowd; c != nil {
		sorted = c.sorted
		friends := int32(len(c.teams)) // which is nobody's
		if foe != nil {
			if i := slices.Index(c.teams, foe.Team); i >= 0 {
				friends = int32(i)
			}
		}
		s := c.span(p, r)
		for y := s.y0; y <= s.y1; y++ {
			for _, m := range c.row(s, y) {
				if m.team != friends && !try(&w.Actors[m.index]) {
					return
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
		sorted = c.sorted
		s := c.span(p, reach+widest)
		for y := s.y0; y <= s.y1; y++ {
			for _, m := range c.row(s, y) {
				try(int(m.index))
			}
		}
	}
	for i := sorted; i < len(discs); i++ {
		try(i)
	}
	return found
}
