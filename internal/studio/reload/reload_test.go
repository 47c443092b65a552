package reload_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"weak"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/schema"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/reload"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/presentation"
)

const second = presentation.Second

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(text), 0o666))
}

// open views a scene at 3 s, in a working folder of its own that holds some files: each a name and then its text.
func open(t *testing.T, o studio.Options, files ...string) *drive.Driver {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		write(t, pair[0], pair[1])
	}
	o.Start = 3 * second
	return drive.Start(t, o)
}

const yard = `cell: stealth
duration: 5s
content: [packs/own/talk.yaml]
script:
  - {at: 1s, do: bark, id: hail}
  - {at: 2s, do: bark, id: hail}
`

const talkFile = "packs/own/talk.yaml"

func talk(text string) string { return fmt.Sprintf("barks:\n  hail: {text: %s, cooldown: 9s}\n", text) }

func openYard(t *testing.T) *drive.Driver {
	t.Helper()
	return open(t, studio.Options{Name: "yard.yaml"}, "yard.yaml", yard, talkFile, talk("one"))
}

func barks(d *drive.Driver) (all []*trace.Entry) {
	entries := d.Session().Survey.Entries
	for i := range entries {
		if entries[i].Event == "bark" {
			all = append(all, &entries[i])
		}
	}
	return all
}

// hear waits for a version in which the bark has some words.
func hear(d *drive.Driver, words string) {
	d.Await("the bark to say "+words, func() bool {
		show := presentation.NewShow(d.Session().View.Scene)
		show.Seek(second + second/10)
		model, _ := show.Frame().HUD()
		return len(model.Captions) > 0 && model.Captions[0].Text == words
	})
}

// saved waits for one more version than there was before a save.
func saved(d *drive.Driver, save func()) {
	before := d.Session().Reloads
	save()
	d.Await("a reload", func() bool { return d.Session().Reloads > before })
	d.Settle()
}

func TestASaveKeepsThePlayheadTheLoopTheTierAndTheSelection(t *testing.T) {
	d := openYard(t)
	s, loop, dressed := d.Session(), deck.Span{From: second, To: 4 * second}, 0
	s.Dress(func(*presentation.Show) { dressed++ })
	s.Deck.SetLoop(loop)
	s.Deck.SetRate(0.5)
	s.Select(barks(d)[1])
	d.Settle()
	s.Deck.SetQuality("console")
	tier := func() string { return s.View.Frame.Effects().State.Tier() }
	d.Await("the tier", func() bool { return tier() == "console" })
	if s.Selected.Result != "cooling_down" {
		t.Fatal(s.Selected.Result)
	}

	saved(d, func() { write(t, talkFile, strings.Replace(talk("one"), "9s", "0.5s", 1)) })
	d.See("Reloaded in")
	if v := s.View; v.Frame.Time() != 2*second || !v.Paused || v.Loop != loop || v.Rate != 0.5 || tier() != "console" || dressed != 1 {
		t.Errorf("at %v, paused %t, loop %v, rate %v, tier %s, dressed %d times", v.Frame.Time(), v.Paused, v.Loop, v.Rate, tier(), dressed)
	}
	if s.Selected != barks(d)[1] || s.Selected.Result != "played" {
		t.Errorf("selected %+v", s.Selected)
	}
}

func TestEveryWayOfSavingIsNoticed(t *testing.T) {
	d := openYard(t)
	for i, way := range []struct {
		name string
		save func(text string)
	}{
		{"in place", func(text string) { write(t, talkFile, text) }},
		{"by renaming over", func(text string) {
			write(t, talkFile+".tmp", text)
			must(t, os.Rename(talkFile+".tmp", talkFile))
		}},
		{"as vim does", func(text string) {
			must(t, os.Rename(talkFile, talkFile+"~"))
			write(t, talkFile, text)
			must(t, os.Remove(talkFile+"~"))
		}},
		{"emptied first", func(text string) {
			write(t, talkFile, "")
			time.Sleep(40 * time.Millisecond)
			write(t, talkFile, text)
		}},
		{"with its folder replaced", func(text string) {
			must(t, os.RemoveAll("packs/own"))
			write(t, talkFile, text)
		}},
		{"with that folder's own replaced", func(text string) {
			write(t, "fresh/own/talk.yaml", text)
			must(t, os.Rename("packs", "stale"))
			must(t, os.Rename("fresh", "packs"))
		}},
		{"in place, after that", func(text string) { write(t, talkFile, text) }},
		{"as a link to elsewhere", func(text string) {
			elsewhere := filepath.Join(t.TempDir(), "real.yaml")
			write(t, elsewhere, text)
			must(t, os.Remove(talkFile))
			must(t, os.Symlink(elsewhere, talkFile))
		}},
		{"through the link", func(text string) { write(t, talkFile, text) }},
		{"last of many", func(text string) {
			for n := range 20 {
				write(t, talkFile, talk(fmt.Sprint("draft", n)))
				time.Sleep(time.Duration(n) * 1500 * time.Microsecond)
			}
			write(t, talkFile, text)
		}},
	} {
		t.Log(way.name)
		words := fmt.Sprint("take", i)
		way.save(talk(words))
		hear(d, words)
	}
	if at := d.Session().View.Frame.Time(); at != 3*second {
		t.Errorf("the playhead went to %v", at)
	}
}

