package deck

import (
	"sort"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// Like returns a show's Frame at the world time of another show's, and moves its playhead to that tick. It is quick when
// each call is for a little later than the last. It reports false if it was told to abandon that.
func Like(show Show, seen presentation.Frame, abandon func() bool) (_ presentation.Frame, found bool) {
	s := seeker{show: show, abandon: abandon}
	if tickOf(show.Frame()) != tickOf(seen) {
		s.toTick(tickOf(seen))
	}
	f := show.Frame().At(seen.Time())
	if f.WorldTime() != seen.WorldTime() {
		start := f.At(0).Time()
		reached := func(i int) bool { return f.At(start+units.Time(i)).WorldTime() >= seen.WorldTime() }
		f = f.At(start + units.Time(sort.Search(int(f.Until()-start), reached))) // the world's speed may change within a tick
	}
	return f, !s.abandoned
}
