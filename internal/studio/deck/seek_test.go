package deck

import (
	"slices"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

func TestADragIsFollowedThoughSeeksAreSlowerThanItsMoves(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.Pause()
		r.show.tickTime.Store(int64(1201 * time.Microsecond)) // so that no tick ends just as the mouse moves, when either could go first
		for i := range units.Time(100) {
			r.Seek(i * 50 * ms)
			r.pass(2 * ms)
		}
		r.near("the picture during the drag", r.pass(ms), 2500*ms, 2*units.Second)
		r.near("the picture after it", r.pass(200*ms), 4950*ms, 0)
		if len(slices.Compact(r.seen)) < 5 {
			t.Error("the picture hardly moved")
		}
	})
}

func TestALongSeekGivesWayToTheNext(t *testing.T) {
	play(t, 0, func(r *rig) {
		r.pass(200 * ms)
		r.show.tickTime.Store(int64(10 * time.Millisecond))
		r.Seek(length)
		r.pass(20 * ms)
		r.Seek(ms)
		r.near("the picture", r.pass(patience), ms, 0)
		r.pass(300 * ms)
		r.noClicks()
	})
}

func TestScrubbingSoundsGrainsIfAsked(t *testing.T) {
	play(t, units.Second, func(r *rig) {
		r.Pause()
		r.SetScrubSound(true)
		r.Step(1)
		r.near("the picture", r.pass(200*ms), units.Second+units.TickLength, 0)
		r.Seek(2 * units.Second)
		r.pass(200 * ms)
		bursts := testtone.Bursts(r.taken)
		if r.noClicks(); len(bursts) != 2 {
			t.Fatalf("the sound is %v", bursts)
		}
		r.near("a grain", bursts[1].Length(), grain, 2)
	})
}
