package front_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/release"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/front"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/presentation"
)

// scene is a small one, of a cell with no thumbnail to decode.
func scene(title string) string {
	return "title: " + title + "\ncell: bare\nduration: 30s\ncells: {bare: {camera: shoulder, look: night, hud: stealth}}\n"
}

// inFolder moves to a new one with some files, given as name and text in turn.
func inFolder(t *testing.T, files ...string) string {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		testfile.Write(t, pair[0], pair[1])
	}
	folder, _ := os.Getwd()
	return folder
}

func seen(version string) *prefs.Store { return &prefs.Store{Prefs: prefs.Prefs{Seen: version}} }

func awaitScene(d *drive.Driver, title string) {
	d.Await(title+" to open", func() bool { return !d.Opening() && d.Session() != nil && d.Session().Title() == title })
}

func awaitFocus(d *drive.Driver, label string) {
	d.Await("the focus on "+label, func() bool { return d.Focused() == label })
}

func drop(d *drive.Driver, paths ...string) { d.Frame(func(in *input.Reading) { in.Dropped = paths }) }

const heist = "cells:\n  heist: {title: Heist, blurb: In and out., camera: shoulder, look: night, hud: stealth, showcase: roof.yaml}\n"

func TestAFirstRunLeadsToACellsShowcaseByEachDevice(t *testing.T) {
	inFolder(t, "pack.yaml", heist, "roof.yaml", "title: Roofs\ncell: heist\nduration: 20s\n")
	d := drive.Start(t, studio.Options{Flags: presentation.Options{Content: []string{"pack.yaml"}}})
	d.See("Welcome to v4preview")
	d.Click("Got it")
	if d.Says("Welcome") || d.Shell.Prefs.Seen != release.Version {
		t.Fatalf("the welcome is still up, or was not noted as seen: %q", d.Shell.Prefs.Seen)
	}
	d.Click("Cells")
	d.See("In and out.")
	d.Click("Heist")
	d.Click("Roofs")
	awaitScene(d, "Roofs")

	for _, device := range []struct{ up, down, yes, no, prompt string }{{"Up", "Down", "Enter", "Escape", "Esc"}, {"PadUp", "PadDown", "PadA", "PadB", "B"}} {
		d.Shell.Home()
		d.See("Roofs") // beside Continue
		d.Press(device.up, device.up, device.down, device.yes)
		awaitFocus(d, "Heist")
		if !slices.Contains(strings.Split(d.Text(), "\n"), device.prompt) {
			t.Errorf("no prompt names %s:\n%s", device.prompt, d.Text())
		}
		d.Press(device.yes, device.no, device.yes, device.yes)
		awaitScene(d, "Roofs")
	}

	d.Shell.Home()
	for _, label := range []string{"Cells", "Heist", "New scene of this cell"} {
		for _, d.Size = range []image.Point{{1, 1}, {480, 270}, {720, 1280}, {3840, 1080}, {1280, 720}} {
			d.Frame(nil)
		}
		d.Click(label)
	}
	if d.See("my-heist.yaml"); d.Warnings.Len() > 0 { // as of a thumbnail that does not decode
		t.Error(d.Warnings.String())
	}
}

func TestNewsComesOnceForAVersionAndNeverBeforeAScene(t *testing.T) {
	inFolder(t, "a.yaml", scene("A"))
	d := drive.Start(t, studio.Options{Prefs: seen("0.0.1")})
	d.See("What's new in " + release.Version)
	if d = drive.Start(t, studio.Options{Prefs: d.Shell.Prefs}); d.Shell.Top() != "home" {
		t.Errorf("a second run starts at %s", d.Shell.Top())
	}
	d = drive.Start(t, studio.Options{Name: "a.yaml"})
	d.Shell.Home()
	if d.Frame(nil); d.Shell.Top() != "home" || d.Shell.Prefs.Seen != "" {
		t.Errorf("after a scene the top is %s, and Seen is %q", d.Shell.Top(), d.Shell.Prefs.Seen)
	}
}

func TestTheBrowserByKeys(t *testing.T) {
	folder := inFolder(t, "a.yaml", scene("Alley"), "pack.yaml", "sounds: {}\n", "half.yaml", "cell: [", "maps/b.yaml", scene("Bridge"), "maps/c.yaml", scene("Cellar"))
	d := drive.Start(t, studio.Options{Name: "a.yaml"})
	front.Browse(d.Shell)
	d.See("Broken")
	d.See("Pack")
	awaitFocus(d, "Scene list")
	d.Press("Home", "Enter")
	d.See("Bridge")
	d.Press("Backspace")
	d.See("half.yaml")
	d.Press("Enter") // the cursor is on the folder that was left
	d.See("Bridge")
	if d.Type("CELL"); d.Says("Bridge") {
		t.Errorf("a search for Cellar leaves Bridge:\n%s", d.Text())
	}
	d.Type("o")
	d.See("Nothing here matches")
	d.Press("Backspace", "Enter")
	awaitScene(d, "Cellar")

	front.Browse(d.Shell)
	d.See("Bridge")
	d.Click("Path")
	d.Press("Ctrl+U")
	d.Type(` "` + filepath.Join(folder, "nowhere") + `"`)
	d.Press("Enter")
	d.See("This folder cannot be read")
	d.Press("Ctrl+Shift+Tab")
	d.See("Pier Nine, night")
	d.Type("night stealth")
	if d.See("0:56"); d.Says("Lantern Street") {
		t.Errorf("a search for the stealth showcase leaves others:\n%s", d.Text())
	}
}

