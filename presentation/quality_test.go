package presentation

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

func TestOf33HeroCues32PlayOutAndASlotReopensAsOneEnds(t *testing.T) {
	holds(t, load(t, `
cell: stealth
duration: 4s
cues:
  long: {bucket: hero, life: 2s, emitters: {a: {count: 10, life: 1}}}
  short: {like: long, life: 1s}
  late: {like: long}
script:
  - {at: 0s, do: cue, id: short, pos: [4, 4]}
`+strings.Repeat("  - {at: 0s, do: cue, id: long, pos: [4, 4]}\n", 32)+`
  - {at: 59t, every: 1t, times: 3, do: cue, id: late, pos: [4, 4]}
expect:
  - {event: cue, tick: 0, result: spawned, count: 32}
  - {event: cue, tick: 0, result: budget_exceeded, cap: bucket, holders: [long, short], count: 1}
  - {event: cue, id: late, tick: 59, cap: bucket, count: 1}
  - {event: cue, id: late, tick: 60, result: spawned, count: 1}
  - {event: cue, id: late, tick: 61, cap: bucket, holders: [long, late], count: 1}
  - {from: 0s, to: 2s, value: vfx.hero.active, is: 32}
  - {from: 0s, to: 2s, value: vfx.particles, is: 320}
  - {at: 2s, value: vfx.hero.active, is: 1}
`))
}

// crowded has a sound, a walk, and more effects than the weak tiers have room for.
const crowded = `
cell: stealth
duration: 6s
actors: [{id: a, pos: [9, 9], player: true}]
cues: {heavy: {life: 2s, emitters: {a: {count: 500, life: 1}}}}
script:
  - {at: 0s, do: move, actor: a, to: [20, 9]}
  - {at: 0s, every: 3t, times: 110, do: cue, id: heavy, actor: a}
`

func TestTheHashIsTheSameOnEveryTier(t *testing.T) {
	s := load(t, crowded)
	want, spawns := finalHash(s), map[int]bool{}
	for _, tier := range s.Tiers() {
		other := s.played(s.take.Switched(200, "console"))
		if other.Settings.Quality = tier; finalHash(other) != want {
			t.Errorf("the hash differs on %s", tier)
		}
		spawns[frameAt(other, 3).Effects().Budget(new(particle.Field)).Load.Reserved] = true
	}
	if len(spawns) < 5 {
		t.Errorf("the tiers reserve only %v, so they were not all different", spawns)
	}
}

func switched(t *testing.T, show *Show, tier string, tick units.Tick) []Frame {
	t.Helper()
	frames, err := show.SetQuality(tier, tick)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

func sameMoment(t *testing.T, got, want Frame) {
	t.Helper()
	var field particle.Field
	if diff := cmp.Diff(valuesOf(want), valuesOf(got)) + cmp.Diff(want.Effects().Budget(&field), got.Effects().Budget(&field)); diff != "" {
		t.Errorf("at %v: %s", got.Time(), diff)
	}
}

func TestALiveSwitchIsAsIfScriptedAndLeavesTheSoundAlone(t *testing.T) {
	plain, scripted := load(t, crowded), load(t, crowded+"  - {at: 100t, do: quality, id: switch2-performance}\n")
	show := NewShow(plain)
	show.Seek(6 * Second) // leaves checkpoints that the switch must discard
	show.Seek(0)
	sound := make([]float32, 2*(160*units.TickLength+7))
	show.Read(sound)
	frames := switched(t, show, "switch2-performance", 100)
	if len(frames) != 61 {
		t.Fatalf("%d frames were made again, want those of ticks 100 to 160", len(frames))
	}
	for _, f := range []Frame{frames[0], frames[60], show.Frame()} {
		sameMoment(t, f, frameAt(scripted, f.Time().Seconds()))
	}
	if sound = append(sound, rest(show)...); !slices.Equal(sound, rest(NewShow(plain))) || slices.Max(sound) == 0 {
		t.Error("the sound changed, or there was none")
	}
	for _, seconds := range []float64{5, 1, 2.5} {
		show.Seek(units.FromSeconds(seconds))
		sameMoment(t, show.Frame(), frameAt(scripted, seconds))
	}
	if _, err := show.SetQuality("consol", 0); err == nil || !strings.Contains(err.Error(), `did you mean "console"?`) {
		t.Errorf("an unknown tier gives %v", err)
	}
}

func tiersAt(s *Scene, seconds ...float64) (tiers []string) {
	for _, t := range seconds {
		tiers = append(tiers, frameAt(s, t).Effects().State.Tier())
	}
	return tiers
}

func TestSwitchesAreSavedWithAReplayAndKeepItsInput(t *testing.T) {
	dir := t.TempDir()
	save := func(name string, text []byte) string {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	s, err := Load(save("s.yaml", []byte(crowded)), Options{Settings: []string{"quality=console"}})
	if err != nil {
		t.Fatal(err)
	}
	show := NewShow(s)
	drive(show, Second, 120, 90)
	show.Steer(engine.Input{Mode: engine.FromShoulder, Held: []string{"crouch"}})
	switched(t, show, "standard", s.End) // with the controls, which is the next tick
	show.Advance(nil)
	show.Advance(nil)
	steered := show.Scene()
	if got := tiersAt(steered, 2.9, 3.1); !slices.Equal(got, []string{"console", "standard"}) {
		t.Errorf("a switch with the controls gives %v", got)
	}

	switched(t, show, "pc-ultra", 30)
	switched(t, show, "switch2-quality", 90)
	show.Seek(4 * Second)
	text, err := show.Scene().MarshalReplay(dir, show.Frame())
	if err != nil {
		t.Fatal(err)
	}
	replay, err := Load(save("r.yaml", text), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := tiersAt(replay, 0, 1, 2, 6); !slices.Equal(got, []string{"console", "pc-ultra", "switch2-quality", "switch2-quality"}) {
		t.Errorf("the replay has the tiers %v:\n%s", got, text)
	}
	if replay.Divergence() != nil || finalHash(replay) != finalHash(steered) || finalHash(replay) == finalHash(s) {
		t.Error("the switches lost what the player did")
	}
	sameMoment(t, frameAt(replay, 4), show.Frame())

	drive(show, Second, 2, 0)
	if got := tiersAt(show.Scene(), 6); got[0] != "pc-ultra" {
		t.Errorf("a new take kept a later switch, to %v", got)
	}
}

func TestASwitchAtEitherEnd(t *testing.T) {
	show := NewShow(load(t, crowded))
	for at, tier := range map[Time]string{0: "console", 6 * Second: "pc-ultra"} {
		show.Seek(at)
		if frames := switched(t, show, tier, at.Ticks()); len(frames) != 1 || show.Frame().Effects().State.Tier() != tier {
			t.Errorf("at %v it gives %d frames and the tier %s", at, len(frames), show.Frame().Effects().State.Tier())
		}
	}
}
