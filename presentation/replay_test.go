package presentation

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/units"
)

const playground = `
cell: stealth
duration: 10s
kinds: {operative: {name: Runner}}
stage: {lights: [{id: lamp, pos: [5, 5]}]}
actors: [{id: a, pos: [9, 9], player: true}]
script:
  - {at: 3s, do: camera, id: overhead}
  - {at: 6s, do: light, id: lamp, on: false}
expect: [{at: 10s, value: actor.a.x, is: 9}]
`

// drive seeks, and then plays some ticks with the stick pushed along a heading.
func drive(show *Show, from Time, ticks int, degrees units.Angle) {
	show.Seek(from)
	for range ticks {
		show.Steer(engine.Input{Mode: engine.FromShoulder, Move: (degrees * units.Degree).Reach(units.Metre)})
		show.Advance(nil)
	}
}

func TestSeekingRepeatsWhatThePlayerDid(t *testing.T) {
	show := NewShow(load(t, playground))
	show.Seek(9 * Second) // leaves checkpoints that the input must discard
	drive(show, Second, 300, 0)
	played, at := valuesOf(show.Frame()), show.Time()
	if x := played["actor.a.x"].Number; x < 16.7 || x > 17 {
		t.Fatalf("5 s at 1.6 m/s took the actor from 9 to %v", x)
	}
	for _, s := range []*Show{show, NewShow(show.Scene())} {
		s.Seek(0)
		if s.Seek(at); !cmp.Equal(played, valuesOf(s.Frame())) {
			t.Error(cmp.Diff(played, valuesOf(s.Frame())))
		}
	}
}

func TestAReplayGivesAnUntitledSceneNoTitleForItsHUDToShow(t *testing.T) {
	show := NewShow(load(t, playground))
	if text, err := show.Scene().MarshalReplay(t.TempDir(), show.Frame()); err != nil || strings.Contains(string(text), "title:") {
		t.Errorf("%v:\n%s", err, text)
	}
}

func TestActingAfterARewindBeginsANewTake(t *testing.T) {
	show := NewShow(load(t, playground))
	drive(show, Second, 420, 0)
	first := show.Scene()
	drive(show, 2*Second, 60, 90)
	for scene, want := range map[*Scene][2]float64{first: {20.1, 9}, show.Scene(): {10.5, 10.6}} {
		end := valuesOf(frameAt(scene, 10))
		if x, y := end["actor.a.x"].Number-want[0], end["actor.a.y"].Number-want[1]; max(x, -x, y, -y) > 0.1 {
			t.Errorf("a take ends at %v, %v; want %v", end["actor.a.x"], end["actor.a.y"], want)
		}
	}
}

func TestTheScriptCannotTakeTheCameraFromThePlayer(t *testing.T) {
	show := NewShow(load(t, playground))
	if drive(show, Second, 200, 0); show.Frame().Camera().Detached {
		t.Error("a camera step took the view")
	}
	if drive(show, 0, 1, 0); !frameAt(show.Scene(), 4).Camera().Detached {
		t.Fatal("the step did not act once the player had let go")
	}
	if drive(show, 4*Second, 30, 0); show.Frame().Camera().Detached {
		t.Error("taking the controls did not bring the cell's camera back")
	}
}

// saved plays the playground, and keeps a replay of it in another folder.
func saved(t *testing.T) (scene, replay string, show *Show) {
	t.Helper()
	dir := t.TempDir()
	scene, replay = filepath.Join(dir, "my: scène #1.yaml"), filepath.Join(dir, "takes", "r.yaml")
	if err := os.Mkdir(filepath.Dir(replay), 0o700); err != nil {
		t.Fatal(err)
	}
	put(t, scene, playground)
	show = NewShow(open(t, scene))
	drive(show, Second, 420, 45)
	keep(t, show, replay)
	return scene, replay, show
}

func put(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func keep(t *testing.T, show *Show, name string) {
	t.Helper()
	text, err := show.Scene().MarshalReplay(filepath.Dir(name), show.Frame())
	if err != nil {
		t.Fatal(err)
	}
	put(t, name, string(text))
}

func open(t *testing.T, name string) *Scene {
	t.Helper()
	s, err := Load(name, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAReplayReproducesTheHashAndANewTakeOutlivesIt(t *testing.T) {
	_, name, live := saved(t)
	replay := open(t, name)
	holds(t, replay)
	rest(live)
	if end, _ := live.Frame().Worlds(); finalHash(replay) != end.Hash() || end.Hash() == finalHash(load(t, playground)) {
		t.Errorf("the replay ends with %s, and the show that was played with %s", finalHash(replay), end.Hash())
	}

	again, second := NewShow(replay), name+".2.yaml"
	drive(again, 4*Second, 30, 180)
	keep(t, again, second)
	if err := os.Remove(name); err != nil {
		t.Fatal(err)
	}
	holds(t, open(t, second))
}

func TestAReplayNamesItsFirstBadTickAndTheCause(t *testing.T) {
	scene, name, _ := saved(t)
	for _, c := range []struct{ old, edit, want string }{
		{"at: 6s", "at: 331t", "tick 331 (5.517s): what has changed since it was saved is script"},
		{"{name: Runner}", "{speed: 1.7}", "tick 65 (1.083s): what has changed since it was saved is kinds"},
		{"pos: [9, 9]", "pos: [9, 8]", "tick 0 (0s): what has changed since it was saved is actors"},
		{"duration: 10s", "duration: 7s", "tick 420 (7s): the scene now ends there, and the replay goes on to tick 481"},
		{"{name: Runner}", "{name: Walker, figure: guard}", ""},
		{"id: overhead", "id: isometric", ""},
	} {
		put(t, scene, strings.Replace(strings.Split(playground, "expect:")[0], c.old, c.edit, 1))
		replay, logged := open(t, name), ""
		for e := range replay.Log() {
			if e.Event == "replay" {
				logged += strings.TrimPrefix(e.Why, "the replay diverges at ")
			}
		}
		if err := replay.Divergence(); logged != c.want || (err == nil) != (c.want == "") || (replay.Check()[0].Failure == "") != (c.want == "") {
			t.Errorf("with %s the log says %q and the scene %v; want %q", c.edit, logged, err, c.want)
		}
	}
}

func TestOnlyWhatAffectsTheWorldIsHashed(t *testing.T) {
	hashes := func(text string) string {
		show := NewShow(load(t, text))
		replay, err := show.Scene().MarshalReplay(".", show.Frame())
		if err != nil {
			t.Fatal(err)
		}
		_, section, _ := strings.Cut(string(replay), "replay:")
		return section
	}
	dressed := strings.NewReplacer(
		"{name: Runner}", "{name: Walker, figure: guard, voice: guard}", "player: true", "player: true, name: Ada",
		"pos: [5, 5]", `pos: [5, 5], color: "#ff0000", fixture: lamp.wall`, "do: camera, id: overhead", "do: slowmo, to: 0.5, hold: 1s",
	).Replace(playground) + "weapons: {pistol: {name: Gat, sound: thunder, icon: rifle}}\ntitle: Dressed\n"
	if diff := cmp.Diff(hashes(playground), hashes(dressed)); diff != "" {
		t.Error(diff)
	}
}
