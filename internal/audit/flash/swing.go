package flash

import (
	"slices"

	"github.com/v4preview/v4preview/internal/units"
)

// swing is the way that a pixel or a window is going. Lesser changes do not interrupt it.
type swing struct {
	low, high level // the extremes since its last transition
	way       int8  // of that transition: 1 is up
}

// turns reports whether a level makes a transition, which is always the other way from the last.
func (s *swing) turns(l level, least float32) bool {
	if l.value >= s.high.value {
		s.high = l
	}
	if l.value <= s.low.value {
		s.low = l
	}
	switch {
	case s.way <= 0 && l.value-s.low.value >= least && (l.counts || s.low.counts):
		*s = swing{l, l, 1}
	case s.way >= 0 && s.high.value-l.value >= least && (l.counts || s.high.counts):
		*s = swing{l, l, -1}
	default:
		return false
	}
	return true
}

// tally counts the transitions that each of some things has made in the last second.
type tally struct {
	counts []uint8
	recent []turns
}

// turns is those that made one in a frame.
type turns struct {
	at    units.Time
	which []int32
}

func (t *tally) add(at units.Time, which []int32) {
	for ; len(t.recent) > 0 && t.recent[0].at <= at-units.Second; t.recent = t.recent[1:] {
		for _, i := range t.recent[0].which {
			t.counts[i]--
		}
	}
	for _, i := range which {
		t.counts[i]++
	}
	t.recent = append(t.recent, turns{at, which})
}

// spanOf returns the times of one thing's first and last.
func (t *tally) spanOf(i int) span {
	s := span{from: units.Never}
	for _, frame := range t.recent {
		if slices.Contains(frame.which, int32(i)) {
			s = span{min(s.from, frame.at), frame.at}
		}
	}
	return s
}
