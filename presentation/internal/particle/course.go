package particle

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// course is the flights of a cohort.
type course struct {
	*cohort
	*site
	from, velocity *lanes.Vec
	least          lanes.Row // the lowest that each may go
}

// newCourse launches a cohort from a site, at speeds between two.
func newCourse(of *cohort, at *site, speed [2]float32) course {
	c := course{cohort: of, site: at, from: of.pool.Vec(), velocity: of.pool.Vec(), least: of.pool.Row()}
	defer c.pool.Release(c.pool.Mark())
	var out *lanes.Vec
	if c.Radius > 0 || c.Heading == Out || c.Heading == In {
		out = c.outward()
	}
	toward := c.axes
	if c.Heading == Out || c.Heading == In {
		toward = facing(c.pool, out)
	}
	l := lanes.Launch{
		Least: c.least, From: *c.from, Velocity: *c.velocity, Middle: *c.start(out), X: *toward.x, Y: *toward.y, Z: *toward.z,
		Floor: c.floor, Lowest: c.lowest, Place: lanes.Vec{c.draw(drawPlace), c.draw(drawPlace + 1), c.draw(drawPlace + 2)},
		Pace: c.draw(drawSpeed), Spread: c.draw(drawSpread), Slowest: speed[0], Fastest: speed[1], Ahead: 1, Aside: geom.Cos(c.Spread * geom.Degree),
	}
	if l.Cos, l.Sin = c.around(drawSide); c.From == InBox {
		l.Box = c.Box
	}
	if c.Heading == Back || c.Heading == In {
		l.Ahead, l.Aside = -l.Ahead, -l.Aside
	}
	if l.Run(); c.Turn != [2]float32{} {
		turns := c.pool.Row().Between(c.draw(drawTurn), c.Turn[0]/360, c.Turn[1]/360)
		rotate(c.velocity[0], c.velocity[1], c.pool.Row().Cos(turns), turns.Sin(turns), c.pool.Row())
	}
	return c
}

// outward returns the way from the emitter's middle to where each is born.
func (c *course) outward() *lanes.Vec {
	out := c.pool.Vec()
	cos, sin := c.around(drawAround)
	switch {
	case c.From != InDisc && c.From != OnCircle:
		across := out[2].Sqrt(out[2].Cubic(out[0].Between(c.draw(drawHeight), 1, -1), [4]float32{1, 0, -1}))
		out[1].Mul(across, cos)
		out[2].Mul(across, sin)
		return out
	case c.From == OnCircle && c.Over == 0: // a burst is spaced evenly
		turns := c.pool.Row().Line(c.shared(counting[:]), 1/float32(c.among), float32(c.slot)/float32(c.among))
		cos, sin = c.pool.Row().Cos(turns), turns.Sin(turns)
	}
	return out.AddProduct(out.Mul(c.y, cos), c.z, sin)
}

// start returns where each is born, but for its place in a box.
func (c *course) start(out *lanes.Vec) *lanes.Vec {
	from := c.middle
	switch {
	case c.Radius == 0:
	case c.From == OnShell || c.From == OnCircle:
		from = c.from.Along(from, out, c.Radius)
	default:
		depth := c.pool.Row().Sqrt(c.draw(drawDepth))
		from = c.from.AddProduct(from, out, depth.Line(depth, c.Radius, 0))
	}
	if c.From == OnLine {
		from = c.from.AddProduct(from, c.aim, c.pool.Row().Mul(c.draw(drawPlace), c.length()))
	}
	return from
}

// length returns the metres of a line or a beam.
func (c *course) length() lanes.Row {
	if c.Length > 0 {
		return c.pool.Row().Fill(c.Length)
	}
	return c.reach
}

// rotate turns the points (x, y) from +x toward +y.
func rotate(x, y, cos, sin, spare lanes.Row) {
	spare.Mul(y, sin)
	y.AddProduct(y.Mul(y, cos), x, sin)
	x.Sub(x.Mul(x, cos), spare)
}

// after sets p to where each is at an age in seconds. All but gravity and drag are had by changing how it set out.
func (c *course) after(p *lanes.Vec, t lanes.Row) *lanes.Vec {
	defer c.pool.Release(c.pool.Mark())
	f := lanes.Flight{Pos: *p, From: *c.from, Velocity: *c.velocity, Age: t, Least: c.least, Gravity: c.Gravity, Drag: c.Drag}
	if c.Swirl != 0 {
		turns := c.pool.Row().Line(t, c.Swirl, 0)
		cos, sin := c.pool.Row().Cos(turns), turns.Sin(turns)
		f.From = *p.Along(c.swirled(p.Along(c.from, c.middle, -1), cos, sin), c.middle, 1)
		f.Velocity = *c.swirled(c.velocity, cos, sin)
	}
	if c.Bounce > 0 && c.Gravity > 0 {
		f.From[2], f.Velocity[2], f.Gravity = p[2].Add(c.floor, c.bounced(t)), c.pool.Row().Fill(0), 0
	}
	for i, wind := range c.Wind {
		if wind != 0 {
			f.From[i] = p[i].Along(f.From[i], t, wind)
		}
		if c.Turbulence > 0 {
			phase, rate, wander := drawPhase+trait(i), c.Churn/(2*math.Pi), c.pool.Row()
			_, atBirth := c.around(phase)
			wander.AddProduct(c.draw(phase), t, wander.Between(c.draw(drawChurn+trait(i)), 4*rate, 8.5*rate))
			f.From[i] = p[i].Along(f.From[i], wander.Sub(wander.Sin(wander), atBirth), c.Turbulence/2)
		}
	}
	f.Run()
	return p
}

// swirled returns directions turned round the axis.
func (c *course) swirled(v *lanes.Vec, cos, sin lanes.Row) *lanes.Vec {
	to := c.pool.Vec()
	defer c.pool.Release(c.pool.Mark())
	x, y, z := c.pool.Row().Dot(v, c.x), c.pool.Row().Dot(v, c.y), c.pool.Row().Dot(v, c.z)
	rotate(z, y, cos, sin, to[0])
	for i := range to {
		to[i].Dot(&lanes.Vec{c.x[i], c.y[i], c.z[i]}, &lanes.Vec{x, y, z})
	}
	return to
}

// bounced returns the heights above the floor of particles that bounce. Each arc is under the floor outside its own time,
// so the highest is the one in flight.
func (c *course) bounced(age lanes.Row) lanes.Row {
	const arcs = 4
	pool, g := c.pool, c.Gravity
	height, up, landing, t, arc := pool.Row(), pool.Row(), pool.Row(), pool.Row(), pool.Row()
	copy(up, c.velocity[2])
	height.AtLeast(height.Sub(c.from[2], c.floor), 0)
	landing.Sqrt(landing.Along(landing.Mul(up, up), height, 2*g))
	height.AddProduct(height, age, arc.Along(up, age, -g/2))
	for range arcs - 1 {
		age = t.Along(age, arc.Add(up, landing), -1/g)
		copy(up, landing.Line(landing, c.Bounce, 0))
		height.Max(height, arc.Mul(t, arc.Along(up, t, -g/2)))
	}
	return height.AtLeast(height, 0)
}
