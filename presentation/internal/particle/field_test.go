package particle

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/seed"
	"github.com/v4preview/v4preview/internal/units"
)

// dice makes up systems. Half of their numbers are 0, so that each feature is tried with and without the others.
type dice struct{ *rand.Rand }

func (d dice) in(lo, hi float32) float32 { return geom.Mix(lo, hi, d.Float32()) }

func (d dice) maybe(lo, hi float32) float32 { return d.in(lo, hi) * float32(d.IntN(2)) }

func oneOf[T comparable](d dice, all ...T) T { return all[d.IntN(len(all))] }

func (d dice) emitter() Emitter {
	e := Emitter{
		Look: Look{
			Shape: oneOf(d, Soft, Smoke, Flame, Flare, Streak, Shard, Blob, Chunk, Tracer, Beam, Ribbon, Ring, Decal),
			Vary:  d.maybe(0, 1), Spin: [2]float32{d.maybe(-1, 1), d.maybe(0, 1)}, Trail: d.in(0.01, 0.5),
		},
		Count: oneOf(d, 1, 13, 70, 600), Rate: d.maybe(1, 200), Delay: d.maybe(0, 0.5), Over: d.maybe(0, 1), Life: [2]float32{d.in(0.2, 1), d.in(0.5, 1)},
		Axis: oneOf(d, Aim, Up, Down), From: oneOf(d, InBall, OnShell, InDisc, OnCircle, OnLine, InBox), Heading: oneOf(d, Along, Back, Out, In),
		Radius: d.maybe(0, 2), Box: [3]float32{d.in(0, 3), d.in(0, 3), d.in(0, 3)}, Length: d.maybe(0, 5),
		Ahead: d.maybe(-2, 2), Way: d.maybe(0, 1), Aside: d.maybe(-2, 2), Lift: d.maybe(-1, 2),
		Ground: d.IntN(4) == 0, Follow: d.IntN(2) == 0, Vanish: d.IntN(4) == 0,
		Speed: [2]float32{d.in(0.1, 3), d.in(1, 6)}, Spread: d.maybe(10, 180), Turn: [2]float32{d.maybe(-90, 0), d.maybe(0, 360)},
		Gravity: d.maybe(-3, 10), Drag: oneOf[float32](d, 0, 0.001, 0.2, 0.3, 8), Bounce: d.maybe(0, 0.9),
		Wind: [3]float32{d.maybe(-2, 2), d.maybe(-2, 2), d.maybe(-2, 2)}, Swirl: d.maybe(-1, 1), Turbulence: d.maybe(0, 1), Churn: d.in(0.1, 3),
	}
	for range 1 + d.IntN(4) {
		e.Size = append(e.Size, d.maybe(0, 2))
	}
	for range 1 + d.IntN(5) {
		e.Colors = append(e.Colors, units.Color{R: d.maybe(0, 1), G: d.Float32(), B: d.Float32(), A: d.maybe(0, 1)})
	}
	if e.Shape.Piece() {
		e.Count, e.Rate = min(e.Count, MaxPieces), e.Rate/10
	}
	if e.Shape == Decal {
		e.Stay = oneOf(d, 0, units.Second)
	}
	return e
}

func (d dice) system() *System {
	period := oneOf(d, units.Second/2, 2*units.Second)
	r := &Recipe{Emitters: []*Emitter{d.emitter().Prepare(period, 1, 1)}, Period: float32(period.Seconds()), Step: oneOf[float32](d, 0, 0, 0.1)}
	r.Life, r.Envelope = r.Period*oneOf[float32](d, 1, 2.7), oneOf(d, Envelope{}, Envelope{0.35, 1}, Envelope{0, 0.9})
	y := &System{
		Recipe: r, Seed: seed.Seed(d.Uint64()), Age: d.in(0, r.Life), Ends: r.Life * oneOf[float32](d, 1, 1, 1e9), Fade: d.Float32(),
		Particles: r.Most(), Stains: r.Emitters[0].Stay > 0, Place: Place{Pos: geom.V(d.in(0, 9), d.in(0, 9), d.in(0, 3)), Floor: d.maybe(0, 1)},
	}
	y.Closes, y.Place.Aim = y.Ends-d.maybe(0, 0.4), geom.V(d.in(1, 5), d.in(-5, 5), d.in(-5, 5)).Mul(float32(d.IntN(2)))
	for range oneOf(d, 0, 0, 20, 150) {
		y.Path, y.Alpha = y.Path.Then(y.Place, r.Remembers()), d.Float32()
		y.Place.Pos, y.Place.Aim = y.Place.Pos.Add(geom.V(0.05, d.in(-0.05, 0.05), 0.01)), y.Place.Aim.Mul(1.002)
	}
	return y
}

