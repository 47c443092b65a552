package audio

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/seed"
)

func TestATakeRestsUntilHalfOfThemHavePlayed(t *testing.T) {
	for count, rest := range map[int]int{2: 1, 3: 1, 6: 3, 16: 8} {
		var memory takes
		variants, others := make([]*recording, count), []*recording{{}, {}}
		for i := range variants {
			variants[i] = &recording{}
		}
		var played []int
		for n := range 300 {
			take := slices.Index(variants, memory.pick(variants, seed.Seed(count).With(n)))
			if slices.Contains(played[max(0, n-rest):], take) {
				t.Fatalf("of %d takes, number %d followed %v", count, take, played[max(0, n-rest):])
			}
			played = append(played, take)
			memory.pick(others, seed.Seed(n))
		}
		if slices.Sort(played); len(slices.Compact(played)) != count {
			t.Errorf("not all of %d takes were played", count)
		}
	}
}
