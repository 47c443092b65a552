package presentation

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/race"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/units"
)

// At 1.5 m/s, which is 25 mm a tick, the first objective is 20 ticks away and the second 60. Getting up to speed costs 2 more.
const dash = `cell: stealth
duration: 4s
stage: {map: "......\n......"}
kinds: {operative: {speed: 1.5}}
actors: [{id: ines, name: Ines, pos: [0.5, 0.5]}]
script:
  - {at: 0s, do: objective, text: Near, pos: [1.5, 0.5], radius: 0.5}
  - {when: {event: objective, result: done}, do: objective, text: Far, pos: [2.5, 0.5], radius: 0.5}
`

// dashAfter loads a run of dash.yaml that stands still for some ticks first.
func dashAfter(t *testing.T, ticks int, ghost string) *Scene {
	t.Helper()
	testfile.Write(t, "run.yaml", fmt.Sprintf("extends: dash.yaml\nreplay:\n  inputs: |\n    %d mode=shoulder move=1000,0\n    200 mode=off move=0,0\n", ticks+1))
	s, err := Load("run.yaml", Options{Ghost: ghost})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func keepAsGhost(t *testing.T, s *Scene, name string) string {
	t.Helper()
	text, err := s.MarshalGhost(".", "", s.Finish())
	if err != nil {
		t.Fatal(err)
	}
	testfile.Write(t, name, string(text))
	return string(text)
}

func TestOnlyAStrictlyFasterRunReplacesAGhostAndItKeepsItsParent(t *testing.T) {
	t.Chdir(t.TempDir())
	testfile.Write(t, "dash.yaml", dash)
	alone := dashAfter(t, 30, "none")
	if r, run := alone.Finish().Race(); run.Clock != 92 || r.State(run) != race.Finished || !r.Replaces(run) {
		t.Fatalf("30 ticks' wait and 62 of walking gave %+v", run)
	}
	keepAsGhost(t, alone, "first.yaml")

	var raced *Scene
	for _, c := range []struct {
		wait  int
		state race.State
	}{{31, race.Lost}, {30, race.Tied}, {29, race.Won}} {
		raced = dashAfter(t, c.wait, "first.yaml")
		r, run := raced.Finish().Race()
		split, _ := r.Margin(run, 0)
		if want := units.Tick(c.wait - 30); r.State(run) != c.state || r.Replaces(run) != (c.state == race.Won) || run.Gap != want || split != want {
			t.Errorf("after a wait of %d it has %s by %d, and by %d at the split", c.wait, r.State(run), run.Gap, split)
		}
		if c.wait == 30 && finalHash(raced) != finalHash(alone) {
			t.Error("the ghost changed the world")
		}
	}
	text := keepAsGhost(t, raced, "second.yaml")
	for _, want := range []string{"  time: 91t\n", "  ghost: first.yaml\n", fmt.Sprintf("  parent: %q\n", raced.theatre.race.Ghost.Hash)} {
		if !strings.Contains(text, want) {
			t.Errorf("the new ghost lacks %q:\n%s", want, text)
		}
	}

	// Half a second behind, on the same line: the gap is read from where the ghost was.
	late := dashAfter(t, 59, "second.yaml")
	played := NewShow(late)
	for played.Frame().now.world.Tick < 84 {
		played.Advance(nil)
	}
	for _, f := range []Frame{played.Frame(), frameAt(late, 1.4)} {
		g, tick, _ := f.Ghost()
		if v := valuesOf(f); v["hud.race.gap"].Number != 0.5 || v["hud.race.time"].Number != 1.4 || g.World(tick).Actors[0].Pos.X != frameAt(raced, 1.4).now.world.Actors[0].Pos.X {
			t.Errorf("at 1.4 s the gap is %v, the clock %v, and the ghost at %v", v["hud.race.gap"], v["hud.race.time"], g.Feet(tick))
		}
	}
}

func TestAGhostThatDoesNotVerifyIsRefusedWithItsPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	testfile.Write(t, "dash.yaml", dash)
	testfile.Write(t, "slower.yaml", "{extends: dash.yaml, kinds: {operative: {speed: 1}}}")
	testfile.Write(t, "longer.yaml", "{extends: dash.yaml, theatre: {race: {finish: died}}}")
	testfile.Write(t, "other.yaml", strings.Replace(dash, "[0.5, 0.5]", "[0.5, 1.5]", 1))
	sound := keepAsGhost(t, dashAfter(t, 30, "none"), "ghost.yaml")
	for _, c := range []struct{ scene, pattern, with, field, want string }{
		{"dash", "31 mode", "21 mode", "checkpoints", "diverges at tick 21 (0.35s): the scene is as it was, so its inputs or its checkpoints have been altered"},
		{"dash", "time: 92t", "time: 80t", "time", "it claims a time of 80 ticks (0:01.33), and takes 92 (0:01.53)"},
		{"dash", `hash: "`, `hash: "0`, "hash", "diverges at tick 92"},
		{"dash", `  hash: .*\n`, "", "engine", "it has no hash"},
		{"dash", `(?s)  checkpoints.*`, "", "engine", "it has no checkpoints"},
		{"dash", `.*\n$`, "", "checkpoints", "its checkpoints stop at tick 179, and it goes on to tick 200"},
		{"slower", "", "", "checkpoints", "diverges at tick 33 (0.55s): what has changed since it was saved is kinds"},
		{"longer", "", "", "engine", "it never finishes"},
		{"other", "", "", "extends", "it is a replay of another scene, dash.yaml"},
	} {
		text := regexp.MustCompile(c.pattern).ReplaceAllString(sound, c.with)
		testfile.Write(t, "ghost.yaml", text)
		above, _, _ := strings.Cut(text, c.field+":")
		place := fmt.Sprintf("ghost.yaml:%d:", 1+strings.Count(above, "\n"))
		if _, err := Load(c.scene+".yaml", Options{Ghost: "ghost.yaml"}); err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v\nwant %s %s", err, place, c.want)
		}
	}
}

