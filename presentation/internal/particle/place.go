package particle

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// birth is what one of an emitter's slots holds.
type birth struct {
	luck      seed.Seed
	age, life float32 // seconds
	order     float32 // its turn among its emitter's, from 0 up to 1
}

// birth returns the particle in slot k of count. A slot is used once in each period, and no life is longer than that.
func (y *System) birth(e *Emitter, luck seed.Seed, k, count int) (b birth, alive bool) {
	b.order = float32(k) / float32(count)
	born := (e.Delay + b.order*e.Over) * y.Period
	if y.Step > 0 {
		born = geom.Floor(born/y.Step+1e-4) * y.Step
	}
	if y.Age < born {
		return b, false
	}
	cycle, once := 0, y.Period >= y.Ends
	if !once && !y.Stains {
		cycle = int((y.Age - born) / y.Period)
		born += float32(cycle) * y.Period
	}
	b.luck, b.age = luck.With(k).With(cycle), max(y.Age-born, 0)
	b.life = b.luck.Between(e.Life[0], e.Life[1]) * y.Period
	switch {
	case born >= y.Closes:
		return b, false
	case once:
		b.life = min(b.life, y.Ends-born)
	case born+b.life > y.Ends*(1+1e-6):
		return b, false
	}
	if e.Rate > 0 && y.Envelope.Release > 0 {
		// Stepping by the golden ratio thins the slots evenly.
		_, turn := math.Modf(float64(cycle*count+k)*math.Phi + 0.5)
		if lives := born / y.Life; float32(turn) >= y.Envelope.Level(lives-geom.Floor(lives)) {
			return b, false
		}
	}
	return b, b.age < b.life+float32(e.Stay.Seconds())
}

// place works out a particle that is alive, unless it has vanished.
func (f *Field) place(y *System, e *Emitter, b *birth) (p Particle, alive bool) {
	t, age := min(b.age/b.life, 1), min(b.age, b.life)
	at := f.track.ago(b.age)
	if e.Follow {
		at = y.Here()
	}
	c := e.course(at, b)
	p = Particle{
		Emitter: e, Pos: c.after(age), Axis: c.axes.X, Age: b.age, Spent: t, Luck: b.luck, Occasion: y.Here().Pos,
		Size: e.width(t) * b.luck.With(5).Between(1-e.Vary, 1+e.Vary), Color: ramp(e.Colors, t),
		Spin: b.luck.With(7).Between(e.Spin[0], e.Spin[1]) * 2 * math.Pi * age,
	}
	p.Color.A *= y.Fade
	if e.Vanish && p.Pos.Z <= at.Floor {
		return p, false
	}
	switch tumble := b.luck.With(6).Between(-14, 14); e.Shape {
	case Shard:
		p.Spin += tumble * (1 + t)
	case Chunk:
		p.Size *= geom.Sqrt(min(0.1+t*9, 1)) * geom.Smooth(1, 0.55, t)
		p.Spin += tumble * (1 + 0.09*t)
	case Soft, Smoke, Flare, Blob:
		p.Spin += tumble
	case Streak, Flame:
		p.Tail = c.after(max(0, age-e.Trail))
	case Tracer:
		speed, reach := c.velocity.Length(), at.Aim.Length()
		head, tail := min(speed*(age+e.Trail/2), reach), max(0, speed*(age-e.Trail/2))
		p.Pos, p.Tail = c.from.Along(c.velocity.Unit(), head), c.from.Along(c.velocity.Unit(), tail)
		return p, tail < head
	case Beam:
		p.Pos = c.from.Along(c.velocity, age)
		p.Tail = p.Pos.Along(c.heading, e.reach(at))
	case Ribbon:
		p.From = len(f.Points)
		f.appendRibbon(e, &c, b)
		p.To = len(f.Points)
	case Decal:
		if stay := float32(e.Stay.Seconds()); stay > 0 {
			p.Color.A *= geom.Smooth(b.life+stay, b.life+stay*0.8, b.age)
		}
	}
	return p, true
}

// appendRibbon adds where a particle has been. One that follows a socket trails the socket's path as well as its own.
func (f *Field) appendRibbon(e *Emitter, c *course, b *birth) {
	const points = 17
	span := min(e.Trail, b.age)
	for i := range points {
		ago := span * float32(i) / (points - 1)
		if e.Follow {
			*c = e.course(f.track.ago(ago), b)
		}
		f.Points = append(f.Points, c.after(b.age-ago))
	}
}

// course is one particle's flight.
type course struct {
	*Emitter
	axes                    geom.Frame // from the emitter's middle, with X along its axis
	from, heading, velocity geom.Vec
	floor                   float32
	luck                    seed.Seed
}

func (e *Emitter) reach(at Place) float32 {
	if e.Length > 0 {
		return e.Length
	}
	return at.Aim.Length()
}

