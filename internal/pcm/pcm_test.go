package pcm

import (
	"math"
	"slices"
	"testing"
)

func TestWorkedValues(t *testing.T) {
	x := []float32{0.25, -0.75, 0.5, 0, 0, 0, 0, 0.125, -0.375} // a vector and one more
	if peak, dot := Peak(x), Dot(x, x); peak != 0.75 || dot != 1.03125 {
		t.Errorf("the peak is %v, and the energy %v", peak, dot)
	}
	Add(x, append(slices.Clone(x), 9), 2)
	if Round(x, 1); !slices.Equal(x, []float32{1, -2, 2, 0, 0, 0, 0, 0, -1}) {
		t.Errorf("tripled and rounded, they are %v", x)
	}
	if x[3] = float32(math.NaN()); !math.IsNaN(float64(Peak(x))) {
		t.Error("the peak hides what is not a number")
	}
}

func TestAFilterIsHalfPowerAtItsCorner(t *testing.T) {
	for r, want := range map[Response]float64{{Low: 1}: math.Sqrt2 / 2, {High: 1}: math.Sqrt2 / 2, {Band: 1}: 1, {1, 1, 1}: 1} {
		x := make([]float32, 4000)
		for i := range x {
			x[i] = float32(math.Sin(2 * math.Pi * float64(i) / 100))
		}
		var f Filter
		for part := range slices.Chunk(x, 24) {
			f.Run(part, 0.01, math.Sqrt2/2, r)
		}
		if got := float64(Peak(x[3000:])); math.Abs(got-want) > 1e-3 {
			t.Errorf("%+v passes %.4f, want %.4f", r, got, want)
		}
	}
}