func TestASaveThatChangesNothingDoesNothing(t *testing.T) {
	d := openYard(t)
	write(t, "yard.yaml.new", yard)
	must(t, os.Rename("yard.yaml.new", "yard.yaml"))
	write(t, "notes.txt", "beside it")
	until := time.Now().Add(300 * time.Millisecond)
	d.Await("time to pass", func() bool { return time.Now().After(until) })
	if d.Session().Reloads != 0 {
		t.Fatal("it reloaded")
	}
	saved(d, func() { d.Press("Ctrl+R") })
}

func TestABrokenSaveShowsItsErrorsOverTheLastGoodVersion(t *testing.T) {
	d := openYard(t)
	good := d.Session().View.Scene
	write(t, "yard.yaml", strings.Replace(yard, "id: hail", "id: hale", 1)+"seed: x\n")
	d.See("2 errors")
	for _, words := range []string{"yard.yaml:5:28", `unknown bark "hale"; did you mean "hail"?`, "hale}", "yard.yaml:7:7"} {
		if !d.Says(words) {
			t.Errorf("%q is not in:\n%s", words, d.Text())
		}
	}
	if d.Press("E"); d.Says("unknown bark") || !d.Says("yard.yaml:5") {
		t.Errorf("folded:\n%s", d.Text())
	}
	d.Press("E")
	d.See("unknown bark")
	if d.Press("T"); d.Says("unknown bark") || !d.Says("2 errors") {
		t.Errorf("in the clean view:\n%s", d.Text())
	}
	d.Press("T")

	must(t, os.Remove("yard.yaml"))
	d.See("no such file")
	if printed := d.Warnings.String(); strings.Count(printed, "unknown bark") != 1 || d.Session().View.Scene != good {
		t.Errorf("printed:\n%s", printed)
	}
	saved(d, func() { write(t, "yard.yaml", yard) })
	if d.See("Reloaded in"); d.Says("error") {
		t.Errorf("after a good save:\n%s", d.Text())
	}
}

func TestAMissingOrTruncatedSoundIsWaitedFor(t *testing.T) {
	d := openYard(t)
	write(t, "yard.yaml", yard+"sounds: {hum: {file: not/yet/hum.wav}}\n")
	d.See("cannot play not/yet/hum.wav: no such file")
	must(t, testtone.Write("whole.wav", 440, second/4))
	whole, err := os.ReadFile("whole.wav")
	must(t, err)
	write(t, "not/yet/hum.wav", string(whole[:20]))
	d.Await("another error", func() bool { return d.Says("cannot play") && !d.Says("no such file") })
	saved(d, func() { write(t, "not/yet/hum.wav", string(whole)) })
}

func TestThePlayheadOutlastsAVersionThatIsTooShort(t *testing.T) {
	d := openYard(t)
	saved(d, func() { write(t, "yard.yaml", "cell: stealth\nduration: 1") })
	if at := d.Session().View.Frame.Time(); at != second {
		t.Fatalf("at %v in the short version", at)
	}
	saved(d, func() { write(t, "yard.yaml", yard) })
	if at := d.Session().View.Frame.Time(); at != 3*second {
		t.Errorf("at %v", at)
	}
}

func TestAPackIsWatchedOnceAddedAndDroppedIfItFails(t *testing.T) {
	d := openYard(t)
	s := d.Session()
	write(t, "bad.yaml", "barks: {hail: {cooldown: soon}}")
	s.AddPack("bad.yaml")
	d.See("The change was not applied.")
	if d.Click("Close"); d.Says("not applied") {
		t.Error("the banner stays")
	}
	write(t, "more.yaml", talk("two"))
	s.AddPack("more.yaml")
	hear(d, "two")
	write(t, "more.yaml", talk("three"))
	if hear(d, "three"); !slices.Equal(s.Options.Content, []string{"more.yaml"}) {
		t.Errorf("packs: %q", s.Options.Content)
	}
}

