package vfx

import (
	"math"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// Particle is one particle at one moment.
type Particle struct {
	Shape    Shape
	Pos      geom.Vec
	Tail     geom.Vec // where a streak or tracer trails back to
	Size     float32  // its width in metres
	Spin     float32  // radians
	Color    units.Color
	Glow     float32
	Occasion geom.Vec // where its effect is, so that all of one effect's particles can share a light reading
}

// exposure is the stretch of its past, in seconds, that a streak shows.
const exposure = 0.03

// AppendParticles appends the particles that are alive.
func (at At) AppendParticles(dst []Particle) []Particle {
	for i := range at.State.systems {
		y := &at.State.systems[i]
		age, fade := y.age(at.World)
		axes, sum, before := geom.Facing(y.pos, y.aim, geom.V(0, 0, 1)), 0, 0
		for j, e := range y.cue.emitters {
			// Scaling the running sum makes the counts add up to exactly what was reserved.
			sum += e.Count
			count := at.State.tier.scaled(sum) - before
			before += count
			for k := range count {
				if p, alive := y.particle(e, &axes, y.seed.With(j).With(k), float32(k)/float32(count), age); alive {
					p.Color.A *= fade
					dst = append(dst, p)
				}
			}
		}
	}
	return dst
}

// age returns the seconds since the system began, and how much of it a stop has left.
func (y *system) age(world float64) (seconds, fade float32) {
	switch fade = 1; {
	case world >= float64(y.end):
		fade = 0
	case world > float64(y.fadeFrom):
		fade = float32((float64(y.end) - world) / float64(y.end-y.fadeFrom))
	}
	return max(0, float32((world-float64(y.start))/units.SampleRate)), fade
}

// particle places one particle. order, from 0 up to 1, is its turn among its emitter's.
func (y *system) particle(e *Emitter, axes *geom.Frame, luck seed.Seed, order, age float32) (p Particle, alive bool) {
	whole := float32(y.cue.Life.Seconds())
	born := order * e.Over * whole
	if step := float32(buckets()[y.cue.bucket].step.Seconds()); step > 0 {
		born = geom.Floor(born/step) * step
	}
	life := min(luck.Between(e.Life[0], e.Life[1])*whole, whole-born)
	if age -= born; age < 0 || age >= life {
		return p, false
	}
	from := y.pos
	if e.Radius > 0 {
		from = from.Along(scatter(luck.With(1), math.Pi), e.Radius*geom.Sqrt(luck.With(2).Unit()))
		from.Z = max(from.Z, min(y.floor, y.pos.Z))
	}
	velocity := axes.Vector(scatter(luck.With(3), e.Spread*geom.Degree)).Mul(luck.With(4).Between(e.Speed[0], e.Speed[1]))
	t := age / life
	p = Particle{
		Shape: e.Shape, Pos: e.fly(from, velocity, y.floor, age), Color: ramp(e.Colors, t), Glow: e.Glow, Occasion: y.pos,
		Size: geom.Mix(e.Size[0], e.Size[1], t*(2-t)) * luck.With(5).Between(0.7, 1.2), Spin: luck.With(6).Between(-14, 14),
	}
	switch e.Shape {
	case Shard:
		p.Spin *= 1 + t
	case Chunk:
		p.Size *= geom.Sqrt(min(0.1+t*9, 1)) * geom.Smooth(1, 0.55, t)
		p.Spin += p.Spin * 0.09 * t
	case Streak:
		p.Tail = e.fly(from, velocity, y.floor, max(0, age-exposure))
	case Tracer:
		speed, reach := velocity.Length(), y.aim.Length()
		head, tail := min(speed*(age+exposure/2), reach), max(0, speed*(age-exposure/2))
		p.Pos, p.Tail = from.Along(velocity.Unit(), head), from.Along(velocity.Unit(), tail)
		return p, tail < head
	}
	return p, true
}

// scatter returns a direction evenly spread within a half-angle of +x.
func scatter(luck seed.Seed, half float32) geom.Vec {
	x, around := luck.Between(1, geom.Cos(half)), luck.With(0).Between(0, 2*math.Pi)
	r := geom.Sqrt(max(0, 1-x*x))
	return geom.V(x, r*geom.Cos(around), r*geom.Sin(around))
}

// fly returns where a particle is after t seconds. One that bounces feels drag only along the ground.
func (e *Emitter) fly(from, velocity geom.Vec, floor, t float32) geom.Vec {
	coasted := t
	if e.Drag > 0 {
		coasted = (1 - geom.Exp(-e.Drag*t)) / e.Drag
	}
	p := from.Along(velocity, coasted)
	if e.Bounce == 0 || e.Gravity <= 0 {
		p.Z = max(p.Z-e.Gravity*t*t/2, min(floor, from.Z))
		return p
	}
	const bounces = 4
	height, up := max(from.Z-floor, 0), velocity.Z
	for range bounces {
		landing := geom.Sqrt(up*up + 2*e.Gravity*height)
		flight := (up + landing) / e.Gravity
		if t < flight {
			p.Z = floor + height + up*t - e.Gravity*t*t/2
			return p
		}
		t, height, up = t-flight, 0, landing*e.Bounce
	}
	p.Z = floor
	return p
}

func ramp(colors []units.Color, t float32) units.Color {
	x := t * float32(len(colors)-1)
	i := int(x)
	return colors[i].Mix(colors[min(i+1, len(colors)-1)], x-float32(i))
}

// Light is the light of an effect at one moment.
type Light struct {
	Pos         geom.Vec
	Color       units.Color
	Lux, Radius float32
}

// AppendLights appends the lights that effects are casting, oldest first.
func (at At) AppendLights(dst []Light) []Light {
	for i := range at.State.systems {
		y := &at.State.systems[i]
		age, fade := y.age(at.World)
		flash := &y.cue.Light
		if left := 1 - age/(flash.Life*float32(y.cue.Life.Seconds())); flash.Lux > 0 && left > 0 && buckets()[y.cue.bucket].lights {
			dst = append(dst, Light{y.pos.Along(y.aim.Unit(), 0.1), flash.Color, flash.Lux * left * left * fade, flash.Radius})
		}
	}
	return dst
}

// Shake returns how hard effects shake a camera at a place, from 0 to 1.
func (at At) Shake(place geom.Vec) float32 {
	const settles, halvesAt = 0.35, 6 // seconds, metres
	var sum float32
	for i := range at.State.systems {
		y := &at.State.systems[i]
		age, _ := y.age(at.World)
		left := geom.Clamp(1 - age/min(settles, float32(y.cue.Life.Seconds())))
		sum += y.cue.Shake * left * left / (1 + y.pos.Sub(place).Length()/halvesAt)
	}
	return min(sum, 1)
}
