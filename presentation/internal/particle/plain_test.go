package particle

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/lanes"
)

// plain is one particle, worked out by itself in the plainest way, from the same random numbers as a Field's.
type plain struct {
	*Emitter
	luck             luck
	order, age, life float32
	doubtful         bool // rounding could decide whether it is alive

	axes                 geom.Frame
	from, heading        geom.Vec
	speed, floor, length float32
}

func (p *plain) between(t trait, lo, hi float32) float32 { return geom.Mix(lo, hi, p.luck.draw(t)[0]) }

func (p *plain) below(a, b float32) bool {
	p.doubtful = p.doubtful || geom.Abs(a-b) < 2e-4
	return a < b
}

// bear finds who is in a slot of the system's only emitter.
func (p *plain) bear(y *System, slot, count int) (alive bool) {
	p.order = float32(slot) / float32(count)
	born, cycle, once := (p.Delay+p.order*p.Over)*y.Period, 0, y.Period >= y.Ends
	if y.Step > 0 {
		steps := born/y.Step + 1e-4
		born, p.doubtful = geom.Floor(steps)*y.Step, geom.Floor(steps-2e-5) != geom.Floor(steps+2e-5)
	}
	if !once && !y.Stains && y.Age >= born {
		cycle = int((y.Age - born) / y.Period)
		born += float32(cycle) * y.Period
	}
	p.luck, p.age = luck{y.Seed.With(0).With(slot / lanes.Width).With(cycle), slot % lanes.Width}, y.Age-born
	if p.life = p.between(drawLife, p.Life[0], p.Life[1]) * y.Period; once {
		p.life = min(p.life, y.Ends-born)
	}
	alive = !p.below(p.age, 0) && p.below(born, y.Closes) && (once || !p.below(y.Ends*(1+1e-6), born+p.life))
	if v := y.Envelope; p.Rate > 0 && v.Release > 0 {
		_, turn := math.Modf(float64(cycle*count+slot)*math.Phi + 0.5)
		lives := born/y.Life - geom.Floor(born/y.Life)
		level := (v.Release - lives) / (v.Release - v.Attack)
		if lives < v.Attack {
			level = lives / v.Attack
		}
		alive = p.below(float32(turn), level) && alive
	}
	return p.below(p.age, p.life+float32(p.Stay.Seconds())) && alive
}

func (p *plain) scatter(along, around trait, from, to float32) geom.Vec {
	x, turn := p.between(along, from, to), p.between(around, 0, 2*math.Pi)
	r := geom.Sqrt(max(0, 1-x*x))
	return geom.V(x, r*geom.Cos(turn), r*geom.Sin(turn))
}

// launch sets its course from a place.
func (p *plain) launch(at Place) {
	up, aim := geom.V(0, 0, 1), at.Aim.Unit()
	middle := at.Pos.Along(aim, p.Ahead).Along(at.Aim, p.Way).Along(geom.Facing(at.Pos, aim, up).Y, p.Aside)
	if p.Ground {
		middle.Z = at.Floor
	}
	p.axes = geom.Facing(middle.Raised(p.Lift), map[Axis]geom.Vec{Aim: aim, Up: up, Down: up.Mul(-1)}[p.Axis], up)
	if p.floor, p.length = at.Floor, p.Length; p.Length == 0 {
		p.length = at.Aim.Length()
	}
	out, depth := p.scatter(drawHeight, drawAround, 1, -1), geom.Sqrt(p.between(drawDepth, 0, 1))
	if p.From == OnShell || p.From == OnCircle {
		depth = 1
	}
	if p.From == InDisc || p.From == OnCircle {
		around := p.between(drawAround, 0, 2*math.Pi)
		if p.From == OnCircle && p.Over == 0 {
			around = p.order * 2 * math.Pi
		}
		out = p.axes.Vector(geom.V(0, geom.Cos(around), geom.Sin(around)))
	}
	p.from = p.axes.Origin.Along(out, p.Radius*depth)
	switch side := func(i trait) float32 { return p.between(drawPlace+i, -0.5, 0.5) * p.Box[i] }; p.From {
	case OnLine:
		p.from = p.from.Along(aim, p.between(drawPlace, 0, p.length))
	case InBox:
		p.from = p.from.Add(geom.V(side(0), side(1), side(2)))
	}
	p.from.Z = max(p.from.Z, min(at.Floor, at.Pos.Z))
	toward, way := p.axes, p.scatter(drawSpread, drawSide, 1, geom.Cos(p.Spread*geom.Degree))
	if p.Heading == Out || p.Heading == In {
		toward = geom.Facing(p.from, out, up)
		p.doubtful = p.doubtful || out.Ground() < 0.01 // which way its spread is turned
	}
	if p.Heading == Back || p.Heading == In {
		way.X = -way.X
	}
	p.heading = geom.Identity().Yawed(p.between(drawTurn, p.Turn[0], p.Turn[1]) * geom.Degree).Vector(toward.Vector(way))
	p.speed = p.between(drawSpeed, p.Speed[0], p.Speed[1])
}

