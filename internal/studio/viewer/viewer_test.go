package viewer_test

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/viewer"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/units"
)

const yard = `
title: The yard
cell: stealth
duration: 20s
actors: [{id: mara, pos: [16, 16], player: true}]
cinematics: {intro: {duration: 4s}}
script:
  - {at: 0.5s, every: 1s, times: 5, do: cue, id: debris.sparks, pos: [17, 16, 1]}
  - {at: 10s, do: cinematic, id: intro}
`

func open(t *testing.T, at units.Time) *drive.Driver {
	dir := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", dir)
	name := filepath.Join(dir, "yard.yaml")
	testfile.Write(t, name, yard)
	return drive.Start(t, studio.Options{Name: name, Start: at, Replays: dir})
}

func picture(d *drive.Driver) image.Rectangle { return d.Shell.Easel.Pictures()[0].Area }

func TestTheMenuPausesAndLeavesTheShowAsItFoundIt(t *testing.T) {
	d := open(t, units.Second)
	expect := func(after, top string, paused bool) {
		t.Helper()
		if d.Shell.Top() != top || d.Session().View.Paused != paused {
			t.Fatalf("after %s the screen is %q and paused is %v", after, d.Shell.Top(), d.Session().View.Paused)
		}
	}
	d.Press("Escape")
	if !d.Says("PAUSED The yard") || !d.Says("0:01.00 0:20.00") {
		t.Errorf("the menu says:\n%s", d.Text())
	}
	d.Press("Enter")
	expect("Resume from a pause", viewer.Name, true)
	d.Press("Space", "PadB")
	expect("PadB", "pause", true)
	d.Click("Keys")
	d.Press("Escape")
	expect("the keys", "pause", true)
	d.Click("Fullscreen")
	if d.Click("Leave fullscreen"); d.Shell.Fullscreen {
		t.Error("it is still fullscreen")
	}
	d.Drag(image.Pt(900, 300))
	expect("a click outside", viewer.Name, false)
	d.Click("Menu")
	if d.Focused() != "Resume" {
		t.Errorf("the menu opens on %q", d.Focused())
	}
	d.Press("PadDown", "PadDown", "PadA")
	d.Await("the controls", d.Session().Deck.Steered)
	d.Press("Escape")
	expect("Escape at the controls", viewer.Name, true)
	d.Press("Escape")
	if d.Click("Home"); d.Session() != nil || len(d.Shell.Easel.Pictures()) > 0 {
		t.Error("Home leaves the scene open")
	}
}

func TestEnterSkipsACinematicOnlyWhenNothingElseWantsIt(t *testing.T) {
	d := open(t, 11*units.Second)
	for _, keys := range [][]string{{"Escape", "Enter"}, {"PadB", "PadA"}, {"F4", "Enter", "Escape"}} {
		if d.Press(keys...); d.Says("Cinematic skipped") {
			t.Fatalf("%v skips it", keys)
		}
	}
	d.Session().Deck.Pause()
	d.Session().Deck.Seek(11 * units.Second)
	d.Settle()
	if d.Press("Enter"); !d.Says("Cinematic skipped") {
		t.Errorf("Enter alone does not, on %q", d.Shell.Top())
	}
}

func TestACleanPictureHasNothingOverItAndLetsTheWindowSleep(t *testing.T) {
	d := open(t, 0)
	d.See(viewer.Hint)
	d.Press("I", "T")
	if got := d.Text(); got != "T brings the panels back\n" {
		t.Errorf("it says %q", got)
	}
	d.Ahead += 10 * time.Second
	if d.Frame(nil); d.Text() != "" || picture(d) != image.Rect(0, 0, 1280, 720) || d.Shell.Mouse.Mode != ebiten.CursorModeHidden {
		t.Errorf("it says %q over a picture at %v, with the cursor in mode %v", d.Text(), picture(d), d.Shell.Mouse.Mode)
	}
	if d.Point(image.Pt(5, 5)); d.Shell.Mouse.Mode != ebiten.CursorModeVisible {
		t.Error("a moving cursor is hidden")
	}
	for _, keys := range [][]string{nil, {"T"}, {"Escape"}, {"H"}} {
		d.Press(keys...)
		d.Ahead += 10 * time.Second
		d.Await("nothing to be due after "+strings.Join(keys, ""), func() bool { return !d.Busy(d.Hands, d.Size) && d.Due().IsZero() })
	}
	if d.Shell.Post(func() {}); !d.Busy(d.Hands, d.Size) {
		t.Error("it sleeps through a post")
	}
	if d.Press("Escape", "Escape", "Space"); !d.Busy(d.Hands, d.Size) {
		t.Error("it sleeps through the show")
	}
}