func contents(f *Field) []Particle {
	all := slices.Clone(f.Pieces)
	for i := range f.Len() {
		all = append(all, f.At(i))
	}
	return all
}

func numbers(p *Particle, points []geom.Vec) []float32 {
	all := []float32{p.Size, p.Spin, p.Age, p.Spent, p.Color.R, p.Color.G, p.Color.B, p.Color.A}
	for _, v := range append([]geom.Vec{p.Pos, p.Tail, p.Axis}, points...) {
		all = append(all, v.X, v.Y, v.Z)
	}
	return all
}

func TestAFieldAgreesWithThePlainFormulas(t *testing.T) {
	var f Field // used again and again, which must make no difference
	rapid.Check(t, func(t *rapid.T) {
		d := dice{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
		for range 5 {
			y, found := d.system(), map[seed.Seed]Particle{}
			f.Reset()
			f.Add(y)
			for _, p := range contents(&f) {
				found[p.Luck] = p
			}
			if n := y.Count(); n != f.Len() || len(found) != n+len(f.Pieces) {
				t.Fatalf("it counts %d, and has %d with %d pieces, of which %d differ", n, f.Len(), len(f.Pieces), len(found))
			}
			e := y.Emitters[0]
			for slot := range e.Most {
				p := plain{Emitter: e}
				born := p.bear(y, slot, e.Most)
				got, alive := found[p.luck.of(0)]
				want, points := Particle{}, []geom.Vec(nil)
				if born {
					want, points, born = p.place(y)
				}
				p.doubtful = p.doubtful || e.Vanish && alive && !born && got.Pos.Z-y.Place.Floor < 2e-4 // it is just landing
				near := func(a, b float32) bool { return geom.Abs(a-b) < 2e-3 }
				if !p.doubtful && (alive != born || alive && !slices.EqualFunc(numbers(&got, f.Points[got.From:got.To]), numbers(&want, points), near)) {
					t.Fatalf("slot %d of %+v\nin %+v\nis   %t %+v\nwant %t %+v", slot, *e, *y, alive, got, born, want)
				}
			}
		}
	})
}

func TestAFieldThatIsUsedAgainGivesTheSameBitsAndAllocatesNothing(t *testing.T) {
	d := dice{rand.New(rand.NewPCG(1, 2))}
	var used Field
	runs := 0
	for range 100 {
		var fresh Field
		y := d.system()
		fresh.Add(y)
		allocations := testing.AllocsPerRun(1, func() {
			used.Reset()
			used.Add(y)
			for range used.Runs() {
				runs++
			}
		})
		if allocations > 0 || !slices.Equal(contents(&used), contents(&fresh)) || !slices.Equal(used.Points, fresh.Points) {
			t.Fatalf("%+v differs in a used field, or took %v allocations", *y.Emitters[0], allocations)
		}
	}
	if runs < 50 {
		t.Errorf("there were only %d runs", runs)
	}
}

// A window that two traits shared would put a box's particles on a plane, or make the fastest the largest.
func TestTraitsAreEvenAndUnrelated(t *testing.T) {
	const blocks, traits, n = 50, drawChurn + 3, 256
	for block := range blocks {
		l := luck{block: seed.Seed(7).With(block)}
		for a := range traits {
			for b := range a + 1 {
				var product float64
				for i := range n {
					product += float64((l.draw(a)[i]-0.5)*(l.draw(b)[i]-0.5)) * 12 / n
				}
				if a == b {
					product-- // a variance of 1/12
				}
				if math.Abs(product) > 0.33 { // over five standard deviations
					t.Fatalf("in block %d, the covariance of traits %d and %d is out by %.2f", block, a, b, product)
				}
			}
		}
	}
}
