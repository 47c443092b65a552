package deck

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// unbroken wants the tone to have gone on as if nothing had happened.
func (r *rig) unbroken() {
	r.t.Helper()
	if r.counted(Underruns{}, 1); testtone.Roughness(r.taken, hertz) > 1e-3 {
		r.t.Errorf("the tone wavers by %.4f", testtone.Roughness(r.taken, hertz))
	}
}

// landing amends nothing, and returns the show time at which it would have.
func (r *rig) landing() units.Time {
	var at atomic.Int64
	at.Store(-1)
	r.Amend(func(show Show) { at.Store(int64(show.Time())) })
	r.pass(10 * ms)
	return units.Time(at.Load())
}

func TestAmendsAreHeardSoonAndBreakNothing(t *testing.T) {
	play(t, 0, func(r *rig) {
		seen := r.pass(500 * ms)
		r.near("where the first lands", r.landing(), seen+latency+spliceGuard, 2*lump)
		r.pass(300 * ms)
		for range 30 {
			seen := r.pass(40 * ms)
			if wait := r.landing() + units.TickLength - seen; wait < 0 || wait > 150*ms {
				t.Errorf("a change is heard after %v", wait)
			}
		}
		r.pass(attention + 500*ms)
		if r.unbroken(); r.reel.Load().ready() < units.Second || !slices.IsSorted(r.seen) {
			t.Errorf("afterwards %v is in hand, or the picture went back", r.reel.Load().ready())
		}
	})
}

func TestAnAmendWhilePausedLandsAtThePictureAndIsAnnounced(t *testing.T) {
	playScene(t, loadText(t, filmed), 0, func(r *rig) {
		var announced atomic.Int32
		r.pass(500 * ms)
		r.Pause()
		at, before := r.pass(50*ms), r.View()
		r.OnChange(func() { announced.Add(1) })
		r.near("where it lands", r.landing(), at, 0)
		r.Transport(engine.Skip)
		r.near("the picture", r.pass(10*ms), at, 0)
		v := r.View()
		if _, next := v.Frame.Worlds(); v.Scene == before.Scene || next.Playback.State != engine.Finished || !v.Paused || announced.Load() != 2 {
			t.Errorf("the next tick has the cinematic %s, after %d announcements", next.Playback.State, announced.Load())
		}
	})
}

func TestAmendsAreMadeInOrderWhateverTheDeckIsDoing(t *testing.T) {
	for name, prepare := range map[string]func(r *rig){
		"ended":   func(r *rig) { r.pass(units.Second) },
		"steered": func(r *rig) { r.steer(3) },
		"stalled": func(r *rig) { r.show.stall.Store(int64(50 * time.Millisecond)); r.Seek(0); r.pass(5 * ms) },
	} {
		play(t, length-500*ms, func(r *rig) {
			prepare(r)
			var made atomic.Int32
			for i := range int32(5000) {
				r.Amend(func(Show) { made.CompareAndSwap(i, i+1) })
			}
			if r.pass(100 * ms); made.Load() != 5000 || r.Steered() != (name == "steered") || r.View().Ended != (name == "ended") {
				t.Errorf("%s, %d were made in order, and the view is %+v", name, made.Load(), r.View())
			}
		})
	}
}

func (r *rig) shows(s *presentation.Scene) {
	r.t.Helper()
	v := r.View()
	if world, _ := v.Frame.Worlds(); v.Scene != s || world.Scene != s.Scene || v.Seeking {
		r.t.Error("the view is not of the scene that it should be")
	}
}

func TestAReplacementIsSeenAtOnceAndNotHeard(t *testing.T) {
	next := load(t)
	for _, attentive := range []bool{false, true} {
		play(t, 0, func(r *rig) {
			if attentive {
				r.Attend()
			}
			r.pass(700 * ms)
			r.Replace(&slowShow{Show: presentation.NewShow(next), seekTime: 30 * time.Millisecond})
			r.pass(70 * ms)
			r.shows(next)
			r.pass(500 * ms)
			r.steady(500 * ms)
			r.unbroken()
		})
	}
}

func TestAReplacementKeepsThePlaceInTheWorldAndTheRestOfTheCourse(t *testing.T) {
	unslowed, loop := loadText(t, strings.Replace(scene, "to: 0.25", "to: 1", 1)), Span{units.Second, 7 * units.Second}
	play(t, 0, func(r *rig) {
		r.Pause()
		r.SetRate(2)
		r.SetLoop(loop)
		r.Seek(4*units.Second + 2*units.TickLength) // half a tick after 3.25 s of the world
		r.pass(10 * ms)
		r.Replace(presentation.NewShow(unslowed))
		r.near("the playhead", r.pass(10*ms), 3250*ms+units.TickLength/2, 0)
		if r.shows(unslowed); !r.View().Paused || r.View().Rate != 2 || r.View().Loop != loop {
			t.Errorf("the view is %+v", r.View())
		}
	})
	play(t, 5500*ms, func(r *rig) {
		before := r.pass(300 * ms)
		r.Replace(presentation.NewShow(unslowed))
		r.near("the playing playhead", r.pass(300*ms), before+300*ms-1500*ms, 2*ms)
	})
}

func TestAReplacementInheritsInputAndALoadDoesNot(t *testing.T) {
	heir, stranger := loadText(t, filmed), loadText(t, filmed)
	playScene(t, loadText(t, filmed), 0, func(r *rig) {
		r.Transport(engine.Skip)
		r.pass(400 * ms)
		r.Replace(presentation.NewShow(heir))
		if r.pass(50 * ms); r.playback().State != engine.Finished || r.View().Scene.Scene != heir.Scene {
			t.Errorf("in the replacement the cinematic is %s", r.playback().State)
		}
		r.Load(presentation.NewShow(stranger), units.Second)
		if r.pass(50 * ms); r.playback().State != engine.Playing {
			t.Errorf("after a load the cinematic is %s", r.playback().State)
		}
	})
}

func TestAShorterReplacementEndsWithoutAClick(t *testing.T) {
	short := loadText(t, strings.Replace(scene, "duration: 6s", "duration: 3s", 1))
	play(t, 6*units.Second, func(r *rig) {
		r.pass(300 * ms)
		r.Replace(presentation.NewShow(short))
		r.near("the playhead", r.pass(600*ms), 3*units.Second, 0)
		if r.noClicks(); !r.View().Done {
			t.Error("it is not done")
		}
	})
}

func TestLoadsAndReplacementsInQuickSuccessionEndWithTheLast(t *testing.T) {
	first, second := load(t), load(t)
	play(t, 0, func(r *rig) {
		r.pass(300 * ms)
		r.Load(presentation.NewShow(first), 2*units.Second)
		r.Replace(presentation.NewShow(second))
		r.near("the playhead after a load and a replacement", r.pass(20*ms), 2*units.Second, 0)
		r.shows(second)
		r.Replace(presentation.NewShow(second))
		r.Load(presentation.NewShow(first), units.Second)
		r.near("the playhead after a replacement and a load", r.pass(20*ms), units.Second, 0)
		r.shows(first)
		r.noClicks()
	})
}