func TestAGamepadReachesEveryPanelAndComesBack(t *testing.T) {
	d := open(t, 0)
	d.Ahead += time.Minute // for the hint to go
	d.Press("I", "PadY", "PadRB", "PadRB", "PadLB")
	if d.Focused() != "Log" || d.Shell.Prefs.Panels.Tab != "Log" || !d.Says("Y Next panel B Back to the playhead") {
		t.Errorf("the focus is on %q, and the screen says:\n%s", d.Focused(), d.Text())
	}
	if d.Press("PadY"); !d.UI.FocusIn(ink.B(0, 400, 900, 320)) {
		t.Errorf("the focus is on %q, and not in the timeline", d.Focused())
	}
	d.Press("PadY")
	d.Press(slices.Repeat([]string{"PadRight"}, 6)...)
	d.Press("PadA", "PadDown", "PadA")
	tier := d.Session().View.Scene.Tiers()[1]
	d.Await("the tier", func() bool { return d.Session().View.Frame.Effects().State.Tier() == tier })
	if d.Frame(nil); d.Focused() != "Tier: "+tier {
		t.Errorf("after choosing a tier the focus is on %q", d.Focused())
	}
	if d.Press("PadY", "PadA"); d.Focused() != "" || d.Session().View.Paused {
		t.Errorf("the focus is on %q, and A does not play", d.Focused())
	}
}

func TestPanelsAreResizedByTheirEdgesAndByKeys(t *testing.T) {
	d := open(t, 0)
	d.Press("I")
	p := &d.Shell.Prefs.Panels
	d.Drag(image.Pt(899, 200), image.Pt(800, 200))
	d.Drag(d.Find("Timeline's edge").Min.Add(image.Pt(50, 2)), image.Pt(50, 500))
	if d.Press("Ctrl+Right", "Ctrl+Up"); p.InspectorWidth != 440 || p.TimelineHeight != 260 || !picture(d).In(image.Rect(0, 38, 840, 460)) {
		t.Errorf("the panels are %+v, about a picture at %v", *p, picture(d))
	}
	d.Drag(image.Pt(50, 458), image.Pt(50, -900))
	d.Drag(image.Pt(839, 100), image.Pt(-900, 100))
	if got := picture(d); got.Dy() != 200 || got.Max.X > 640 {
		t.Errorf("dragged out of the window, they leave a picture at %v", got)
	}
	d.Ahead += time.Second
	d.Drag(image.Pt(639, 100))
	if d.Drag(image.Pt(639, 100)); p.InspectorWidth != 0 {
		t.Errorf("after a double click the inspector's width is %v", p.InspectorWidth)
	}
}

func TestTheHelpFitsAndNoKeyHasTwoMeanings(t *testing.T) {
	d := open(t, 0)
	for opener, last := range map[string]string{"H": "Leave", "PadB" + strings.Repeat(" PadDown", 10) + " PadA": "A page of a list"} {
		d.Press(strings.Fields(opener)...)
		first := slices.IndexFunc(d.Writing, func(w ink.Writing) bool { return w.Text == "PLAYHEAD" })
		seen, own := map[string]bool{}, true
		for _, w := range d.Writing[first:] {
			if own = own && w.Text != "IN A PANEL OR A MENU"; (own && seen[w.Text]) || strings.HasSuffix(w.Text, "…") || w.Bounds.Max.Y > 704 {
				t.Errorf("%q is repeated or cut off, at %v", w.Text, w.Bounds)
			}
			seen[w.Text] = true
		}
		if !seen[last] {
			t.Errorf("the help after %s does not reach %q", opener, last)
		}
		d.Press("Escape")
	}
}

func TestDamagedKeysAreReportedOnce(t *testing.T) {
	d := open(t, 0)
	folder, err := os.UserConfigDir()
	if folder = filepath.Join(folder, "v4preview"); err != nil || !strings.HasPrefix(folder, d.Shell.Replays) {
		t.Skip("this system keeps its settings outside the test's folder")
	}
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "keys.yaml"), []byte("[oops"), 0o600)); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		d.Shell.Open(d.Session().Name)
		d.Settle()
	}
	if got := strings.Count(d.Warnings.String(), "keys.yaml was damaged"); got != 1 {
		t.Errorf("it is reported %d times:\n%s", got, &d.Warnings)
	}
}

func TestTheBarOwnsUpToAnAlteredMix(t *testing.T) {
	d := open(t, 0)
	d.Press("I")
	d.Click("Mixer")
	if d.Click("Mute voice"); d.Says("Mix altered") {
		t.Error("it says so beside the mixer")
	}
	d.Press("I")
	d.Click("Mix altered")
	d.Click("Mute voice")
	if d.Press("I"); d.Says("Mix altered") {
		t.Error("it still says so")
	}
}