func (p *plain) after(t float32) geom.Vec {
	coasted, fallen := t, t*t/2
	if k := float64(p.Drag); k > 0 {
		exact := -math.Expm1(-k*float64(t)) / k
		coasted, fallen = float32(exact), float32((float64(t)-exact)/k)
	}
	pos := p.axes.Rolled(p.Swirl * 2 * math.Pi * t).Point(p.axes.Local(p.from.Along(p.heading, p.speed*coasted)))
	if pos.Z -= p.Gravity * fallen; p.Bounce > 0 && p.Gravity > 0 {
		pos.Z = p.floor + p.bounced(t)
	}
	wander := func(i trait) float32 {
		phase := p.between(drawPhase+i, 0, 2*math.Pi)
		return geom.Sin(phase+t*p.Churn*p.between(drawChurn+i, 4, 8.5)) - geom.Sin(phase)
	}
	pos = pos.Along(geom.V(p.Wind[0], p.Wind[1], p.Wind[2]), t).Along(geom.V(wander(0), wander(1), wander(2)), p.Turbulence/2)
	pos.Z = max(pos.Z, min(p.floor, p.from.Z))
	return pos
}

func (p *plain) bounced(t float32) float32 {
	height, up := max(p.from.Z-p.floor, 0), p.heading.Z*p.speed
	for range 4 {
		landing := geom.Sqrt(up*up + 2*p.Gravity*height)
		flight := (up + landing) / p.Gravity
		if t < flight {
			return height + up*t - p.Gravity*t*t/2
		}
		t, height, up = t-flight, 0, landing*p.Bounce
	}
	return 0
}

func ramp[T float32 | units.Color](stops []T, t float32, mix func(a, b T, t float32) T) T {
	x := t * float32(len(stops)-1)
	return mix(stops[int(x)], stops[min(int(x)+1, len(stops)-1)], x-geom.Floor(x))
}

// place returns it, with a ribbon's points, unless it has vanished.
func (p *plain) place(y *System) (got Particle, points []geom.Vec, alive bool) {
	var path track
	path.read(y)
	ago := func(seconds float32) Place {
		from, to, share := path.ago(seconds)
		return from.mix(*to, share)
	}
	at, t, age := ago(p.age), min(p.age/p.life, 1), min(p.age, p.life)
	if p.Follow {
		at = y.Here()
	}
	p.launch(at)
	eased := t
	if len(p.Size) == 2 {
		eased *= 2 - t
	}
	got = Particle{
		Pos: p.after(age), Age: p.age, Spent: t, Color: ramp(p.Colors, t, units.Color.Mix).Fade(y.Fade),
		Size: ramp(p.Size, eased, geom.Mix) * p.between(drawSize, 1-p.Vary, 1+p.Vary), Spin: p.between(drawSpin, p.Spin[0], p.Spin[1]) * 2 * math.Pi * age,
	}
	if alive = !p.Vanish || got.Pos.Z > at.Floor && p.below(at.Floor, got.Pos.Z); p.Shape.Piece() {
		got.Axis = p.axes.X
	}
	p.doubtful = p.doubtful || p.Vanish && geom.Abs(p.from.Z-at.Floor) < 1e-4
	switch tumble := p.between(drawTumble, -14, 14); p.Shape {
	case Shard:
		got.Spin += tumble * (1 + t)
	case Chunk:
		got.Size *= geom.Sqrt(min(0.1+t*9, 1)) * geom.Smooth(1, 0.55, t)
		got.Spin += tumble * (1 + 0.09*t)
	case Soft, Flare, Blob:
		got.Spin += tumble
	case Smoke:
		got.Spin += tumble
		fallthrough
	case Streak:
		got.Tail = p.after(max(0, age-p.Trail))
	case Flame:
		got.Tail = got.Pos.Add(p.after(max(0, age-p.Trail))).Sub(p.after(max(age, p.Trail)))
	case Tracer:
		head, tail := min(p.speed*(age+p.Trail/2), at.Aim.Length()), max(0, p.speed*(age-p.Trail/2))
		got.Pos, got.Tail, alive = p.from.Along(p.heading, head), p.from.Along(p.heading, tail), p.below(tail+1e-9, head) && alive
	case Beam:
		got.Pos = p.from.Along(p.heading, p.speed*age)
		got.Tail = got.Pos.Along(p.heading, p.length)
	case Ribbon:
		for i := range ribbonPoints {
			since := min(p.Trail, age) * float32(i) / (ribbonPoints - 1)
			if p.Follow && y.Path != nil {
				since = max(since, y.Age-y.Closes)
				p.launch(ago(since))
			}
			points = append(points, p.after(age-since))
		}
	case Decal:
		if stay := float32(p.Stay.Seconds()); stay > 0 {
			got.Color.A *= geom.Smooth(p.life+stay, p.life+stay*0.8, p.age)
		}
	}
	return got, points, alive
}
