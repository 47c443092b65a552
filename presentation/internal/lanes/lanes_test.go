package lanes

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/geom"
)

// operands are rows of numbers from -4 to 4, and one more such number.
type operands struct {
	a, b, c Row
	k       float32
}

var operations = map[string]struct {
	run   func(r Row, o operands) Row
	plain func(a, b, c, k float64) float64
}{
	"Fill":       {func(r Row, o operands) Row { return r.Fill(o.k) }, func(_, _, _, k float64) float64 { return k }},
	"Line":       {func(r Row, o operands) Row { return r.Line(o.a, o.k, 2) }, func(a, _, _, k float64) float64 { return a*k + 2 }},
	"Clamp":      {func(r Row, o operands) Row { return r.Clamp(o.a, -1, 2) }, func(a, _, _, _ float64) float64 { return min(max(a, -1), 2) }},
	"Add":        {func(r Row, o operands) Row { return r.Add(o.a, o.b) }, func(a, b, _, _ float64) float64 { return a + b }},
	"Mul":        {func(r Row, o operands) Row { return r.Mul(o.a, o.b) }, func(a, b, _, _ float64) float64 { return a * b }},
	"Div":        {func(r Row, o operands) Row { return r.Div(o.a, o.b) }, func(a, b, _, _ float64) float64 { return a / b }},
	"Min":        {func(r Row, o operands) Row { return r.Min(o.a, o.b) }, func(a, b, _, _ float64) float64 { return min(a, b) }},
	"Max":        {func(r Row, o operands) Row { return r.Max(o.a, o.b) }, func(a, b, _, _ float64) float64 { return max(a, b) }},
	"Along":      {func(r Row, o operands) Row { return r.Along(o.a, o.b, o.k) }, func(a, b, _, k float64) float64 { return a + b*k }},
	"AddProduct": {func(r Row, o operands) Row { return r.AddProduct(o.a, o.b, o.c) }, func(a, b, c, _ float64) float64 { return a + b*c }},
	"Sqrt":       {func(r Row, o operands) Row { return r.Sqrt(o.a) }, func(a, _, _, _ float64) float64 { return math.Sqrt(max(a, 0)) }},
	"Abs":        {func(r Row, o operands) Row { return r.Abs(o.a) }, func(a, _, _, _ float64) float64 { return math.Abs(a) }},
	"Floor":      {func(r Row, o operands) Row { return r.Floor(o.a) }, func(a, _, _, _ float64) float64 { return math.Floor(a) }},
	"Sin":        {func(r Row, o operands) Row { return r.Sin(o.a) }, func(a, _, _, _ float64) float64 { return math.Sin(2 * math.Pi * a) }},
	"Cos":        {func(r Row, o operands) Row { return r.Cos(o.a) }, func(a, _, _, _ float64) float64 { return math.Cos(2 * math.Pi * a) }},
	"Exp": {
		func(r Row, o operands) Row { return r.Exp(r.Mul(o.a, o.a), -o.k*o.k) },
		func(a, _, _, k float64) float64 { return math.Exp(-a * a * k * k) },
	},
	"Cubic": {
		func(r Row, o operands) Row { return r.Cubic(o.a, [4]float32{o.k, 0.5, -0.25, 0.125}) },
		func(a, _, _, k float64) float64 { return k + a/2 - a*a/4 + a*a*a/8 },
	},
	"Dot": {
		func(r Row, o operands) Row { return r.Dot(&Vec{o.a, o.b, o.c}, &Vec{o.a, o.b, o.b}) },
		func(a, b, c, _ float64) float64 { return a*a + b*b + c*b },
	},
	"Plane": {
		func(r Row, o operands) Row { return r.Plane(&Vec{o.a, o.b, o.c}, geom.V(1, 2, 0.5), o.k) },
		func(a, b, c, k float64) float64 { return a + 2*b + c/2 + k },
	},
	"Pick": {
		func(r Row, o operands) Row { return r.Pick(o.a, o.b, o.c, o.k) },
		func(a, b, c, k float64) float64 {
			if c < k {
				return a
			}
			return b
		},
	},
}

func draw(t *rapid.T) (o operands) {
	random, n := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), step*rapid.IntRange(1, Width/step).Draw(t, "vectors")
	for _, r := range []*Row{&o.a, &o.b, &o.c} {
		for range n {
			*r = append(*r, 8*random.Float32()-4)
		}
	}
	o.k = rapid.Float32Range(-4, 4).Draw(t, "k")
	return o
}

