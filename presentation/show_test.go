package presentation

import (
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

// brief is 6 s of world time with a little of everything, slow motion included.
const brief = `
cell: stealth
duration: 6s
stage: {lights: [{id: lamp, pos: [8, 4]}]}
actors: [{id: mara, pos: [3, 4]}, {id: otto, kind: guard, pos: [12, 4], facing: 180}]
script:
  - {at: 0s, do: sound, id: ambience.rain}
  - {at: 0s, do: move, actor: mara, to: [7, 5], stance: sprint}
  - {at: 0s, every: 0.3s, do: cue, id: debris.sparks, pos: [5, 5, 1]}
  - {at: 1.5s, do: fire, actor: mara, target: lamp}
  - {at: 2s, do: slowmo, to: 0.25, in: 0.2s, hold: 1s, out: 0.3s}
  - {at: 2.1s, do: mark, name: slow}
  - {at: 3s, do: camera, id: orbit, blend: 1s}
`

func TestSeekingEqualsPlaying(t *testing.T) {
	s := load(t, "{extends: stealth, stage: {reverb: none}}") // a seek starts a reverb's tail afresh
	if testing.Short() {
		s = load(t, brief)
	}
	player, seeker := NewShow(s), NewShow(s)
	var played []Frame
	var sound []float32
	for played = append(played, player.Frame()); !player.Ended(); played = append(played, player.Frame()) {
		sound = player.Advance(sound)
	}
	length := s.Outline().Length
	if Time(len(sound)) != 2*length {
		t.Fatalf("%d samples were played of a show of %d frames", len(sound), length)
	}
	rapid.Check(t, func(t *rapid.T) {
		at := Time(rapid.Int64Range(0, 1000).Draw(t, "thousandths"))*length/1000 - Time(rapid.Int64Range(0, 900).Draw(t, "less"))
		at = max(at, 0)
		seeker.Seek(at)
		i := slices.IndexFunc(played, func(f Frame) bool { return f.Until() > at || f.Time() == length })
		want, got := played[i].At(at), seeker.Frame()
		if diff := cmp.Diff(valuesOf(want), valuesOf(got)); diff != "" {
			t.Fatalf("values at %v (-played +sought):\n%s", at, diff)
		}
		if want.Camera() != got.Camera() || !slices.Equal(particlesOf(want), particlesOf(got)) {
			t.Fatalf("the camera or the particles differ at %v", at)
		}
		if want.now.world.Hash() != got.now.world.Hash() || !reflect.DeepEqual(want.now.hud, got.now.hud) {
			t.Fatalf("the world or the HUD differs at %v", at)
		}
		var after []float32
		for !seeker.Ended() && len(after) < 2*int(60*units.Millisecond) {
			after = seeker.Advance(after)
		}
		if recent := sound[2*max(at-Second, 0) : 2*min(at+Second/10, length)]; max(slices.Max(recent), -slices.Min(recent)) > 0.7 {
			return // the limiter may be letting go, and a seek starts it afresh
		}
		// Filters start afresh too, but soon settle.
		for j := 2 * int(30*units.Millisecond); j < len(after); j++ {
			if heard := sound[2*int(at)+j]; math.Abs(float64(after[j]-heard)) > 1e-4 {
				t.Fatalf("sample %d after a seek to %v is %g, but was %g when played", j/2, at, after[j], heard)
			}
		}
	})
}

func TestASeekFadesInAndKeepsTheLength(t *testing.T) {
	s := load(t, brief)
	show, length := NewShow(s), s.Outline().Length
	for _, at := range []Time{Second, 2*Second + 4321, length - 5, length, length + Second, -Second} {
		show.Seek(at)
		sound := rest(show)
		if want := length - min(max(at, 0), length); Time(len(sound)) != 2*want {
			t.Errorf("from %v: %d frames, want %d", at, len(sound)/2, want)
		}
		if at > 0 && len(sound) > 0 && sound[0] != 0 {
			t.Errorf("from %v: the sound starts at %g, with a click", at, sound[0])
		}
	}
}

func TestThePresentationCannotChangeTheWorld(t *testing.T) {
	s := showcase(t)
	bare, show := engine.NewWorld(s.Scene), NewShow(s)
	for bare.Step(); ; bare.Step() {
		valuesOf(show.Frame())
		if now, _ := show.Frame().Worlds(); now.Hash() != bare.Hash() {
			t.Fatalf("at tick %d the world differs from one with no presentation", bare.Tick)
		}
		if show.Ended() {
			break
		}
		show.Seek(show.Frame().Until())
	}
	if got := finalHash(showcase(t, "quality=switch2-performance", "subtitles=off")); got != bare.Hash() {
		t.Errorf("other settings end with the hash %s, not %s", got, bare.Hash())
	}
}

func TestCosmeticStepsLeaveTheHashAlone(t *testing.T) {
	plain := finalHash(load(t, brief))
	if got := finalHash(load(t, brief+"  - {at: 1s, do: slowmo, to: 0.05, hold: 3s}\n  - {when: fired, do: bark, id: mara.lamp}\n")); got != plain {
		t.Errorf("slow motion and a bark changed the hash from %s to %s", plain, got)
	}
	if finalHash(load(t, brief+"  - {at: 5s, do: move, actor: mara, to: [1, 1]}\n")) == plain {
		t.Error("a move did not change the hash")
	}
}

func TestShowsRunSideBySide(t *testing.T) {
	shared, other := load(t, brief), load(t, brief+"  - {at: 1s, do: sound, id: thunder}\nseed: 5\n")
	var got [3][]float32
	var all sync.WaitGroup
	for i, s := range []*Scene{shared, shared, other} {
		all.Go(func() {
			show := NewShow(s)
			show.Seek(Time(i) * Second)
			valuesOf(show.Frame())
			show.Seek(0)
			got[i] = rest(show)
		})
	}
	all.Wait()
	alone := rest(NewShow(load(t, brief)))
	if !slices.Equal(got[0], alone) || !slices.Equal(got[1], alone) {
		t.Error("a show sounds different when others run beside it")
	}
	if slices.Equal(got[2], alone) {
		t.Error("a different scene sounds the same")
	}
}

func TestAFrameDoesNotChangeAsTheShowGoesOn(t *testing.T) {
	show := NewShow(load(t, brief))
	show.Seek(Second)
	f := show.Frame()
	before := valuesOf(f)
	show.Seek(2 * Second)
	rest(show)
	if diff := cmp.Diff(before, valuesOf(f)); diff != "" {
		t.Error(diff)
	}
}

func TestSlowMotionIsSmoothBetweenTicks(t *testing.T) {
	f := frameAt(load(t, brief+"  - {at: 0.5s, do: slowmo, to: 0.05, hold: 5s}\n"), 1)
	if length := f.Until() - f.now.time(); length != Second/3 {
		t.Fatalf("a tick lasts %v at 0.05x, want a third of a second", length)
	}
	a, b := f.At(f.now.time()+Second/12), f.At(f.now.time()+Second/6)
	if math.Abs(a.Alpha()-0.25) > 1e-9 || math.Abs(b.Alpha()-0.5) > 1e-9 {
		t.Errorf("alphas %g and %g, want 0.25 and 0.5", a.Alpha(), b.Alpha())
	}
	if a.Camera().Pos == b.Camera().Pos || particlesOf(a)[0].Pos == particlesOf(b)[0].Pos {
		t.Error("the camera or the particles stand still within a tick")
	}
}

func TestNoEventIsDeclaredTwice(t *testing.T) {
	declared := map[string]bool{}
	for _, spec := range events() {
		if declared[spec.Event] {
			t.Errorf("%s is", spec.Event)
		}
		declared[spec.Event] = true
	}
}

func TestTimeOf(t *testing.T) {
	// The slow motion takes 1.5 s to cover 0.125 + 0.25 + 0.1875 s of the world, and so adds 0.9375 s.
	s := load(t, brief+"  - {when: respawned, do: mark, name: never}\n  - {at: 1s, do: mark, name: take-2}\n")
	for text, want := range map[string]float64{"1.5s": 1.5, " 0:02 ": 2, "60t": 1, "360t": 6.9375, "6.9375": 6.9375, "take-2": 1, "Take-2+0.5s": 1.5, "take-2 - 250ms": 0.75} {
		if got, err := s.TimeOf(text); err != nil || got != units.FromSeconds(want) {
			t.Errorf("%q is %v, %v; want %gs", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"7s":        "7s is past the end of the show, which is at 6.938s (360t)",
		"361t":      "361t is past the end of the show, which is at 6.938s (360t)",
		"slow+9s":   "slow+9s is past the end of the show, which is at 6.938s (360t)",
		"take-2-2s": "take-2-2s is before the start of the show: take-2 is at 1s",
		"slwo":      `"slwo" is not a time; write 1.5s, 250ms, 90t (ticks) or 1:30, or name a mark; did you mean "slow"?`,
		"never":     `the show never reaches the mark "never": the event that it waits for does not happen`,
	} {
		if _, err := s.TimeOf(text); err == nil || err.Error() != want {
			t.Errorf("%q gives %v\nwant %s", text, err, want)
		}
	}
}

func BenchmarkSeek(b *testing.B) {
	s := showcase(b)
	show, length := NewShow(s), s.Outline().Length
	show.Seek(length)
	for at := Time(0); b.Loop(); at += 31 * Second {
		show.Seek(at % length)
	}
}
