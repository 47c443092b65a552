package deck

import (
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
)

// laps counts the times that the picture went back, and wants none of it beyond a loop.
func (r *rig) laps(loop Span) (laps int) {
	r.t.Helper()
	if first, last := slices.Min(r.seen), slices.Max(r.seen); first < loop.From || last >= loop.To {
		r.t.Errorf("the picture ran from %d to %d, outside %v", first, last, loop)
	}
	for i := 1; i < len(r.seen); i++ {
		if r.seen[i] < r.seen[i-1] {
			laps++
		}
	}
	return laps
}

func TestEveryLapOfALoopIsTheSameToTheSample(t *testing.T) {
	for _, loop := range []Span{{units.Second + 7, 1300*ms + 130}, {length - 300*ms, length + units.Second}, {units.Second, units.Second + 1}} {
		play(t, loop.From, func(r *rig) {
			r.SetLoop(loop)
			r.pass(1100 * ms)
			loop.To = min(r.View().Loop.To, length)
			lap := 2 * int(loop.To-loop.From)
			if n := len(r.taken); !slices.Equal(r.taken[n-lap:], r.taken[n-2*lap:n-lap]) {
				t.Errorf("two laps of %v differ", loop)
			}
			if got, want := r.laps(loop), int((1100*ms-latency)/(loop.To-loop.From)); got < want-1 || got > want || r.View().Ended {
				t.Errorf("there were %d laps of %v, want %d", got, loop, want)
			}
			if rough := testtone.Roughness(r.taken, hertz); rough > 2.1/float64(min(fade, (loop.To-loop.From)/2)) || r.Underruns() != (Underruns{}) {
				t.Errorf("the loop %v has a step of %.4f, and the underruns %+v", loop, rough, r.Underruns())
			}
		})
	}
}

func TestALoopSetWhilePlayingIsNeverOverrun(t *testing.T) {
	for _, end := range []units.Time{-200 * ms, 50 * ms, 400 * ms} { // from the picture
		play(t, units.Second, func(r *rig) {
			at := r.pass(300 * ms)
			loop := Span{at + end - 250*ms, at + end}
			r.SetLoop(loop)
			r.pass(5 * ms)
			r.seen = nil
			r.pass(units.Second)
			if r.noClicks(); r.laps(Span{min(loop.From, at), loop.To}) < 2 {
				t.Errorf("%v was not looped", loop)
			}
			r.SetLoop(Span{})
			if got := r.pass(600 * ms); got < loop.To {
				t.Errorf("with no loop the picture is at %v", got)
			}
		})
	}
}

func TestAPausedPlayheadMayLeaveTheLoopUntilItPlays(t *testing.T) {
	play(t, 0, func(r *rig) {
		loop := Span{units.Second, 2 * units.Second}
		r.Pause()
		r.SetLoop(loop)
		r.Seek(fiveSeconds)
		r.near("the paused picture", r.pass(300*ms), fiveSeconds, 0)
		r.Play()
		r.near("the picture", r.pass(500*ms), loop.From+500*ms-latency, 2*lump)
		r.noClicks()
	})
}

func TestALoopBeyondTheEndIsNone(t *testing.T) {
	play(t, length-100*ms, func(r *rig) {
		r.SetLoop(Span{length, 2 * length})
		if r.pass(600 * ms); !r.View().Done {
			t.Error("it is not done")
		}
	})
}
