package settings_test

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/release"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/prefs"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

const yard = "title: The yard\ncell: stealth\nduration: 20s\nactors: [{id: mara, pos: [16, 16]}]\nsettings: {weapon_effects: 5}\n"

type user struct {
	*drive.Driver
	t *testing.T
}

func put(t *testing.T, name, text string) {
	if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
}

// install gives the test a working folder with yard.yaml in it, and a settings file.
func install(t *testing.T, settings string) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	put(t, "yard.yaml", yard)
	put(t, prefs.Load().Path(), "remembered: {seen: "+release.Version+"}\n"+settings)
}

func start(t *testing.T, o studio.Options) user {
	o.Prefs = prefs.Load()
	return user{drive.Start(t, o), t}
}

// open goes to a page of the settings, from home or from a scene.
func (u user) open(page string) {
	if u.Session() != nil {
		u.Press("Escape")
	}
	u.Click("Settings")
	u.Click(page)
}

func (u user) leave() { u.Press("Escape", "Escape") }

func (u user) scene() presentation.Settings { return u.Session().View.Scene.Settings }

func (u user) expect(what string, met bool) {
	u.t.Helper()
	if !met {
		u.t.Fatalf("not so: %s. %q is focused, and the screen says:\n%s", what, u.Focused(), u.Text())
	}
}

func TestEachDeviceChangesAndResetsASettingThatLasts(t *testing.T) {
	for device, c := range map[string]struct{ change, reset func(u user) }{
		"keyboard": {func(u user) { u.Press("Down", "Down", "Right", "Left", "Left") }, func(u user) { u.Press("Right", "Delete") }},
		"gamepad":  {func(u user) { u.Press("PadRB", "PadRB", "PadA", "PadLeft", "PadLeft") }, func(u user) { u.Press("PadRight", "PadY") }},
		"mouse": {func(u user) {
			u.Click("Sound")
			row := u.Find("Volume")
			u.Drag(image.Pt(row.Max.X-150, row.Min.Y+20), image.Pt(row.Max.X-93, row.Min.Y+20))
		}, func(u user) { u.Click("Reset Volume") }},
	} {
		t.Run(device, func(t *testing.T) {
			install(t, "")
			u := start(t, studio.Options{})
			u.open("Window")
			c.change(u)
			u.expect("it is at 90%, with its help and its file", u.Says("Volume 90%") && u.Says("How loud the window is") && u.Says("Kept in"))
			u.Close()

			u = start(t, studio.Options{})
			u.open("Sound")
			u.expect("the next window has it", u.Says("Volume 90%"))
			c.reset(u)
			u.Close()
			u.expect("it is reset", u.Says("Volume 100%") && prefs.Load().Settings().Sound.Volume == 100)
			u.Press("PadB")
			u.expect("Back leads home", u.Shell.Top() == "home")
		})
	}
}

func TestEveryOfferedSettingHasARowThatKeysReach(t *testing.T) {
	install(t, "")
	u, reached := start(t, studio.Options{}), map[string]bool{}
	u.open("Window")
	for range prefs.Offered() {
		for u.Press("Right"); u.Focused() != "Pages"; u.Press("Tab") {
			for _, s := range prefs.Offered() {
				reached[s.Path()] = reached[s.Path()] || (u.Says(s.Help) && u.Says(s.Path()))
			}
		}
		u.Press("Down")
	}
	for _, s := range prefs.Offered() {
		u.expect(s.Path()+" is reached and explained", reached[s.Path()])
	}
	for _, u.Size = range []image.Point{{480, 270}, {300, 900}, {3840, 1080}, {1, 1}} {
		u.Press("PageDown", "Right", "Down")
	}
}

func TestADefaultChangesTheOpenSceneInPlaceUnlessSomethingWins(t *testing.T) {
	install(t, "scenes: {quality: handheld, weapon_effects: 1, subtitles: false}")
	flags := presentation.Options{Settings: []string{"subtitles=true"}}
	u := start(t, studio.Options{Name: "yard.yaml", Start: 3 * units.Second, Flags: flags})
	u.expect("the scene and the flag win", u.scene().Quality == "standard" && u.scene().WeaponEffects == 5 && u.scene().Subtitles)
	u.open("Subtitles")
	u.See("A flag sets this to on in this window")
	u.Click("Picture")
	u.See("The open scene has no handheld, so it uses standard")
	u.See("The open scene sets this to 5")
	u.Click("CRT")
	u.Click("Reset Quality tier")
	u.Click("Quality tier")
	u.Await("the scene to change", func() bool { return u.scene().CRT && u.scene().Quality == "switch2-performance" })
	u.Settle()
	pictures := u.Shell.Easel.Pictures()
	u.expect("the playhead stays, and is in sight", len(pictures) == 1 && pictures[0].Frame.Time() == 3*units.Second && pictures[0].Resting)

	u.Press("Space")
	u.expect("Space plays", !u.Session().View.Paused)
	u.Click("Controls")
	u.Press("Right", "Down", "Enter")
	u.expect("the cell's keys are offered", u.Shell.Top() == "controls")
	u.Press("Escape", "Space", "Escape")
	u.expect("the menu is paused again", u.Shell.Top() == "pause" && u.Session().View.Paused)
}

