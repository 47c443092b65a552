package bundle

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/internal/kage"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// machine gives the test an empty working folder, and a cache inside it.
func machine(t *testing.T) (folder string) {
	folder = t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, filepath.Join(folder, "cache"))
	}
	t.Chdir(folder)
	return folder
}

func put(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(text), 0o600))
}

func filesIn(folder string) (names []string) {
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func momentOf(t *testing.T, name string, o presentation.Options, at units.Time) *Moment {
	t.Helper()
	scene, err := presentation.Load(name, o)
	must(t, err)
	must(t, scene.Divergence())
	show := presentation.NewShow(scene)
	show.Seek(at)
	return &Moment{Name: name, Options: o, Scene: scene, Frame: show.Frame()}
}

// moved saves a Moment, removes the folder that it was made in, and opens it on another machine.
func moved(t *testing.T, m *Moment, o presentation.Options) (*Unpacked, *Moment) {
	t.Helper()
	here, _ := os.Getwd()
	target := filepath.Join(t.TempDir(), "a.zip")
	must(t, m.Save(target))
	machine(t)
	must(t, os.RemoveAll(here))
	u, err := Open(target)
	must(t, err)
	return u, momentOf(t, u.Replay(), u.Options(o), u.At())
}

// heard returns the next quarter of a second.
func heard(m *Moment) []float32 {
	show, samples := presentation.NewShow(m.Scene), make([]float32, units.Second/2)
	show.Seek(m.Frame.Time())
	show.Read(samples)
	return samples
}

func TestAMomentOpensTheSameOnAnotherMachine(t *testing.T) {
	home := machine(t)
	far := filepath.ToSlash(filepath.Join(home, "ada", "library", "far.wav"))
	put(t, "ada/game/packs/near.yaml", `sounds: {near: {file: '..\sfx é\near.wav', loop: true}}`)
	put(t, "ada/library/flag.yaml", fmt.Sprintf("sounds: {far: {file: %q, loop: true}}", far))
	put(t, "ada/game/sfx é/unused.txt", "")
	must(t, testtone.Write("ada/game/sfx é/near.wav", 440, units.Second))
	must(t, testtone.Write(far, 660, units.Second))
	const yard = `cell: stealth
duration: 3s
content: [../game/packs/near.yaml]
actors: [{id: a, pos: [2, 2]}]
script: [{at: 0s, do: sound, id: near}, {at: 0s, do: sound, id: far}, {at: 0s, do: move, actor: a, to: [9, 2]}, {at: 2s, do: mark, name: later}]
`
	put(t, "ada/game/yard.yaml", yard)
	o := presentation.Options{Content: []string{"ada/library/flag.yaml"}, Settings: []string{"mute=[music,ui]"}, Defaults: []string{"hud_scale=150%"}}
	was := momentOf(t, "ada/game/yard.yaml", o, units.Second+7)
	was.Screenshot, was.Messages = image.NewRGBA(image.Rect(0, 0, 4, 4)), []byte("a warning\n")
	sound := heard(was)
	put(t, "ada/game/yard.yaml", "half: [written")

	u, now := moved(t, was, presentation.Options{Defaults: []string{"crt=true", "hud_scale=200%", "less_flash=true"}})
	want := []string{
		"bundle.json", "files/game/packs/near.yaml", "files/game/sfx é/near.wav", "files/game/yard.yaml", "files/library/far.wav", "files/library/flag.yaml",
		"log.jsonl", "messages.txt", "replay.yaml", "screenshot.png",
	}
	if diff := cmp.Diff(want, filesIn(u.Folder)); diff != "" {
		t.Error(diff)
	}
	settings := was.Scene.Settings
	if settings.LessFlash = true; fmt.Sprintf("%+v", now.Scene.Settings) != fmt.Sprintf("%+v", settings) {
		t.Errorf("the settings are\n%+v, want\n%+v", now.Scene.Settings, settings)
	}
	if now.Frame.Time() != units.Second+7 || fmt.Sprint(maps.Collect(now.Frame.Values())) != fmt.Sprint(maps.Collect(was.Frame.Values())) {
		t.Errorf("it opens at %v, or with other values", now.Frame.Time())
	}
	if !slices.Equal(heard(now), sound) || slices.Max(sound) < 0.1 {
		t.Error("it does not sound the same")
	}
	if log, _ := os.ReadFile(filepath.Join(u.Folder, logFile)); !bytes.Contains(log, []byte(`"id":"far"`)) || bytes.Contains(log, []byte("later")) {
		t.Errorf("the log is not that up to the moment:\n%s", log)
	}
	if _, again := moved(t, now, presentation.Options{}); !slices.Equal(heard(again), sound) {
		t.Error("a bundle of a bundle does not sound the same")
	}
}

func TestAPathThatClimbsAboveAllTheFilesStillLeadsToThem(t *testing.T) {
	machine(t)
	put(t, "game/pack.yaml", "cues: {mine: {like: debris.sparks}}")
	put(t, "game/s.yaml", "cell: rts\nduration: 1t\ncontent: [../game/pack.yaml]")
	if u, _ := moved(t, momentOf(t, "game/s.yaml", presentation.Options{}, 0), presentation.Options{}); !slices.Contains(filesIn(u.Folder), "files/game/s.yaml") {
		t.Error(filesIn(u.Folder))
	}
}

func TestWhatOnlyFlagsGiveGoesWithIt(t *testing.T) {
	machine(t)
	put(t, "pack.yaml", "cues: {mine: {like: debris.sparks}}")
	put(t, "source.yaml", "cell: rts\nduration: 1s\nscript: [{at: 0s, do: cue, id: mine, pos: [1, 1]}]")
	put(t, "edit.yaml", "clips: [{scene: source.yaml}]")
	name := kage.Names()[0]
	put(t, "look/"+name, string(kage.Sources{}.Text(name))+"\n// mine\n")
	o := presentation.Options{Content: []string{"pack.yaml"}, Shaders: "look"}
	if _, now := moved(t, momentOf(t, "edit.yaml", o, 0), presentation.Options{}); !now.Scene.Art.Shaders.Own(name) {
		t.Error("the shader is the built-in one")
	}
}

const described = `{"format": 1, "t": 0.5}`

type member struct {
	zip.FileHeader
	text string
}

func plain(name, text string) member { return member{zip.FileHeader{Name: name}, text} }

// archive stores each member as it is, under its stated size if it has one.
func archive(t *testing.T, members ...member) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, m := range members {
		create := w.CreateHeader
		if m.UncompressedSize64 > 0 {
			create, m.CompressedSize64 = w.CreateRaw, uint64(len(m.text))
		}
		to, err := create(&m.FileHeader)
		must(t, err)
		fmt.Fprint(to, m.text)
	}
	must(t, w.Close())
	put(t, "a.zip", b.String())
	return "a.zip"
}

