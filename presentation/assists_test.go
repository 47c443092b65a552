package presentation

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/testfile"
)

func assistsAt(s *Scene, seconds float64) string {
	v := valuesOf(frameAt(s, seconds))
	return fmt.Sprint(v["assist.difficulty"].Text, " ", v["assist.aim"].Number)
}

func TestAChangeOfAssistsLeavesWhatWasPlayedAndAReplayKeepsBoth(t *testing.T) {
	show := NewShow(load(t, playground, "difficulty=easy"))
	drive(show, Second, 60, 0)
	carried, _ := load(t, playground, "difficulty=hard", "aim_assist=60%").Carrying(show.Scene())
	show = NewShow(carried)
	drive(show, 3*Second, 60, 90)
	show.Seek(5 * Second)

	name := filepath.Join(t.TempDir(), "r.yaml")
	text, err := show.Scene().MarshalReplay(filepath.Dir(name), show.Frame())
	if err != nil {
		t.Fatal(err)
	}
	testfile.Write(t, name, string(text))
	flags := Options{Settings: []string{"difficulty=story"}, Defaults: []string{"parry_bonus=true"}}
	replay, err := Load(name, flags)
	if err != nil {
		t.Fatal(err)
	}
	if replay.Divergence() != nil || finalHash(replay) != finalHash(show.Scene()) || len(replay.Warnings(flags)) != 1 {
		t.Errorf("under other settings it diverges (%v), or does not say that it passed them over (%v)", replay.Divergence(), replay.Warnings(flags))
	}
	for seconds, want := range map[float64]string{0: "easy 0", 1.9: "easy 0", 2.1: "hard 0.6", 3.5: "hard 0.6", 9: "hard 0.6"} {
		if got := assistsAt(replay, seconds); got != want {
			t.Errorf("at %g s the replay has %s, want %s", seconds, got, want)
		}
	}

	bundled, err := show.Scene().MarshalMoved(func(path string) string { return path }, show.Frame())
	if err != nil {
		t.Fatal(err)
	}
	testfile.Write(t, name, string(bundled))
	moved, err := Load(name, Options{Defaults: []string{"difficulty=story", "hands=left"}})
	if err != nil || moved.Divergence() != nil || finalHash(moved) != finalHash(replay) || moved.Settings.Hands != "left" {
		t.Fatalf("as in a bundle, it does not load (%v), plays otherwise, or overrules the viewer's hand", err)
	}

	show = NewShow(replay)
	drive(show, 3*Second, 30, 0)
	if got := assistsAt(show.Scene(), 2.9) + ", " + assistsAt(show.Scene(), 3.2); got != "hard 0.6, story 0" {
		t.Errorf("either side of a new take in the replay: %s", got)
	}
}

func TestThePlayerIsToldOfARefusalAndOfLostAchievements(t *testing.T) {
	show := NewShow(load(t, playground+"match: {kind: pvp, ranked: true, opt_out: [aim_assist]}", "difficulty=story", "aim_assist=100%"))
	drive(show, 7*Second, 30, 0)
	for seconds, want := range map[float64]string{1: "[Aim assist is refused Achievements are off]", 6: "[]", 8: "[Aim assist is refused Achievements are off]"} {
		var got []string
		for _, tag := range frameAt(show.Scene(), seconds).Tags() {
			got = append(got, tag.Text)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("at %g s the screen says %v, want %s", seconds, got, want)
		}
	}
}

