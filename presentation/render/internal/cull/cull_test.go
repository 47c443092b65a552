package cull

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAWallHidesOnlyWhatIsWhollyBehindIt(t *testing.T) {
	// It covers the middle half of the picture, and runs from 5 m ahead on the left to 10 m on the right.
	wall := []Point{{0.25, 0.25, 0.2}, {0.75, 0.25, 0.1}, {0.75, 0.75, 0.1}, {0.25, 0.75, 0.2}}
	for range 2 { // either way round
		var s Screen
		slices.Reverse(wall)
		s.Add(wall)
		for _, c := range []struct {
			name                             string
			left, top, right, bottom, metres float32
			want                             bool
		}{
			{"behind", 0.3, 0.3, 0.7, 0.7, 11, true},
			{"in front", 0.3, 0.3, 0.7, 0.7, 4, false},
			{"behind its near end", 0.3, 0.3, 0.35, 0.7, 7, true},
			{"in front of its far end", 0.65, 0.3, 0.7, 0.7, 7, false},
			{"the wall itself", 0.25, 0.25, 0.75, 0.75, 5, false},
			{"peeping round", 0.7, 0.3, 0.751, 0.7, 11, false},
			{"peeping over", 0.3, 0.249, 0.7, 0.7, 11, false},
			{"off the picture", -3, -3, -2, -2, 11, false},
		} {
			if got := s.Hides(c.left, c.top, c.right, c.bottom, 1/c.metres); got != c.want {
				t.Errorf("%s: hidden is %t", c.name, got)
			}
		}
		if s.Clear(); s.Hides(0.3, 0.3, 0.7, 0.7, 0.01) {
			t.Error("a cleared screen hides something")
		}
	}
}

func TestWallsThatMeetLeaveNoCrack(t *testing.T) {
	var s Screen
	s.Add([]Point{{-1, -1, 1}, {0.3, -1, 1}, {0.7, 2, 1}, {-1, 2, 1}})
	s.Add([]Point{{0.3, -1, 1}, {2, -1, 1}, {2, 2, 1}, {0.7, 2, 1}})
	if !s.Hides(0, 0, 1, 1, 0.5) {
		t.Error("something shows between them")
	}
}

func TestOrderPutsTheLongestFirstAndKeepsTies(t *testing.T) {
	var o Order
	rapid.Check(t, func(t *rapid.T) {
		lengths := rapid.SliceOf(rapid.IntRange(1, 2000)).Draw(t, "metres")
		o.Reset()
		want := make([]uint32, len(lengths))
		for i, metres := range lengths {
			want[i] = uint32(i)
			o.Add(i, i+1, float32(metres))
		}
		slices.SortStableFunc(want, func(a, b uint32) int { return lengths[b] - lengths[a] })
		if got := o.Sorted(); !slices.EqualFunc(got, want, func(item Item, from uint32) bool {
			first, end := item.Range()
			return first == from && end == from+1
		}) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