func (e *Emitter) course(at Place, b *birth) course {
	up := geom.V(0, 0, 1)
	aim := up
	if at.Aim != (geom.Vec{}) {
		aim = at.Aim.Unit()
	}
	middle, axis := at.Pos.Along(aim, e.Ahead).Along(at.Aim, e.Way).Along(geom.Facing(at.Pos, aim, up).Y, e.Aside), aim
	if e.Ground {
		middle.Z = at.Floor
	}
	switch e.Axis {
	case Up:
		axis = up
	case Down:
		axis = up.Mul(-1)
	}
	c := course{Emitter: e, axes: geom.Facing(middle.Raised(e.Lift), axis, up), floor: at.Floor, luck: b.luck}
	where, depth := b.luck.With(1), geom.Sqrt(b.luck.With(2).Unit())
	if e.From == OnShell || e.From == OnCircle {
		depth = 1
	}
	out := scatter(where, math.Pi)
	if e.From == InDisc || e.From == OnCircle {
		around := where.Between(0, 2*math.Pi)
		if e.From == OnCircle && e.Over == 0 { // a burst is spaced evenly
			around = b.order * 2 * math.Pi
		}
		out = c.axes.Vector(geom.V(0, geom.Cos(around), geom.Sin(around)))
	}
	c.from = c.axes.Origin.Along(out, e.Radius*depth)
	switch side := b.luck.With(8); e.From {
	case OnLine:
		c.from = c.from.Along(aim, side.Unit()*e.reach(at))
	case InBox:
		c.from = c.from.Add(geom.V(side.Between(-0.5, 0.5)*e.Box[0], side.With(0).Between(-0.5, 0.5)*e.Box[1], side.With(1).Between(-0.5, 0.5)*e.Box[2]))
	}
	c.from.Z = max(c.from.Z, min(at.Floor, at.Pos.Z))
	toward := axis
	switch e.Heading {
	case Back:
		toward = axis.Mul(-1)
	case Out:
		toward = out
	case In:
		toward = out.Mul(-1)
	}
	c.heading = geom.Facing(c.from, toward, up).Vector(scatter(b.luck.With(3), e.Spread*geom.Degree))
	c.heading = geom.Identity().Yawed(b.luck.With(9).Between(e.Turn[0], e.Turn[1]) * geom.Degree).Vector(c.heading)
	c.velocity = c.heading.Mul(b.luck.With(4).Between(e.Speed[0], e.Speed[1]))
	return c
}

// scatter returns a direction evenly spread within a half-angle of +x.
func scatter(luck seed.Seed, half float32) geom.Vec {
	x, around := luck.Between(1, geom.Cos(half)), luck.With(0).Between(0, 2*math.Pi)
	r := geom.Sqrt(max(0, 1-x*x))
	return geom.V(x, r*geom.Cos(around), r*geom.Sin(around))
}

// after returns where the particle is at an age in seconds.
func (c *course) after(t float32) geom.Vec {
	coasted, fallen := t, t*t/2
	if slowed := c.Drag * t; slowed > 0.05 {
		coasted = (1 - geom.Exp(-slowed)) / c.Drag
		fallen = (t - coasted) / c.Drag
	} else { // the same by its series, since those differences would be mostly rounding
		coasted, fallen = t*(1-slowed/2+slowed*slowed/6), fallen*(1-slowed/3+slowed*slowed/12)
	}
	p := c.from.Along(c.velocity, coasted)
	if c.Swirl != 0 {
		off := c.axes.Local(p)
		p = c.axes.Rolled(c.Swirl * 2 * math.Pi * t).Point(off)
	}
	if c.Bounce > 0 && c.Gravity > 0 {
		p.Z = c.floor + c.bounced(t)
	} else {
		p.Z -= c.Gravity * fallen
	}
	p = p.Along(geom.V(c.Wind[0], c.Wind[1], c.Wind[2]), t)
	if c.Turbulence > 0 {
		wander := func(n int) float32 {
			phase := c.luck.With(n).Between(0, 2*math.Pi)
			return geom.Sin(phase+t*c.Churn*c.luck.With(n+1).Between(4, 8.5)) - geom.Sin(phase)
		}
		p = p.Along(geom.V(wander(10), wander(12), wander(14)), c.Turbulence/2)
	}
	p.Z = max(p.Z, min(c.floor, c.from.Z))
	return p
}

// bounced returns the height above the floor of a particle that bounces.
func (c *course) bounced(t float32) float32 {
	const bounces = 4
	height, up := max(c.from.Z-c.floor, 0), c.velocity.Z
	for range bounces {
		landing := geom.Sqrt(up*up + 2*c.Gravity*height)
		flight := (up + landing) / c.Gravity
		if t < flight {
			return height + up*t - c.Gravity*t*t/2
		}
		t, height, up = t-flight, 0, landing*c.Bounce
	}
	return 0
}

// width returns the size at a share of the life.
func (l *Look) width(t float32) float32 {
	if len(l.Size) == 2 {
		t *= 2 - t
	}
	x := t * float32(len(l.Size)-1)
	i := int(x)
	return geom.Mix(l.Size[i], l.Size[min(i+1, len(l.Size)-1)], x-float32(i))
}

func ramp(colors []units.Color, t float32) units.Color {
	x := t * float32(len(colors)-1)
	i := int(x)
	return colors[i].Mix(colors[min(i+1, len(colors)-1)], x-float32(i))
}
