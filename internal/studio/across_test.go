package studio_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/viewer"
	"github.com/v4preview/v4preview/presentation"
)

// workIn opens a scene in a folder of its own, which holds the yard. No editor can be started there.
func workIn(t *testing.T, o studio.Options) *drive.Driver {
	t.Helper()
	prepare(t)
	o.Replays = "."
	return drive.Start(t, o)
}

func awaitReload(d *drive.Driver, cause func()) {
	before := d.Session().Reloads
	cause()
	d.Await("a reload", func() bool { return d.Session().Reloads > before })
	d.Settle()
}

func audition(d *drive.Driver, name string) {
	d.Press("A")
	d.Type(name)
	d.See("id: " + name)
	d.Press("Enter")
	d.Await("it to play on", func() bool { return len(d.Session().View.Scene.LiveSteps()) > 0 && !d.Session().View.Paused })
	d.Press("Escape", "Space")
	d.Settle()
}

func TestAnAuditionOutlastsACopyAndIsInItsReplay(t *testing.T) {
	d := workIn(t, studio.Options{Name: "hud-states-arcade", Start: presentation.Second})
	audition(d, "debris.sparks")
	awaitReload(d, func() { d.Press("Ctrl+E") })
	d.Press("Right", "F5")
	d.See("Saved hud-states-arcade.replay-")
	saved, _ := filepath.Glob("*.replay-*")
	replay, err := presentation.Load(saved[0], presentation.Options{})
	must(t, err)
	must(t, replay.Divergence())
	if text, _ := os.ReadFile(saved[0]); len(replay.LiveSteps()) != 1 || !strings.Contains(string(text), `extends: "hud-states-arcade.yaml"`) {
		t.Errorf("the replay is:\n%s", text)
	}
}

func TestWhyQuotesALiveStep(t *testing.T) {
	d := workIn(t, studio.Options{Name: "maps/yard.yaml", Start: presentation.Second})
	audition(d, "hail")
	s := d.Session()
	for i, e := range s.Survey.Entries {
		if e.Event == "bark" && e.Source.Source() == "audition:1" {
			s.Select(&s.Survey.Entries[i])
		}
	}
	d.See("live step")
	d.See("{do: bark, id: hail")
}

func TestAMuteStaysThroughAReloadAndEndsWithItsScene(t *testing.T) {
	d := workIn(t, studio.Options{Name: "maps/yard.yaml"})
	d.Press("I")
	d.Click("Mixer")
	d.Click("Mute music")
	awaitReload(d, func() { save(t, "maps/yard.yaml", yard+"seed: 2\n") })
	d.See("Not the authored mix")
	d.Shell.Open("maps/other.yaml")
	d.Settle()
	d.See("The mix as authored")
}

func TestAGamepadAloneGoesThroughTheInspectorAndReachesTheErrors(t *testing.T) {
	d := workIn(t, studio.Options{Name: "maps/yard.yaml"})
	d.Press("PadY", "PadY")
	for tries := 0; d.Focused() != "Inspector" && tries < 9; tries++ {
		d.Press("PadRight")
	}
	d.Press("PadA", "PadB", "PadY")
	for _, tab := range viewer.Tabs() {
		if d.Focused() != tab {
			t.Fatalf("the focus is on %q, not %s", d.Focused(), tab)
		}
		d.Press("PadRB")
	}
	save(t, "maps/yard.yaml", strings.ReplaceAll(yard, "do: bark", "do: brak"))
	d.See("The last good version")
	d.Press("PadY", "PadUp", "PadUp", "PadA")
	if d.Says("The last good version") || !d.Says("1 error") {
		t.Errorf("with the focus on %q the errors are not folded", d.Focused())
	}
}

func TestACopyThatCannotBeWrittenIsOnlyAWarning(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the working folder cannot be removed")
	}
	d := workIn(t, studio.Options{Name: "hud-states-arcade"})
	folder, _ := os.Getwd()
	must(t, os.RemoveAll(folder))
	d.Press("Ctrl+E")
	d.See("cannot write hud-states-arcade.yaml")
	if d.Settle(); d.Session().Name != "hud-states-arcade" {
		t.Errorf("it goes on in %s", d.Session().Name)
	}
}

func TestABugBundleOpensPausedAtItsMoment(t *testing.T) {
	const at = 3 * presentation.Second / 2
	d := workIn(t, studio.Options{Name: "maps/yard.yaml", Start: at})
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	d.Press("F12")
	d.See("Saved yard.bug-1.zip")
	must(t, os.RemoveAll("maps"))
	d.Shell.Home()
	d.Shell.Open("yard.bug-1.zip")
	d.See(`A bug bundle of "yard.yaml" at 1.5s`)
	if d.Settle(); !d.Session().View.Paused || d.Session().View.Frame.Time() != at {
		t.Errorf("it is at %v, or playing", d.Session().View.Frame.Time())
	}
}
