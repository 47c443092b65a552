package particle

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// place adds a cohort, but for those of it that have vanished.
func (f *Field) place(y *System, of *cohort) {
	c, rows := newCourse(of, f.siteOf(y, of)), &f.rows
	if c.Shape.Piece() {
		rows = c.pool
	}
	rows.Fit(len(c.age))
	r := Run{
		Emitter: c.Emitter, Occasion: y.Here().Pos, Alive: c.alive, luck: c.luck, before: f.alive,
		Color: rows.Vec(), Alpha: rows.Row(), Size: rows.Row(), Spin: rows.Row(), Age: rows.Row(), Spent: rows.Row(),
	}
	copy(r.Age, c.age)
	r.Spent.Clamp(r.Spent.Div(c.age, c.life), 0, 1)
	age := c.age
	if c.Stay > 0 {
		age = c.pool.Row().Min(c.age, c.life)
	}
	if r.Pos = c.after(rows.Vec(), age); c.Vanish {
		r.Alive.Keep(c.floor[:len(age)].Below(r.Pos[2]))
	}
	if c.Shape == Streak || c.Shape == Flame {
		earlier := c.pool.Row().Line(age, 1, -c.Trail)
		r.Tail = c.after(rows.Vec(), earlier.AtLeast(earlier, 0))
	}
	c.paint(&r, y.Fade)
	c.size(&r)
	c.spin(&r, age)
	if c.Shape.Piece() {
		f.addPieces(&r, &c)
	} else {
		f.Runs, f.alive = append(f.Runs, r), f.alive+r.Alive.Len()
	}
}

// stretch sets how far each of t is through the nth of so many equal stretches from 0 to 1.
func stretch(dst, t lanes.Row, n, of int) lanes.Row {
	if of == 1 {
		return t
	}
	return dst.Clamp(dst.Line(t, float32(of), -float32(n)), 0, 1)
}

// pass takes a ramp on through its nth stretch, from one stop to the next.
func pass(ramp, through lanes.Row, n int, from, to float32) {
	if n == 0 {
		ramp.Between(through, from, to)
	} else {
		ramp.Toward(ramp, through, to)
	}
}

func (c *cohort) paint(r *Run, fade float32) {
	spare, last := c.pool.Row(), len(c.Colors)-1
	for n := range max(last, 1) {
		through, from, to := stretch(spare, r.Spent, n, max(last, 1)), c.Colors[n], c.Colors[min(n+1, last)]
		pass(r.Color[0], through, n, from.R, to.R)
		pass(r.Color[1], through, n, from.G, to.G)
		pass(r.Color[2], through, n, from.B, to.B)
		pass(r.Alpha, through, n, from.A*fade, to.A*fade)
	}
}

func (c *cohort) size(r *Run) {
	t, spare, last := r.Spent, c.pool.Row(), len(c.Size)-1
	if last == 1 {
		t = c.pool.Row().Cubic(t, [4]float32{0, 2, -1})
	}
	for n := range max(last, 1) {
		pass(r.Size, stretch(spare, t, n, max(last, 1)), n, c.Size[n], c.Size[min(n+1, last)])
	}
	r.Size.Mul(r.Size, spare.Between(c.draw(drawSize), 1-c.Vary, 1+c.Vary))
	if c.Shape == Chunk { // it is opaque, so it swells and shrinks in place of fading
		r.Size.Mul(r.Size, spare.Sqrt(spare.Clamp(spare.Line(r.Spent, 9, 0.1), 0, 1)))
		r.Size.Mul(r.Size, spare.Smooth(r.Spent, 1, 0.55))
	}
}

func (c *cohort) spin(r *Run, age lanes.Row) {
	const tumble = 14 // radians either way
	spare := c.pool.Row()
	switch c.Shape {
	case Shard:
		r.Spin.Mul(r.Spin.Between(c.draw(drawTumble), -tumble, tumble), spare.Line(r.Spent, 1, 1))
	case Chunk:
		r.Spin.Mul(r.Spin.Between(c.draw(drawTumble), -tumble, tumble), spare.Line(r.Spent, 0.09, 1))
	case Soft, Smoke, Flare, Blob:
		r.Spin.Between(c.draw(drawTumble), -tumble, tumble)
	default:
		r.Spin.Fill(0)
	}
	if c.Spin != [2]float32{} {
		r.Spin.AddProduct(r.Spin, age, spare.Between(c.draw(drawSpin), c.Spin[0]*2*math.Pi, c.Spin[1]*2*math.Pi))
	}
}

// ribbonPoints is how many places a ribbon is drawn through.
const ribbonPoints = 33

// addPieces adds those of a run, each with what its shape needs.
func (f *Field) addPieces(r *Run, c *course) {
	length, points := c.length(), len(f.Points)
	if c.Shape == Ribbon {
		f.appendRibbons(r, c)
	}
	for i := range r.Alive.All() {
		p, from, heading, speed := r.At(i), c.from.At(i), c.heading.At(i), c.speed[i]
		p.Axis = c.x.At(i)
		switch c.Shape {
		case Tracer:
			head, tail := min(speed*(p.Age+c.Trail/2), c.reach[i]), max(0, speed*(p.Age-c.Trail/2))
			if p.Pos, p.Tail = from.Along(heading, head), from.Along(heading, tail); tail >= head {
				continue
			}
		case Beam:
			p.Pos = from.Along(heading, speed*p.Age)
			p.Tail = p.Pos.Along(heading, length[i])
		case Ribbon:
			p.From, p.To = points, points+ribbonPoints
			points = p.To
		case Decal:
			if stay := float32(c.Stay.Seconds()); stay > 0 {
				p.Color.A *= geom.Smooth(c.life[i]+stay, c.life[i]+stay*0.8, p.Age)
			}
		}
		f.Pieces = append(f.Pieces, p)
	}
}

// appendRibbons adds where each of a run has been. One that follows a socket trails the socket's path as well as its own.
func (f *Field) appendRibbons(r *Run, c *course) {
	first := len(f.Points)
	for range ribbonPoints * r.Alive.Len() {
		f.Points = append(f.Points, geom.Vec{})
	}
	span, ago, p := c.pool.Row().Clamp(c.age, 0, c.Trail), c.pool.Row(), c.pool.Vec()
	for n := range ribbonPoints {
		mark, then := c.pool.Mark(), *c
		if ago.Line(span, float32(n)/(ribbonPoints-1), 0); c.Follow && f.track.moves() {
			then = newCourse(&c.cohort, f.pastSite(&c.cohort, ago))
		}
		then.after(p, ago.Sub(c.age, ago))
		point := first + n
		for i := range r.Alive.All() {
			f.Points[point], point = p.At(i), point+ribbonPoints
		}
		c.pool.Release(mark)
	}
}
