package particle

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// axes are three directions at right angles.
type axes struct{ x, y, z *lanes.Vec }

// facing is geom.Facing, with the top up. forward must be of length 1.
func facing(pool *lanes.Pool, forward *lanes.Vec) axes {
	const upright = 1e-4
	y, z := pool.Vec(), pool.Vec()
	level, spare := z[2], pool.Row()
	level.Sqrt(level.AddProduct(level.Mul(forward[0], forward[0]), forward[1], forward[1]))
	spare.AtLeast(level, upright)
	y[2].Fill(0)
	y[0].Pick(y[2], y[0].Div(y[0].Line(forward[1], -1, 0), spare), level, upright)
	y[1].Div(forward[0], spare)
	y[1].Pick(spare.Fill(1), y[1], level, upright)
	return axes{forward, y, z.Cross(forward, y, spare)}
}

// site is where an emitter was when each of some particles was born.
type site struct {
	axes        // with x along its axis
	middle, aim *lanes.Vec
	reach       lanes.Row // metres to what it is aimed at
	floor       lanes.Row
	lowest      lanes.Row // that any is born at
}

// newSite takes over the rows of some Places.
func newSite(e *Emitter, pool *lanes.Pool, pos, aim *lanes.Vec, floor lanes.Row) site {
	s := site{middle: pos, reach: pool.Row(), floor: floor, lowest: pool.Row().Min(floor, pos[2])}
	if e.Way != 0 {
		pos.Along(pos, aim, e.Way)
	}
	s.aim = aim.Unit(aim, s.reach)
	if e.Ahead != 0 {
		pos.Along(pos, aim, e.Ahead)
	}
	if e.Aside != 0 {
		pos.Along(pos, facing(pool, aim).y, e.Aside)
	}
	if e.Ground {
		copy(pos[2], floor)
	}
	pos[2].Line(pos[2], 1, e.Lift)
	switch e.Axis {
	case Up:
		aim = pool.Vec().Fill(geom.V(0, 0, 1))
	case Down:
		aim = pool.Vec().Fill(geom.V(0, 0, -1))
	}
	s.axes = facing(pool, aim)
	return s
}

// siteOf returns the site of a cohort.
func (f *Field) siteOf(y *System, c *cohort) *site {
	if y.Path != nil && !c.Follow {
		return f.pastSite(y, c, c.age)
	}
	if pool := &f.sites; f.still.middle == nil {
		pool.Release(lanes.Mark{})
		pool.Fit(min(c.among, lanes.Width))
		at := y.Here()
		f.still = newSite(c.Emitter, pool, pool.Vec().Fill(at.Pos), pool.Vec().Fill(at.Aim), pool.Row().Fill(at.Floor))
	}
	return &f.still
}

// pastSite returns where a cohort's emitter was some seconds ago. It is valid until the next call.
func (f *Field) pastSite(y *System, c *cohort, ago lanes.Row) *site {
	f.track.read(y)
	pos, aim, floor := c.pool.Vec(), c.pool.Vec(), c.pool.Row()
	for i := range floor {
		a, b, t := f.track.ago(ago[i])
		pos.Set(i, a.Pos.Mix(b.Pos, t))
		aim.Set(i, a.Aim.Mix(b.Aim, t))
		floor[i] = geom.Mix(a.Floor, b.Floor, t)
	}
	f.past = newSite(c.Emitter, c.pool, pos, aim, floor)
	return &f.past
}