func TestTheWindowsOwnSettingsAct(t *testing.T) {
	install(t, "window: {zoom: 75%, hud: false, detail: full, fullscreen: true}\nsound: {scrub: true}\nfiles: {folder: takes}")
	u := start(t, studio.Options{Name: "yard.yaml", Start: units.Second})
	u.Shell.Easel.Lean()
	u.Frame(nil)
	u.expect("all are in force", u.UI.Scale == 0.75 && u.Shell.Easel.Pictures()[0].HideHUD && u.Shell.Easel.Scale() == 1 &&
		u.Shell.Fullscreen && u.Session().View.ScrubSound)
	u.open("Files")
	u.See("There is no such folder")
	u.Click("Sound")
	u.Press("Right", "Down", "Down", "Right")
	u.See("Takes effect when v4preview is next started")
	u.leave()

	put(t, "takes/.keep", "")
	u.Press("F5", "F11", "I")
	u.Click("Scrub sound")
	u.Close()
	_, err := os.Stat("takes/yard.replay-1.yaml")
	u.expect("the replay is in the folder", err == nil)
	next := prefs.Load()
	u.expect("what was switched elsewhere is kept", !next.Settings().Window.Fullscreen && !next.Settings().Sound.Scrub && next.Panels.Inspector && len(next.Recent) == 1)
}

func TestFlagsWinOverTheWindowsSettingsAndAreNotSaved(t *testing.T) {
	const saved = "window: {fullscreen: true}\nfiles: {folder: takes}"
	install(t, saved)
	u := start(t, studio.Options{Size: image.Pt(1280, 720), HideHUD: true, Replays: "mine", Latency: 100 * units.Millisecond})
	u.expect("they are in force", !u.Shell.Fullscreen && u.Shell.HideHUD && u.Shell.Replays == "mine")
	u.open("Window")
	for _, c := range [][2]string{{"Window", "--size"}, {"Picture", "--no-hud"}, {"Sound", "--latency"}, {"Files", "--replays"}} {
		u.Click(c[0])
		u.See(c[1] + " wins in this window")
	}
	u.Close()
	text, _ := os.ReadFile(u.Shell.Prefs.Path())
	u.expect("the file is as it was", strings.HasSuffix(string(text), saved))
}

func TestASaveWaitsWhileReloadingIsOff(t *testing.T) {
	install(t, "files: {reload: false}")
	u := start(t, studio.Options{Name: "yard.yaml"})
	put(t, "yard.yaml", strings.Replace(yard, "The yard", "The dock", 1))
	until := time.Now().Add(700 * time.Millisecond)
	u.Await("time for a reload", func() bool { return time.Now().After(until) })
	u.expect("nothing has begun", u.Session().Reloads == 0)
	u.open("Files")
	u.Click("Reload on save")
	u.leave()
	u.See("The dock")
}

func TestATypedEditorIsUsed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the editor is a shell script")
	}
	install(t, "")
	put(t, "edit", `echo "$1" > asked`)
	u := start(t, studio.Options{Name: "yard.yaml"})
	u.open("Files")
	u.Press("Right", "Down")
	u.Type("sh edit line-{line}")
	u.leave()
	u.Press("Ctrl+E")
	u.Await("the editor", func() bool {
		asked, _ := os.ReadFile("asked")
		return string(asked) == "line-1\n"
	})
}

func TestDamageIsReportedOnTheScreenAndInPrint(t *testing.T) {
	install(t, "sound:\n  volume: loud")
	u := start(t, studio.Options{})
	u.See("settings.damaged-1.yaml")
	u.expect("the place is printed once", strings.Count(u.Warnings.String(), `settings.yaml:3:11: volume: "loud" is not a percentage`) == 1)
}
