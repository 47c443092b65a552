package presentation

import (
	"fmt"
	"path/filepath"
	"testing"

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
	if replay.Divergence() != nil || finalHash(replay) != finalHash(show.Scene()) || replay.Unheeded(flags) == nil {
		t.Errorf("under other settings it diverges (%v), or does not say that it passed them over (%v)", replay.Divergence(), replay.Unheeded(flags))
	}
	for seconds, want := range map[float64]string{0: "easy 0", 1.9: "easy 0", 2.1: "hard 0.6", 3.5: "hard 0.6", 9: "hard 0.6"} {
		if got := assistsAt(replay, seconds); got != want {
			t.Errorf("at %g s the replay has %s, want %s", seconds, got, want)
		}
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