func TestARefusedBundleWritesNothing(t *testing.T) {
	home, link := machine(t), plain("files", "..")
	link.SetMode(fs.ModeSymlink)
	sized := func(name string, size uint64) member {
		return member{zip.FileHeader{Name: name, UncompressedSize64: size}, "12345"}
	}
	good := plain(manifestFile, described)
	for _, c := range []struct {
		members []member
		want    string
	}{
		{[]member{good, plain("../out", "")}, `"../out", which is not the name of a file inside`},
		{[]member{good, plain(`files\..\..\out`, "")}, "not the name of a file inside"},
		{[]member{good, plain(filepath.ToSlash(home)+"/out", "")}, "not the name of a file inside"},
		{[]member{good, link, plain("files/out", "")}, "is a link"},
		{[]member{good, sized("a", 600<<20), sized("b", 600<<20)}, `with "b" it would unpack to more than 1024 MB`},
		{[]member{good, sized("a", 1), sized("b", 1<<64-1)}, "more than 1024 MB"},
		{[]member{good, sized("a", 1)}, `its "a" is damaged`},
		{slices.Repeat([]member{good}, mostFiles+1), "20001 files; the limit is 20000"},
		{[]member{plain("holiday.jpg", "")}, "it has no bundle.json, so it is not a bug bundle"},
		{[]member{plain(manifestFile, `{"format": 2, "t": "noon"}`)}, "format 2 is from a later version"},
		{[]member{plain(manifestFile, `{"format": 1, "t": "noon"}`)}, "bundle.json is damaged"},
		{[]member{plain(manifestFile, `{"format": 1, "shaders": "../x"}`)}, "outside the bundle"},
		{[]member{plain(manifestFile, `{"format": 1, "content": ["/x"]}`)}, "outside the bundle"},
	} {
		_, err := Open(archive(t, c.members...))
		if left := filesIn(home); err == nil || !strings.HasPrefix(err.Error(), "a.zip: ") || !strings.Contains(err.Error(), c.want) || len(left) != 1 {
			t.Errorf("got %v, leaving %q; want %s", err, left, c.want)
		}
	}
	put(t, "a.zip", "PK")
	if _, err := Open("a.zip"); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Error(err)
	}
}

func TestAnUnpackedFolderIsUsedAgainUntilItIsEdited(t *testing.T) {
	machine(t)
	name := archive(t, plain("again/"+manifestFile, described), plain("again/replay.yaml", "one"), plain("again/files/"+manifestFile, ""), plain("__MACOSX/._again", ""))
	open := func(name string) *Unpacked {
		u, err := Open(name)
		must(t, err)
		if u.At() != units.Second/2 {
			t.Errorf("it is at %v", u.At())
		}
		return u
	}
	first := open(name)
	if second, byHand := open(name), open(first.Folder); second.Folder != first.Folder || byHand.Replay() != first.Replay() || !Is(first.Folder) || Is(".") {
		t.Errorf("it is in %s, then %s", first.Folder, second.Folder)
	}
	put(t, first.Replay(), "two")
	fresh, _ := os.ReadFile(open(name).Replay())
	if edited, _ := os.ReadFile(first.Replay()); string(fresh) != "one" || string(edited) != "two" {
		t.Errorf("it opens as %q, and leaves the edit as %q", fresh, edited)
	}
}
