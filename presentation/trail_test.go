package presentation

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// ticksRun seeks, and counts the ticks that this took.
func ticksRun(show *Show, t Time) (n int) {
	show.SeekUnless(t, func() bool {
		n++
		return false
	})
	return n
}

func pass(s *Scene) {
	for range s.Frames() {
		continue
	}
}

func TestAPassOfFramesLeavesCheckpointsAndALogDoesNot(t *testing.T) {
	s := load(t, "{cell: stealth, duration: 6s}")
	s.Check()
	s.Outline()
	if n := ticksRun(NewShow(s), 3500*units.Millisecond); n != 210 {
		t.Errorf("before a pass, a seek ran %d ticks", n)
	}
	pass(s)
	show := NewShow(s)
	if first, again := ticksRun(show, 5500*units.Millisecond), ticksRun(show, 5500*units.Millisecond); first != 30 || again != 0 {
		t.Errorf("after a pass, a seek ran %d ticks, and the same again %d", first, again)
	}

	show.Seek(2500 * units.Millisecond)
	show.Transport(engine.Skip)
	changed := show.Scene()
	if n := ticksRun(NewShow(changed), 4*Second); n != 120 {
		t.Errorf("after input at 2.5s, a seek to 4s ran %d ticks", n)
	}
	if pass(changed); ticksRun(show, 5500*units.Millisecond) != 30 {
		t.Error("the show does not use the pass of its scene")
	}
}

func TestAnAbandonedSeekLeavesThePlayhead(t *testing.T) {
	show, asked := NewShow(load(t, "{cell: stealth, duration: 6s}")), 0
	arrived := show.SeekUnless(5*Second, func() bool {
		asked++
		return asked > 130
	})
	if at := show.Time(); arrived || at != 0 || ticksRun(show, 5*Second) != 180 {
		t.Errorf("it is at %v, or lost what it had run", at)
	}
}

func TestACrowdLeavesACheckpointEachHalfSecondUnlessThatTakesTooMuch(t *testing.T) {
	s := load(t, "{cell: stealth, duration: 600s}")
	for _, c := range []struct {
		actors   int
		restless bool // each has a new path in each tick, so none is shared
		want     int  // in the first 6 s
	}{{1, true, 7}, {100, false, 12}, {300, false, 10}, {300, true, 4}, {1200, true, 2}} {
		trail, m, kept := newTrail(s), s.begin(), 0
		m.world.Actors = make([]engine.Actor, c.actors)
		for m.world.Tick = 0; m.world.Tick <= 360; m.world.Tick += trail.spacing {
			for i := range m.world.Actors {
				if m.world.Actors[i].Pos.X++; c.restless {
					m.world.Actors[i].Path = make([]units.Vec, 1)
				}
			}
			if trail.keep(m); trail.slots[m.world.Tick/trail.spacing].Load() != nil {
				kept++
			}
		}
		if kept != c.want {
			t.Errorf("%+v left %d", c, kept)
		}
	}
}

// Shows of one scene take different courses, while passes of each run beside them.
func TestSeekingThroughSharedCheckpointsEqualsPlaying(t *testing.T) {
	for seed := range 6 {
		s := load(t, brief)
		var passes sync.WaitGroup
		shows := []*Show{NewShow(s), NewShow(s)}
		for _, move := range rapid.SliceOfN(rapid.IntRange(0, 1<<20), 8, 8).Example(seed) {
			show, at := shows[move%2], Time(move)*7919%(7*Second)
			scene := show.Scene()
			passes.Go(func() { pass(scene) })
			show.Seek(at)

			want := scene.beginWith(scene.take)
			for !want.world.Ended() && want.until() <= at {
				want.step(scene.take)
			}
			got := show.Frame()
			if want.world.Hash() != got.now.world.Hash() || !reflect.DeepEqual(valuesOf(want.frame().At(at)), valuesOf(Frame{now: got.now, next: got.now}.At(at))) ||
				!slices.Equal(particlesOf(want.frame()), particlesOf(got.now.frame())) {
				t.Fatalf("with the seed %d, a seek to %v differs from playing", seed, at)
			}

			switch move / 2 % 3 {
			case 0:
				if _, err := show.SetQuality("switch2-performance", want.world.Tick-70); err != nil {
					t.Fatal(err)
				}
			case 1:
				for range 5 {
					show.Steer(engine.Input{Mode: engine.FromEyes, Held: []string{"crouch"}})
					show.Advance(nil)
				}
			default:
				shows[1-move%2] = NewShow(scene)
			}
		}
		passes.Wait()
	}
}