func TestAGhostWaitsAtItsStartAndGatesThatAreAlikeCountLaps(t *testing.T) {
	t.Chdir(t.TempDir())
	testfile.Write(t, "dash.yaml", dash+`  - {when: {event: objective, result: done, tick: 92}, do: objective, text: On, pos: [3, 0.5], radius: 0.5}
  - {when: {event: objective, result: done, tick: 122}, do: objective, text: On, pos: [3, 0.5], radius: 0.5}
theatre:
  race:
    start: {event: objective, result: done}
    splits: [{name: Missed, when: died}, {name: Lap, when: {event: objective, result: done}}]
    finish: {event: objective, result: done}
`)
	keepAsGhost(t, dashAfter(t, 30, ""), "ghost.yaml") // it starts at tick 52
	s := dashAfter(t, 60, "ghost.yaml")                // and this at 82
	for seconds, want := range map[float64]units.Tick{0.5: 30, 1.2: 52, 1.5: 60} {
		if _, tick, _ := frameAt(s, seconds).Ghost(); tick != want {
			t.Errorf("at %v s the ghost is at its tick %d, want %d", seconds, tick, want)
		}
	}
	r, run := s.Finish().Race()
	lap, _ := run.At(1)
	if _, passed := run.At(0); passed || lap != 40 || run.Clock != 60 || r.State(run) != race.Tied {
		t.Errorf("the run is %+v", run)
	}
}

func TestTheBuiltInGhostIsCurrent(t *testing.T) {
	const file = "../scenes/ghosts/theatre-ghost.yaml"
	if !*update {
		if _, err := Load("theatre-ghost", Options{}); err != nil {
			t.Fatalf("%v\nIf that is meant, play its inputs again with: go test ./presentation -run %s -update", err, t.Name())
		}
		return
	}
	s, err := Load(file, Options{Ghost: "none"})
	if err != nil {
		t.Fatal(err)
	}
	s.theatre.asked = false // so that it does not keep the scene from naming it
	finish := s.Finish()
	if r, run := finish.Race(); !run.Finished {
		t.Fatalf("its inputs need changing: %s", r.Verdict(run))
	}
	text, err := s.MarshalGhost(".", "Echo", finish)
	if err == nil {
		err = os.WriteFile(file, text, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}
