package delta

import (
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

type item struct {
	flag  bool
	count int32
	name  string
	inner [2]struct {
		n    int
		next *int
	}
	path []int
	rest [40]int64
}

func TestEveryVersionComesBackAfterACollection(t *testing.T) {
	// grow makes the same versions each time, out of new memory.
	grow := func(edits []int, keep func([]item)) {
		var items []item
		for _, n := range edits {
			if n%7 == 0 || len(items) == 0 {
				items = append(items, item{})
			}
			switch it := &items[n/7%len(items)]; n % 7 {
			case 1:
				it.flag, it.count = !it.flag, int32(n)
			case 2:
				it.name = strconv.Itoa(n)
			case 3:
				it.inner[n%2].next = new(n)
			case 4:
				it.inner[n%2].n, it.rest[39] = n, int64(n)
			case 5:
				it.path = append(slices.Clip(it.path), n)
			case 6:
				items = items[:len(items)-n%2]
			}
			keep(items)
		}
	}
	for seed := range 10 {
		edits, versions := rapid.SliceOfN(rapid.IntRange(0, 1<<20), 200, 200).Example(seed), []List[item]{{}}
		grow(edits, func(items []item) { versions = append(versions, versions[len(versions)-1].Then(items)) })
		runtime.GC()
		grow(edits, func(want []item) {
			versions = versions[1:]
			if got := versions[0].Items(); len(got)+len(want) > 0 && !reflect.DeepEqual(got, want) {
				t.Fatalf("with the seed %d, got %v, want %v", seed, got, want)
			}
		})
	}
}

func TestOnlyAChangedPointerCostsAWholeItem(t *testing.T) {
	const word, place = int(wordSize), 4
	items, whole := make([]item, 3), int(reflect.TypeFor[item]().Size())
	first := List[item]{}.Then(items)
	items[0].count, items[1].name = 7, "new"
	if a, b := first.Bytes(), first.Then(items).Bytes(); a != 3*word+3*whole || b != 3*word+word+place+whole {
		t.Errorf("they hold %d and %d bytes", a, b)
	}
}
