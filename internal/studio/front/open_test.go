package front_test

import (
	"runtime"
	"strings"
	"testing"
	"time"
	"weak"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/shell"
	"github.com/v4preview/v4preview/internal/studio/ui"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/presentation"
)

type blank struct{}

func (blank) Run(*ui.Context) {}

func paused(d *drive.Driver) bool { return d.Session().Deck.View().Paused }

// strike gives a key to the screens before they hear of anything done in the background, however quick that is.
func strike(d *drive.Driver, key string) {
	d.UI.Pass(input.Reading{Now: time.Now(), Keys: []input.Key{{Name: key}}}, d.Size, func() { d.Shell.Run(d.UI) })
}

func TestAFailureLeavesTheOpenSceneAsItWasAndCanBeTriedAgain(t *testing.T) {
	inFolder(t, "a.yaml", scene("Alley"), "b.yaml", scene("Bridge")+"sed: 1\nactors: [{id: x, kind: gard, pos: [1, 1]}]\n")
	d := drive.Start(t, studio.Options{Name: "a.yaml"})
	first := d.Session()
	for _, wasPaused := range []bool{true, false} {
		if !wasPaused {
			first.Deck.Play()
		}
		d.Shell.Open("b.yaml")
		d.Shell.Push("over", shell.Dialog, blank{})
		d.See(`did you mean "seed"?`)
		d.See(`did you mean "guard"?`)
		d.Press("Escape")
		if d.Shell.Pop(); d.Session() != first || paused(d) != wasPaused || d.Shell.Top() != "viewer" {
			t.Fatalf("paused was %v and is %v, and the top is %s", wasPaused, paused(d), d.Shell.Top())
		}
	}
	d.Shell.Open("b.yaml")
	d.See("2 errors")
	testfile.Write(t, "b.yaml", scene("Bridge"))
	d.Press("PadA")
	if awaitScene(d, "Bridge"); paused(d) || d.Shell.Top() != "viewer" {
		t.Errorf("it is not playing, or the top is %s", d.Shell.Top())
	}
}

func TestGivingUpAndOpeningWhileOpening(t *testing.T) {
	inFolder(t, "a.yaml", scene("Alley"), "b.yaml", scene("Bridge"), "c.yaml", scene("Cellar"))
	d := drive.Start(t, studio.Options{Name: "a.yaml"})
	first := d.Session()
	first.Deck.Play()
	d.Shell.Open("b.yaml")
	d.Shell.Open("c.yaml")
	if strike(d, "Escape"); d.Opening() || d.Session() != first || paused(d) || d.Shell.Top() != "viewer" {
		t.Fatalf("the first scene is not playing on; the top is %s", d.Shell.Top())
	}
	d.Shell.Open("c.yaml")
	d.Shell.Open("b.yaml")
	strike(d, "Space")
	if awaitScene(d, "Bridge"); !paused(d) || len(d.Shell.Prefs.Recent) != 2 {
		t.Errorf("paused is %v, and Recent %q", paused(d), d.Shell.Prefs.Recent)
	}
}

func TestStartAndExitAreTheFirstScenesAndItsMemoryIsFreed(t *testing.T) {
	inFolder(t, "a.yaml", scene("Alley"), "b.yaml", strings.Replace(scene("Bridge"), "30s", "1t", 1))
	loaded, err := presentation.Load("a.yaml", presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	first := weak.Make(loaded.Scene)
	d := drive.Start(t, studio.Options{Scene: loaded, Name: "a.yaml", Start: 5 * presentation.Second, Exit: true})
	d.Shell.Open("b.yaml")
	awaitScene(d, "Bridge")
	d.Await("its end", func() bool { return d.Session().View.Done })
	if d.Frame(nil); d.Shell.Quitting {
		t.Error("the studio quits at the end of the second scene")
	}
	d.Await("the first scene to be freed", func() bool {
		runtime.GC()
		return first.Value() == nil
	})
}

func TestAReplayThatDivergesOpensWithAWarning(t *testing.T) {
	inFolder(t, "a.yaml", scene("Alley"), "take.yaml", "extends: a.yaml\nreplay: {engine: 1, tick: 3, hash: \"0123456789abcdef\"}\n")
	d := drive.Start(t, studio.Options{Name: "take.yaml"})
	d.See("the replay diverges at tick 3")
}

func TestGoingHomeFreesTheScene(t *testing.T) {
	inFolder(t, "a.yaml", scene("Alley"))
	d := drive.Start(t, studio.Options{Name: "a.yaml"})
	last := weak.Make(d.Session().View.Scene.Scene)
	d.Shell.Home()
	d.Await("the scene to be freed", func() bool {
		runtime.GC()
		return last.Value() == nil
	})
	d.Shell.Open("a.yaml")
	awaitScene(d, "Alley")
	d.Await("it to play", func() bool { return d.Session().View.Frame.Time() > 0 })
}

func TestKeysCountOnceTheSceneIsInView(t *testing.T) {
	inFolder(t, "a.yaml", scene("Alley"))
	d := drive.Start(t, studio.Options{})
	d.Shell.Open("a.yaml")
	for strike(d, "T"); d.Session() == nil; time.Sleep(time.Millisecond) {
		d.Step(input.Reading{Now: time.Now()}, d.Size)
	}
	if strike(d, "I"); !d.Opening() || d.Shell.Prefs.Panels.Inspector {
		t.Fatal("the loading screen has gone already")
	}
	if awaitScene(d, "Alley"); !d.Shell.Prefs.Panels.Inspector || d.Shell.Prefs.Panels.Clean {
		t.Errorf("the panels are %+v; want the inspector opened, and nothing hidden", d.Shell.Prefs.Panels)
	}
}