func TestSavedAssistsWaitForThePlayer(t *testing.T) {
	saved := func(defaults ...string) *Scene {
		s, problems := tryLoad(t, playground, Options{Defaults: defaults})
		if s == nil {
			t.Fatal(problems)
		}
		return s
	}
	story := saved("difficulty=story", "aim_assist=60%", "parry_bonus=true")
	if finalHash(story) != finalHash(saved()) || story.Warnings(Options{}) != nil {
		t.Error("they change a scene that nobody plays")
	}
	show := NewShow(story)
	drive(show, 2*Second, 30, 0)
	played := show.Scene()
	if got := assistsAt(played, 1.9) + ", " + assistsAt(played, 2.1) + ", " + assistsAt(played, 9); got != "normal 0, story 0.6, story 0.6" {
		t.Errorf("before, during and after the take: %s", got)
	}
	if tags := frameAt(played, 3).Tags(); len(tags) != 1 || len(played.Warnings(Options{})) != 1 {
		t.Errorf("the player is told %v", tags)
	}

	// A reload in mid-take, which the older show runs past before the newer one catches up.
	carried, _ := saved("difficulty=hard").Carrying(played)
	next := NewShow(carried)
	drive(show, show.Time(), 30, 90)
	next.Seek(show.Time())
	next.CatchUp(show.Scene())
	if next.Frame().now.world.Hash() != show.Frame().now.world.Hash() {
		t.Error("the reload changed what had been played")
	}
	drive(next, next.Time(), 30, 0)
	if got := assistsAt(next.Scene(), 3.2); got != "hard 0" || next.Frame().now.world.Hash() != frameAt(next.Scene(), next.Time().Seconds()).now.world.Hash() {
		t.Errorf("after the reload it has %s, or differs when sought", got)
	}
}

func TestClipsKeepToTheirScenesUnderAFlagOrASavedAssist(t *testing.T) {
	source := filepath.Join(t.TempDir(), "source.yaml")
	testfile.Write(t, source, playground)
	o := Options{Settings: []string{"difficulty=hard"}, Defaults: []string{"aim_assist=50%"}}
	edit, problems := tryLoad(t, fmt.Sprintf("clips: [{scene: %q, for: 1s}, {scene: %[1]q, for: 1s, settings: {difficulty: easy}}]", source), o)
	if edit == nil {
		t.Fatal(problems)
	}
	for seconds, want := range map[float64]engine.Assists{0.5: {}, 1.5: {Difficulty: "easy"}} {
		if got := frameAt(edit, seconds).Clips()[0].Frame.now.world.Assistance.Asked; got != want {
			t.Errorf("at %g s the clip has %+v", seconds, got)
		}
	}
	if got := fmt.Sprint(edit.Warnings(o)); !strings.HasSuffix(got, "not changed by difficulty=hard]") {
		t.Errorf("the warnings are %s", got)
	}
}

// In each cell the player stands still before one of that cell's own enemies.
func TestDifficultyChangesTheFightInEveryCell(t *testing.T) {
	const lane = "stage: {map: \"" + `................\n................\n................\n................\n................\n################` + "\", plane: side}\n"
	for _, c := range []struct{ cell, player, enemy, more string }{
		{"tactical", "soldier", "irregular", ""}, {"stealth", "infiltrator", "guard", ""}, {"arpg", "monk", "warden", ""},
		{"tactics", "knife-thrower", "fusilier", ""}, {"rts", "relay", "skitter", ""}, {"arcade", "commando", "marksman", lane},
	} {
		scene := load(t, fmt.Sprintf("cell: %s\nduration: 20s\nkinds: {%s: {health: 5000}}\n", c.cell, c.player)+c.more+
			fmt.Sprintf("actors: [{id: p, kind: %s, pos: [4, 4.5]}, {id: e, kind: %s, pos: [8, 4.5], facing: 180}]", c.player, c.enemy))
		harm := func(difficulty string) float64 { // the mean of a blow, since how many land is luck
			w, lost, blows := engine.NewWorld(scene.Scene), 0.0, 0.0
			for !w.Ended() {
				w.StepWith(engine.Input{Assists: engine.Assists{Difficulty: difficulty}})
				for _, e := range w.Events {
					if e.Event == "hit" && e.Target == "p" {
						lost, blows = lost+e.Get("damage").Number, blows+1
					}
				}
			}
			return lost / blows
		}
		story, easy, normal, hard := harm("story"), harm("easy"), harm(""), harm("hard")
		if !slices.IsSorted([]float64{0, story, easy, normal, hard}) || easy == normal || normal == hard {
			t.Errorf("in %s a blow takes %g, %g, %g and %g, from story to hard", c.cell, story, easy, normal, hard)
		}
	}
}
