package bundle

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/anonymise"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/presentation"
)

func TestNoByteOfAnAnonymisedReplayOrBundleHoldsAPlantedNameOrPath(t *testing.T) {
	top := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", filepath.Join(top, "cache"))
	home := filepath.Join(top, "home", "qzimmer", "Secret Plans")
	pack, scene := filepath.Join(home, "packs", "ottoline.yaml"), filepath.Join(home, "yard.yaml")
	testfile.Write(t, pack, "kinds: {runner: {like: operative, speed: 2}} # by qzimmer\n")
	testfile.Write(t, scene, fmt.Sprintf(`title: Ottoline's yard
cell: tactical
duration: 1s
content: [%q]
actors:
  - {id: ottoline, name: &ottoline Ottoline Vasquez, kind: runner, pos: [2, 2], player: true}
  - {id: guard, kind: guard, pos: [20, 2], passive: true}
script:
  - {at: 0s, do: label, text: *ottoline, detail: %q}
  - {at: 0s, do: fire, actor: ottoline, target: guard}
  - {at: 0s, do: objective, text: "Go, VASQUEZ", pos: [2, 2]}
`, filepath.ToSlash(pack), "See "+filepath.ToSlash(home)+"/notes.txt"))
	load := func(name string, o presentation.Options) *presentation.Scene {
		t.Helper()
		s, err := presentation.Load(name, o)
		if err == nil {
			err = s.Divergence()
		}
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	first, ghost := load(scene, presentation.Options{Ghost: "none"}), filepath.Join(top, "best.yaml")
	text, _ := first.MarshalGhost(top, "Bartholomew", first.Finish())
	testfile.Write(t, ghost, string(text))
	s := load(scene, presentation.Options{Ghost: ghost})
	show := presentation.NewShow(s)
	show.Seek(presentation.Second)

	search := func(in fs.FS, notes []string, err error, root string) {
		t.Helper()
		if err != nil || notes != nil {
			t.Fatal(err, notes)
		}
		_ = fs.WalkDir(in, ".", func(name string, _ fs.DirEntry, _ error) error {
			data, _ := fs.ReadFile(in, name)
			for _, secret := range []string{"ottoline", "vasquez", "bartholomew", "qzimmer", "secret", "plans", "home/", top, os.TempDir() + "/v4", ".png"} {
				if bytes.Contains(bytes.ToLower(append(data, name...)), []byte(strings.ToLower(secret))) {
					t.Errorf("%s holds %q:\n%s", name, secret, data)
				}
			}
			return nil
		})
		copied := load(root, presentation.Options{})
		if r, _ := copied.Finish().Race(); copied.Roles[0].Name != "Player 1" || copied.Title != "Player 1's yard" || r.Ghost.Name != "Player 2" {
			t.Errorf("%s is %q, in which %s races %s", root, copied.Title, copied.Roles[0].Name, r.Ghost.Name)
		}
	}

	out := filepath.Join(top, "out")
	if err := os.Mkdir(out, 0o777); err != nil {
		t.Fatal(err)
	}
	text, _ = s.MarshalReplay(out, show.Frame())
	notes, err := anonymise.Write(filepath.Join(out, "take.yaml"), text)
	search(os.DirFS(out), notes, err, filepath.Join(out, "take.yaml"))

	named, clean := filepath.Join(top, "named.zip"), filepath.Join(top, "clean.zip")
	m := Moment{Name: scene, Scene: s, Frame: show.Frame(), Screenshot: image.NewRGBA(image.Rect(0, 0, 2, 2)), Messages: []byte("warning: " + scene + ":3: Ottoline fell\n")}
	if err := m.Save(named); err != nil {
		t.Fatal(err)
	}
	if notes, err = Anonymise(named, clean); err != nil {
		t.Fatal(err)
	}
	u, err := Open(clean)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(clean)
	search(archive, notes, err, u.Replay())
	archive.Close()
}