// portably runs something without the vector code.
func portably(run func()) {
	defer func(were bool) { vectors = were }(vectors)
	vectors = false
	run()
}

func TestBothKernelsGiveTheSameBitsAndThoseAreRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := draw(t)
		n := len(o.a)
		for name, op := range operations {
			got, want := make(Row, n+step), make(Row, n+step) // the last lanes must stay as they are
			op.run(got[:n], o)
			if portably(func() { op.run(want[:n], o) }); !slices.Equal(got, want) {
				t.Fatalf("%s gives\n%v, but portably\n%v", name, got, want)
			}
			for i := range n {
				if want := op.plain(float64(o.a[i]), float64(o.b[i]), float64(o.c[i]), float64(o.k)); math.Abs(float64(got[i])-want) > 3e-6*(1+math.Abs(want)) {
					t.Fatalf("%s of %v, %v, %v and %v is %v, want %v", name, o.a[i], o.b[i], o.c[i], o.k, got[i], want)
				}
			}
		}
	})
}

// Package particle holds these to the plain formulas.
func TestBothKernelsGiveParticlesTheSameBits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, n := rapid.Uint64().Draw(t, "seed"), step*rapid.IntRange(1, Width/step).Draw(t, "vectors")
		drag := rapid.SampledFrom([]float32{0, 0.01, 0.24, 0.5, 90}).Draw(t, "drag")
		live := func() (rows []Row, alive Mask) {
			random := rand.New(rand.NewPCG(seed, 0))
			k := random.Float32
			row := func() Row {
				r := make(Row, n+step) // the last lanes must stay as they are
				for i := range r {
					r[i] = k()
				}
				rows = append(rows, r)
				return r[:n]
			}
			vec := func() Vec { return Vec{row(), row(), row()} }
			a := Ageing{row(), row(), row(), row(), row(), 1.5 * k(), k(), k(), 1 + k(), 1 + k(), 2 * k(), k() / 4}
			alive = a.Run()
			l := Launch{row(), vec(), vec(), vec(), vec(), vec(), vec(), row(), row(), vec(), row(), row(), row(), row(), [3]float32{k(), k(), k()}, k(), k(), 1, -k()}
			l.Run()
			(&Flight{vec(), l.From, l.Velocity, a.Age.Line(a.Age, 3, 0), l.Least, k(), drag}).Run()
			with, colors, stop := Palette{Ease: float32(random.IntN(2)), Vary: k()}, 1+random.IntN(10), func(int) float32 { return k() }
			with.Size.Set(1+random.IntN(10), stop)
			for i := range with.Color {
				with.Color[i].Set(colors, stop)
			}
			(&Painting{row(), row(), vec(), a.Spent, row()}).Run(&with)
			return rows, alive
		}
		got, alive := live()
		portably(func() {
			want, wanted := live()
			for i := range got {
				if !slices.Equal(got[i], want[i]) || alive != wanted {
					t.Fatalf("row %d is\n%v, but portably\n%v; %x are alive, and portably %x", i, got[i], want[i], alive, wanted)
				}
			}
		})
	})
}

func TestAMaskHoldsTheLanesThatAreBelow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := draw(t)
		o.a[0] = o.b[0]
		first := rapid.IntRange(0, len(o.a)).Draw(t, "first")
		var want []int
		for i := range first {
			if o.a[i] < o.b[i] {
				want = append(want, i)
			}
		}
		check := func() {
			m := o.a.Below(o.b)
			if under := make(Row, len(o.a)).Sub(o.a, o.b).Under(0); under != m {
				t.Fatalf("%x are below, but %x differ by less than 0", m, under)
			}
			if m.Keep(First(first)); !slices.Equal(slices.Collect(m.All()), want) || m.Len() != len(want) {
				t.Fatalf("got %x, want %v", m, want)
			}
		}
		check()
		portably(check)
	})
}

func TestAPoolsRowsDoNotOverlap(t *testing.T) {
	var p Pool
	rapid.Check(t, func(t *rapid.T) {
		p.Release(Mark{})
		var rows []Row
		for i, n := range rapid.SliceOfN(rapid.IntRange(1, Width), 100, 200).Draw(t, "lengths") {
			p.Fit(n)
			rows = append(rows, p.Row().Fill(float32(i))[:n])
			mark := p.Mark()
			p.Vec()[2].Fill(-1)
			p.Release(mark)
		}
		for i, r := range rows {
			if slices.Min(r) != float32(i) || slices.Max(r) != float32(i) {
				t.Fatalf("row %d holds %v", i, r)
			}
		}
	})
}
