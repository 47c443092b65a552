package particle

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// place works out a cohort as the field's run, and returns its course.
func (f *Field) place(y *System, of *cohort) course {
	c, pool, r := newCourse(of, f.siteOf(y, of), of.Speed), of.pool, &f.run
	r.Emitter, r.Occasion, r.Alive, r.luck, r.Age, r.Spent = c.Emitter, y.Here().Pos, c.alive, c.luck, c.age, c.spent
	age := c.age
	if c.Stay > 0 {
		age = pool.Row().Min(c.age, c.life)
	}
	if r.Pos, r.Tail = c.after(pool.Vec(), age), nil; c.Vanish {
		r.Alive.Keep(c.floor[:len(age)].Below(r.Pos[2]))
	}
	if c.Shape == Streak || c.Shape == Flame || c.Shape == Smoke {
		earlier := pool.Row().Line(age, 1, -c.Trail)
		r.Tail = c.after(pool.Vec(), earlier.AtLeast(earlier, 0))
		if c.Shape == Flame { // a young one has the tail that it will first have in full, so that it points true from its birth
			r.Tail.Along(r.Tail.Along(r.Tail, r.Pos, 1), c.after(pool.Vec(), earlier.AtLeast(age, c.Trail)), -1)
		}
	}
	r.Color, r.Alpha, r.Size, r.Spin = pool.Vec(), pool.Row(), pool.Row(), pool.Row()
	f.paint(r, of, y.Fade)
	c.spin(r, age)
	return c
}

// paint sets a run's colours and sizes.
func (f *Field) paint(r *Run, c *cohort, fade float32) {
	if p := &f.palette; !f.painted {
		p.Color[0].Set(len(c.Colors), func(i int) float32 { return c.Colors[i].R })
		p.Color[1].Set(len(c.Colors), func(i int) float32 { return c.Colors[i].G })
		p.Color[2].Set(len(c.Colors), func(i int) float32 { return c.Colors[i].B })
		p.Color[3].Set(len(c.Colors), func(i int) float32 { return c.Colors[i].A * fade })
		p.Size.Set(len(c.Size), func(i int) float32 { return c.Size[i] })
		if p.Ease, p.Vary, f.painted = 0, c.Vary, true; len(c.Size) == 2 {
			p.Ease = 1
		}
	}
	painting := lanes.Painting{Size: r.Size, Alpha: r.Alpha, Color: *r.Color, Spent: r.Spent, Luck: c.draw(drawSize)}
	painting.Run(&f.palette)
	if c.Shape == Chunk { // it is opaque, so it swells and shrinks in place of fading
		spare := c.pool.Row()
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

// addPieces adds those of a run, each with what its shape needs.
func (f *Field) addPieces(y *System, r *Run, c *course) {
	length, points, headings := c.length(), len(f.Points), c.velocity
	if c.Shape == Tracer || c.Shape == Beam { // these point somewhere even when they are still
		headings = newCourse(c.cohort, c.site, [2]float32{1, 1}).velocity
	}
	if c.Shape == Ribbon {
		f.appendRibbons(y, r, c)
	}
	for i := range r.Alive.All() {
		p, from, heading, speed := r.At(i), c.from.At(i), headings.At(i), c.velocity.At(i).Length()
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