func TestAPlayerKeepsTheControlsAndTheTake(t *testing.T) {
	const field = "cell: stealth\nduration: 60s\nactors: [{id: p, pos: [2, 2], player: true}]\nsettings: {mute: [music]}\n"
	d := open(t, studio.Options{Name: "range.yaml"}, "range.yaml", field)
	s := d.Session()
	playFor := func(length presentation.Time) {
		until := s.View.Frame.Time() + length
		d.Await("play", func() bool { return s.View.Frame.Time() > until })
	}
	d.Press("Tab")
	d.Await("the controls", s.Deck.Steered)
	d.Hands.Down = []string{"W"}
	playFor(second / 5)
	saved(d, func() { write(t, "range.yaml", field+"title: Edited\n") })
	playFor(second / 5)
	stretches := 0
	for range s.View.Scene.Played() {
		stretches++
	}
	if !s.Deck.Steered() || s.Title() != "Edited" || stretches != 1 {
		t.Errorf("steered %t in %q, for %d stretches", s.Deck.Steered(), s.Title(), stretches)
	}
}

func TestOldVersionsAreLetGo(t *testing.T) {
	d := openYard(t)
	var versions []weak.Pointer[engine.Scene]
	for n := range 6 {
		versions = append(versions, weak.Make(d.Session().View.Scene.Scene))
		saved(d, func() { write(t, talkFile, talk(fmt.Sprint("take", n))) })
	}
	d.Await("all but the last to be freed", func() bool { // a draft or a survey of one may still be running
		runtime.GC()
		return !slices.ContainsFunc(versions[:len(versions)-1], func(v weak.Pointer[engine.Scene]) bool { return v.Value() != nil })
	})
}

func TestShadersReloadAndABadOneNamesItsLine(t *testing.T) {
	const clearing = "//kage:unit pixels\n\npackage main\n\nfunc Fragment() vec4 {\n\treturn %s\n}\n"
	d := open(t, studio.Options{Name: "yard.yaml", Flags: presentation.Options{Shaders: "kage"}},
		"yard.yaml", yard, talkFile, talk("one"), "kage/notes.txt", "")
	good := d.Session().Renderer
	write(t, "kage/post_clear.kage", fmt.Sprintf(clearing, "vec4(dark)"))
	if d.See("kage/post_clear.kage:6:14"); d.Session().Renderer != good {
		t.Error("the last good shaders have gone")
	}
	if saved(d, func() { write(t, "kage/post_clear.kage", fmt.Sprintf(clearing, "vec4(0.5)")) }); d.Session().Renderer == good {
		t.Error("the shader is not in use")
	}
}

func TestABrokenSaveIsSaidWhereTheBannerIsCovered(t *testing.T) {
	d := openYard(t)
	d.Press("K")
	write(t, "yard.yaml", yard+"seed: x\n")
	d.See("Not reloaded: yard.yaml:7:7")
}

func TestABuiltInSceneIsForkedWithoutOverwriting(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its editor is a shell script")
	}
	editor := filepath.Join(t.TempDir(), "my editors", "gvim")
	write(t, editor, "#!/bin/sh\nprintf '%s|' \"$@\" > \"$0.new\" && mv \"$0.new\" \"$0.args\"\n")
	must(t, os.Chmod(editor, 0o700))
	t.Setenv("VISUAL", `"`+editor+`" -f`)
	d := open(t, studio.Options{Name: "hud-states-arcade"}, "hud-states-arcade.yaml", "mine")
	if !reload.CanFork(d.Shell) {
		t.Fatal("it cannot be forked")
	}
	title := d.Session().Title()
	saved(d, func() {
		for range 2 { // a double click
			reload.Fork(d.Shell, reload.Override{Section: "cues", ID: "debris.sparks", Field: "cooldown", Value: "2s"})
		}
	})
	s := d.Session()
	if s.Name != "hud-states-arcade-2.yaml" || s.Title() != title || s.View.Frame.Time() != 3*second || reload.CanFork(d.Shell) {
		t.Errorf("in %s, %q, at %v", s.Name, s.Title(), s.View.Frame.Time())
	}
	if recent := d.Shell.Prefs.Recent; len(recent) != 2 || filepath.Base(recent[0]) != s.Name {
		t.Errorf("the recent scenes are %q", recent)
	}
	written, _ := os.ReadFile(s.Name)
	if kept, _ := os.ReadFile("hud-states-arcade.yaml"); string(kept) != "mine" || !strings.HasSuffix(string(written), "extends: builtin/hud-states-arcade\n\ncues:\n  debris.sparks:\n    cooldown: 2s\n") {
		t.Errorf("kept %q, and wrote:\n%s", kept, written)
	}
	if _, err := os.Stat(schema.FileName); err != nil || !strings.HasPrefix(string(written), "# yaml-language-server: $schema=./"+schema.FileName) {
		t.Errorf("it does not point at a schema (%v):\n%s", err, written)
	}
	var args []byte
	d.Await("the editor", func() bool {
		args, _ = os.ReadFile(editor + ".args")
		return args != nil
	})
	if path, _ := filepath.Abs(s.Name); string(args) != "-f|+8|"+path+"|" {
		t.Errorf("the editor was given %s", args)
	}
	saved(d, func() { write(t, s.Name, string(written)+"title: Mine\n") })
}
