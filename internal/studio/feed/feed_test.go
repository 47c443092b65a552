package feed_test

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/trace"
)

func start(t *testing.T, feed io.Reader) (d *drive.Driver, scene string) {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	scene = filepath.Join(t.TempDir(), "s.yaml")
	testfile.Write(t, scene, "cell: stealth\nduration: 20s\nactors: [{id: mara, pos: [4, 4], player: true}]\n")
	return drive.Start(t, studio.Options{Feed: feed}), scene
}

func awaitSteps(d *drive.Driver, n int) {
	d.Await("the steps", func() bool { return d.Session() != nil && len(d.Session().View.Scene.LiveSteps()) == n })
}

func TestLinesWaitForTheSceneAndThenDriveIt(t *testing.T) {
	r, w := io.Pipe()
	d, scene := start(t, r)
	say := func(text string) {
		if _, err := io.WriteString(w, text+"\n"); err != nil {
			t.Fatal(err)
		}
	}
	say(`{"do": "move", "actor": "mara", "to": [9, 4]}`)
	d.Shell.Open(scene)
	awaitSteps(d, 1)
	d.Await("mara to move", func() bool {
		world, _ := d.Session().View.Frame.Worlds()
		return world.Player().Pos.X > 4100
	})
	say(`{"do": "halt", "actor": "maria"}`)
	const warning = `feed:2: unknown actor "maria"; did you mean "mara"?`
	d.See(warning)
	say(`{"do": "mark", "name": "late", "at": "19s"}`)
	w.Close()
	awaitSteps(d, 2)
	d.Settle()
	if entries := d.Session().Survey.Entries; !slices.ContainsFunc(entries, func(e trace.Entry) bool { return e.Event == "mark" && e.Tick == 19*60 && e.Source.Source() == "feed:3" }) {
		t.Error("the survey lacks the mark")
	}
	if got := d.Warnings.String(); got != "v4preview: warning: "+warning+"\n" {
		t.Errorf("the warnings are %q", got)
	}
}

func TestAFloodLosesNothingAndKeepsOffTheScreen(t *testing.T) {
	d, scene := start(t, strings.NewReader(strings.Repeat("oops\n{\"do\": \"mark\", \"name\": \"m\"}\n", 500)))
	d.Shell.Open(scene)
	awaitSteps(d, 500)
	d.Await("every warning", func() bool { return strings.Count(d.Warnings.String(), "not JSON") == 500 })
	d.See("More lines of the feed were refused")
	if n := strings.Count(d.Text(), "not JSON"); n > 4 || !strings.Contains(d.Warnings.String(), "feed:999: ") {
		t.Errorf("%d toasts", n)
	}
}