func TestRecentScenesByGamepad(t *testing.T) {
	folder := inFolder(t, "a.yaml", scene("Alley"), "b.yaml", scene("Bridge"))
	a, b, gone := filepath.Join(folder, "a.yaml"), filepath.Join(folder, "b.yaml"), filepath.Join(folder, "gone.yaml")
	d := drive.Start(t, studio.Options{Name: "a.yaml", Prefs: &prefs.Store{Prefs: prefs.Prefs{Recent: []string{gone, a, b}}}})
	front.Browse(d.Shell)
	d.Press("PadRB")
	d.See("Missing")
	d.Press("PadDown", "PadX", "PadA")
	awaitScene(d, "Bridge")
	if got := d.Shell.Prefs.Recent; !slices.Equal(got, []string{b, a}) {
		t.Errorf("Recent is %q", got)
	}
}

func TestANewSceneOpensAndNeverOverwrites(t *testing.T) {
	inFolder(t, "my-tactical.yaml", scene("Mine"))
	d := drive.Start(t, studio.Options{Name: "my-tactical.yaml"})
	front.Browse(d.Shell)
	d.Click("New scene here")
	d.See("my-tactical-2.yaml")
	d.Click("Cell")
	d.See("my-stealth.yaml")
	d.Click("File name")
	d.Press("Ctrl+U", "Enter")
	d.See("Give the file a name")
	d.Type("my-tactical")
	d.Press("Enter")
	d.See("my-tactical.yaml already exists")
	d.Type("-not")
	d.Click("Create")
	d.Await("it to open", func() bool { return !d.Opening() && filepath.Base(d.Session().Name) == "my-tactical-not.yaml" })
	if text, _ := os.ReadFile("my-tactical.yaml"); string(text) != scene("Mine") || d.Session().View.Scene.CellID != "stealth" {
		t.Errorf("the old file holds %q, and the new scene is of %s", text, d.Session().View.Scene.CellID)
	}
}

func TestDroppedFiles(t *testing.T) {
	inFolder(t, "a.yaml", scene("Alley"), "maps/b.yaml", scene("Bridge"), "pack.yaml", "cells: {bare: {title: Dressed}}\n",
		"hum.WAV", "RIFF", "x.png", "\x89PNG", "a.out", "\x7fELF\x00", "compose.yaml", "services: {}\n")
	d := drive.Start(t, studio.Options{Name: "a.yaml"})
	first := d.Session()
	for _, c := range [][]string{
		{"hum.WAV is a sound", "hum.WAV"}, {"x.png is a picture", "x.png"}, {"a.out is not a scene", "a.out"}, {"gone.yaml is not there", "gone.yaml"},
		{"compose.yaml is neither", "compose.yaml"}, {"2 files were dropped", "a.yaml", "maps/b.yaml"},
	} {
		drop(d, c[1:]...)
		if d.See(c[0]); d.Session() != first || d.Shell.Top() != "viewer" {
			t.Fatalf("after %q the top is %s", c[1:], d.Shell.Top())
		}
	}
	drop(d, "pack.yaml")
	d.Await("the pack to apply", func() bool { return first.View.Scene.Cell.Title == "Dressed" })
	drop(d, "maps")
	d.See("Bridge")
	drop(d, "maps/b.yaml")
	awaitScene(d, "Bridge")
}

func TestAModeOpensItsSceneAndOneWithoutSaysSo(t *testing.T) {
	mode := "modes: {raid: {title: Raid, cell: heist, summary: All at once., rules: [Nobody waits.], scene: roof.yaml}}\n"
	inFolder(t, "pack.yaml", heist+mode, "roof.yaml", "title: Roofs\ncell: heist\nduration: 20s\n")
	d := drive.Start(t, studio.Options{Flags: presentation.Options{Content: []string{"pack.yaml"}}, Prefs: seen(release.Version)})
	d.Click("Training and modes")
	d.See("Basic training · 90 minutes")
	d.Click("Empire")
	d.See("Scene: none yet")
	d.Press("Down", "Down")
	d.See("• Nobody waits.")
	d.Press("Enter")
	awaitScene(d, "Roofs")
}
