package lanes

import "math"

// Every particle goes through these four steps, so each is one loop, which keeps its working in registers. All their rows
// must be at least as long as the first.

// Ageing works out how old particles are, and which are alive. Its times are seconds.
type Ageing struct {
	Age, Life, Spent Row // what it sets; Spent is the share of the life
	Born, Luck       Row

	Now               float32
	Shortest, Longest float32 // life, as Luck goes from 0 to 1
	Cut               float32 // no life goes on past it
	Limit             float32 // none is alive whose life would go past it
	Closes            float32 // nor any that was born from then on
	Stay              float32 // how long each counts as alive after its life
}

// Run returns those that are alive.
func (a *Ageing) Run() (alive Mask) {
	if a.Age.covered(a.Life, a.Spent, a.Born, a.Luck); a.Age.wide() {
		ageingVectors(&alive, len(a.Age), a)
		return alive
	}
	for i, born := range a.Born[:len(a.Age)] {
		age, life := greater(a.Now-born, 0), lesser(float32(a.Luck[i]*(a.Longest-a.Shortest))+a.Shortest, a.Cut-born)
		a.Age[i], a.Life[i], a.Spent[i] = age, life, lesser(greater(age/life, 0), 1)
		if age < life+a.Stay && born < a.Closes && life <= a.Limit-born {
			alive[i/64] |= 1 << (i % 64)
		}
	}
	return alive
}

// Launch works out where particles start, and their velocities.
type Launch struct {
	Least          Row // what it sets: the lowest that each may go,
	From, Velocity Vec // and these

	Middle        Vec // of a box
	X, Y, Z       Vec // the axes that they leave by
	Floor, Lowest Row // each lands on the one, and is born no lower than the other

	Place                  Vec // the luck for each side of the box
	Pace, Spread, Cos, Sin Row // the luck for its speed and its share along X, and its way round that

	Box              [3]float32
	Slowest, Fastest float32
	Ahead, Aside     float32 // the share along X, as Spread goes from 0 to 1
}

// Run runs it.
func (l *Launch) Run() {
	l.Least.covered(l.Floor, l.Lowest, l.Pace, l.Spread, l.Cos, l.Sin)
	if l.Least.coveredBy(&l.From, &l.Velocity, &l.Middle, &l.X, &l.Y, &l.Z, &l.Place); l.Least.wide() {
		launchVectors(&l.Least[0], len(l.Least), l)
		return
	}
	for j, side := range l.Box {
		from, middle, place := l.From[j][:len(l.Least)], l.Middle[j][:len(l.Least)], l.Place[j][:len(l.Least)]
		for i := range from {
			from[i] = float32((place[i]-0.5)*side) + middle[i]
		}
	}
	for i := range l.Least {
		l.From[2][i] = greater(l.From[2][i], l.Lowest[i])
		l.Least[i] = lesser(l.From[2][i], l.Floor[i])
		speed, x := float32(l.Pace[i]*(l.Fastest-l.Slowest))+l.Slowest, float32(l.Spread[i]*(l.Aside-l.Ahead))+l.Ahead
		across := float32(math.Sqrt(float64(greater(1-float32(x*x), 0)))) * speed
		x, y, z := x*speed, across*l.Cos[i], across*l.Sin[i]
		for j := range l.Velocity {
			l.Velocity[j][i] = float32(x*l.X[j][i]) + float32(y*l.Y[j][i]) + float32(z*l.Z[j][i])
		}
	}
}

// Flight works out where particles are, under gravity and drag.
type Flight struct {
	Pos            Vec // what it sets
	From, Velocity Vec
	Age, Least     Row // the lowest that each may go
	Gravity, Drag  float32
}

// slowing is the constants of a drag, as the assembly reads them.
type slowing struct {
	rate, inverse float32 // of the power of 2 that is left of a speed, and of the drag
	// Up to this age the closed form would be mostly rounding, so these series are used: for how far each has coasted,
	// over its age, and how far it has fallen, over the square of that.
	until           float32
	coasted, fallen [4]float32
}

