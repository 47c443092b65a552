package particle

import (
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// ribbonPoints is how many places a ribbon is drawn through.
const ribbonPoints = 33

// appendRibbons adds where each of a run has been.
func (f *Field) appendRibbons(y *System, r *Run, c *course) {
	if c.Follow && y.Path != nil {
		for i := range r.Alive.All() {
			f.appendTrailing(y, c.cohort, i)
		}
		return
	}
	first := len(f.Points)
	f.Points = append(f.Points, make([]geom.Vec, ribbonPoints*r.Alive.Len())...)
	span, ago, p := c.pool.Row().Clamp(c.age, 0, c.Trail), c.pool.Row(), c.pool.Vec()
	for n := range ribbonPoints {
		c.after(p, ago.Sub(c.age, ago.Line(span, float32(n)/(ribbonPoints-1), 0)))
		point := first + n
		for i := range r.Alive.All() {
			f.Points[point], point = p.At(i), point+ribbonPoints
		}
	}
}

// appendTrailing adds a ribbon that follows a socket. It trails the socket's path as well as its own, and once that has gone,
// runs out where it last was. Each point is launched from a site of its own, and most such ribbons are alone in their
// cohorts, so here the lanes are the points of one.
func (f *Field) appendTrailing(y *System, of *cohort, lane int) {
	pool := &f.trailing
	pool.Release(lanes.Mark{})
	pool.Fit(ribbonPoints)
	c := cohort{Emitter: of.Emitter, luck: luck{of.block, of.first + lane}, pool: pool, slot: of.slot + lane, among: of.among, single: true}
	age, ago := of.age[lane], pool.Row()
	ago.AtLeast(ago.Line(counting[:], min(max(age, 0), c.Trail)/(ribbonPoints-1), 0), y.Age-y.Closes)
	then := newCourse(&c, f.pastSite(y, &c, ago), c.Speed)
	p := then.after(pool.Vec(), ago.Line(ago, -1, age))
	for i := range ribbonPoints {
		f.Points = append(f.Points, p.At(i))
	}
}

// draw is its luck's, but for a cohort whose lanes are all one particle.
func (c *cohort) draw(t trait) lanes.Row { return c.shared(c.luck.draw(t)) }

// around is likewise.
func (c *cohort) around(t trait) (cos, sin lanes.Row) {
	cos, sin = c.luck.around(t)
	return c.shared(cos), c.shared(sin)
}

// shared returns a row as it is, or its first lane in every lane if they are all one particle.
func (c *cohort) shared(r lanes.Row) lanes.Row {
	if c.single {
		return c.pool.Row().Fill(r[0])
	}
	return r
}
