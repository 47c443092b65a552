package particle

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// course is the flights of a cohort.
type course struct {
	cohort
	site
	from, heading *lanes.Vec
	speed         lanes.Row
}

func newCourse(of *cohort, at site) course {
	c := course{cohort: *of, site: at, from: of.pool.Vec(), heading: of.pool.Vec(), speed: of.pool.Row()}
	defer c.pool.Release(c.pool.Mark())
	var out *lanes.Vec
	if c.Radius > 0 || c.Heading == Out || c.Heading == In {
		out = c.outward()
	}
	c.start(out)
	c.leave(out)
	return c
}

// outward returns the way from the emitter's middle to where each is born.
func (c *course) outward() *lanes.Vec {
	if c.From != InDisc && c.From != OnCircle {
		return c.scatter(drawHeight, drawAround, 1, -1)
	}
	around, out, spare := c.draw(drawAround), c.pool.Vec(), c.pool.Row()
	if c.From == OnCircle && c.Over == 0 { // a burst is spaced evenly
		around = c.pool.Row().Line(spare.Line(counting[:], 1, float32(c.slot)), 1/float32(c.among), 0)
	}
	out.Mul(c.y, spare.Cos(around))
	return out.AddProduct(out, c.z, spare.Sin(around))
}

// scatter returns directions that are evenly spread over the part of a sphere between two values of x.
func (c *course) scatter(along, around trait, from, to float32) *lanes.Vec {
	v, r := c.pool.Vec(), c.pool.Row()
	r.Sqrt(r.Cubic(v[0].Between(c.draw(along), from, to), [4]float32{1, 0, -1}))
	v[1].Mul(v[1].Cos(c.draw(around)), r)
	v[2].Mul(v[2].Sin(c.draw(around)), r)
	return v
}

// start sets where each is born.
func (c *course) start(out *lanes.Vec) {
	from, spare := c.middle, c.pool.Row()
	switch {
	case c.Radius == 0:
	case c.From == OnShell || c.From == OnCircle:
		from = c.from.Along(from, out, c.Radius)
	default:
		from = c.from.AddProduct(from, out, spare.Line(spare.Sqrt(c.draw(drawDepth)), c.Radius, 0))
	}
	switch {
	case c.From == InBox:
		for i, side := range c.Box {
			c.from[i].Add(from[i], spare.Between(c.draw(drawPlace+trait(i)), -side/2, side/2))
		}
	case c.From == OnLine:
		c.from.AddProduct(from, c.aim, spare.Mul(c.draw(drawPlace), c.length()))
	case from != c.from:
		c.from.Scale(from, 1)
	}
	c.from[2].Max(c.from[2], c.lowest)
}

// length returns the metres of a line or a beam.
func (c *course) length() lanes.Row {
	if c.Length > 0 {
		return c.pool.Row().Fill(c.Length)
	}
	return c.reach
}

// leave sets which way each goes, and how fast.
func (c *course) leave(out *lanes.Vec) {
	toward, sign := c.axes, float32(1)
	if c.Heading == Out || c.Heading == In {
		toward = facing(c.pool, out)
	}
	if c.Heading == Back || c.Heading == In {
		sign = -1
	}
	h, v := c.heading, c.scatter(drawSpread, drawSide, sign, sign*geom.Cos(c.Spread*geom.Degree))
	h.AddProduct(h.AddProduct(h.Mul(toward.x, v[0]), toward.y, v[1]), toward.z, v[2])
	if c.Turn != [2]float32{} {
		rotate(c.pool, h[0], h[1], v[0].Between(c.draw(drawTurn), c.Turn[0]/360, c.Turn[1]/360))
	}
	c.speed.Between(c.draw(drawSpeed), c.Speed[0], c.Speed[1])
}

// rotate turns the points (x, y) from +x toward +y.
func rotate(pool *lanes.Pool, x, y, turns lanes.Row) {
	cos, sin := pool.Row().Cos(turns), pool.Row().Sin(turns)
	lost := pool.Row().Mul(y, sin)
	y.AddProduct(y.Mul(y, cos), x, sin)
	x.Sub(x.Mul(x, cos), lost)
}

// after sets p to where each is at an age in seconds.
func (c *course) after(p *lanes.Vec, t lanes.Row) *lanes.Vec {
	defer c.pool.Release(c.pool.Mark())
	coasted, fallen := c.slowed(t)
	spare := c.pool.Row()
	p.AddProduct(c.from, c.heading, spare.Mul(c.speed, coasted))
	if c.Swirl != 0 {
		off := c.pool.Vec().Along(p, c.middle, -1)
		x, y, z := c.pool.Row().Dot(off, c.x), c.pool.Row().Dot(off, c.y), c.pool.Row().Dot(off, c.z)
		rotate(c.pool, z, y, spare.Line(t, c.Swirl, 0))
		p.AddProduct(p.AddProduct(p.AddProduct(c.middle, c.x, x), c.y, y), c.z, z)
	}
	if c.Bounce > 0 && c.Gravity > 0 {
		p[2].Add(c.floor, c.bounced(t))
	} else {
		p[2].Along(p[2], fallen, -c.Gravity)
	}
	for i, wind := range c.Wind {
		if wind != 0 {
			p[i].Along(p[i], t, wind)
		}
		if c.Turbulence > 0 {
			phase, rate := c.draw(drawPhase+trait(i)), c.Churn/(2*math.Pi)
			spare.AddProduct(phase, t, spare.Between(c.draw(drawChurn+trait(i)), 4*rate, 8.5*rate))
			p[i].Along(p[i], spare.Sub(spare.Sin(spare), coasted.Sin(phase)), c.Turbulence/2)
		}
	}
	p[2].Max(p[2], spare.Min(c.floor, c.from[2]))
	return p
}

// slowed returns how far drag lets each go by an age: for a speed of 1, and from rest under a gravity of 1.
func (c *course) slowed(t lanes.Row) (coasted, fallen lanes.Row) {
	const slight = 0.25 // of drag, and of drag times age
	coasted, fallen = c.pool.Row(), c.pool.Row()
	k := c.Drag
	if k >= 1e-6 {
		coasted.Line(coasted.Exp(t, -k), -1/k, 1/k)
		fallen.Line(fallen.Sub(t, coasted), 1/k, 0)
	}
	if k < slight { // the same by its series, where those differences would be mostly rounding
		series, until := c.pool.Row(), slight/max(k, 1e-30)
		coasted.Pick(series.Mul(series.Cubic(t, [4]float32{1, -k / 2, k * k / 6, -k * k * k / 24}), t), coasted, t, until)
		series.Mul(series.Cubic(t, [4]float32{0.5, -k / 6, k * k / 24, -k * k * k / 120}), t)
		fallen.Pick(series.Mul(series, t), fallen, t, until)
	}
	return coasted, fallen
}

// bounced returns the heights above the floor of particles that bounce. Each arc is under the floor outside its own time,
// so the highest is the one in flight.
func (c *course) bounced(age lanes.Row) lanes.Row {
	const arcs = 4
	pool, g := c.pool, c.Gravity
	height, up, landing, t, arc := pool.Row(), pool.Row().Mul(c.heading[2], c.speed), pool.Row(), pool.Row(), pool.Row()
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