// Run runs it.
func (f *Flight) Run() {
	const slight = 0.25 // of drag, and of drag times age
	k := max(f.Drag, 1e-7)
	s := slowing{rate: -k * math.Log2E, inverse: 1 / k}
	if k < slight {
		s.until, s.coasted, s.fallen = slight/k, [4]float32{1, -k / 2, k * k / 6, -k * k * k / 24}, [4]float32{0.5, -k / 6, k * k / 24, -k * k * k / 120}
	}
	x := f.Pos[0]
	x.covered(f.Age, f.Least)
	if x.coveredBy(&f.Pos, &f.From, &f.Velocity); x.wide() {
		flightVectors(&x[0], len(x), f, &s, &powersOfTwo)
		return
	}
	for i, t := range f.Age[:len(x)] {
		var coasted, fallen float32
		if t < s.until {
			coasted, fallen = cubic(t, &s.coasted)*t, cubic(t, &s.fallen)*t*t
		} else {
			coasted = float32((1 - exp2(t*s.rate)) * s.inverse)
			fallen = (t - coasted) * s.inverse
		}
		x[i], f.Pos[1][i] = float32(coasted*f.Velocity[0][i])+f.From[0][i], float32(coasted*f.Velocity[1][i])+f.From[1][i]
		f.Pos[2][i] = greater(float32(coasted*f.Velocity[2][i])+f.From[2][i]-float32(fallen*f.Gravity), f.Least[i])
	}
}

// Ramp is values that something passes through, evenly.
type Ramp struct {
	stops     []float32 // with the last repeated, to one more than a vector at least
	stretches float32
}

// Set replaces its values, of which there must be one at least.
func (r *Ramp) Set(n int, stop func(i int) float32) {
	r.stops, r.stretches = r.stops[:0], float32(n-1)
	for i := range n {
		r.stops = append(r.stops, stop(i))
	}
	for last := r.stops[n-1]; len(r.stops) <= max(n, step); {
		r.stops = append(r.stops, last)
	}
}

func (r *Ramp) at(t float32) float32 {
	x := float32(t * r.stretches)
	i := int(x)
	return float32((r.stops[i+1]-r.stops[i])*(x-float32(i))) + r.stops[i]
}

// Palette is the colours and sizes that particles pass through.
type Palette struct {
	Color [4]Ramp // each as long as the others
	Size  Ramp
	Ease  float32 // at 1 the size slows as it goes, and at 0 it does not
	Vary  float32 // the share by which one may be larger or smaller
}

// Painting works out particles' colours and sizes.
type Painting struct {
	Size, Alpha Row // what it sets,
	Color       Vec // with this
	Spent, Luck Row // both from 0 to 1
}

// Run runs it.
func (p *Painting) Run(with *Palette) {
	p.Size.covered(p.Alpha, p.Spent, p.Luck)
	if p.Size.coveredBy(&p.Color); p.Size.wide() && with.Size.stretches < step && with.Color[0].stretches < step {
		paintingVectors(&p.Size[0], len(p.Size), p, with)
		return
	}
	for j, channel := range [...]Row{p.Color[0], p.Color[1], p.Color[2], p.Alpha} {
		for i, t := range p.Spent[:len(p.Size)] {
			channel[i] = with.Color[j].at(t)
		}
	}
	for i, t := range p.Spent[:len(p.Size)] {
		t += float32(float32(t*with.Ease) * (1 - t))
		p.Size[i] = with.Size.at(t) * (float32(p.Luck[i]*(2*with.Vary)) + (1 - with.Vary))
	}
}

// covered panics unless it fits a Mask and the others are as long, since the assembly checks no bounds.
func (r Row) covered(others ...Row) {
	_ = [Width + 1]struct{}{}[len(r)]
	for _, other := range others {
		_ = other[:len(r)]
	}
}

func (r Row) coveredBy(others ...*Vec) {
	for _, v := range others {
		_, _, _ = v[0][:len(r)], v[1][:len(r)], v[2][:len(r)]
	}
}
