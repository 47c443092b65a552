package pcm

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestVectorsGiveThePortableBits(t *testing.T) {
	if !vectors {
		t.Skip("this processor runs only the portable loops")
	}
	defer func() { vectors = true }()
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]int{1, 7, 8, 13, 16, 40}).Draw(t, "length")
		run := rapid.SliceOfN(rapid.Float32Range(-1, 1), 2*n, 2*n)
		x, y := run.Draw(t, "x"), run.Draw(t, "y")
		results := func(withVectors bool) []float32 {
			vectors = withVectors
			sum, rounded, pass := slices.Clone(x), slices.Clone(x), Complex{make([]float32, 2*n), make([]float32, 2*n)}
			Add(sum, y[:n], y[n])
			Along(sum[n:], x, y, x[n])
			Round(rounded[:n], 1.0/math.MaxInt16)
			Butterflies(pass, Complex{x, y}, Complex{y[:n], x[n:]})
			return slices.Concat(sum, rounded, pass.Re, pass.Im, []float32{Peak(x[:n]), Dot(x[:n], y)})
		}
		if got, want := results(true), results(false); !slices.Equal(got, want) {
			t.Fatalf("got\n%v, want\n%v", got, want)
		}
	})
}
