package seed

import "testing"

func TestWithIsSplitMix64(t *testing.T) {
	for n, want := range []Seed{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4} {
		if got := Seed(0).With(n); got != want {
			t.Errorf("With(%d) = %#x, want %#x", n, got, want)
		}
	}
}

func TestOutcomesAreEvenlySpread(t *testing.T) {
	var below, between [10]int
	for n := range 10000 {
		s := Seed(7).Named("sparks").With(n)
		below[s.Below(10)]++
		between[int(s.Between(5, 15))-5]++
	}
	for i := range 10 {
		if min(below[i], between[i]) < 900 || max(below[i], between[i]) > 1100 {
			t.Fatalf("tenths: %v and %v", below, between)
		}
	}
	if Seed(7).Named("ab") == Seed(7).Named("ba") {
		t.Error("two names share a seed")
	}
}
