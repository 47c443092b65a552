package theatre_test

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/v4preview/v4preview/internal/feed"
	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func TestFeedsAreSetUpWithoutLosingThePlayheadAndSavedWithAReplay(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	folder := t.TempDir()
	name := filepath.Join(folder, "s.yaml")
	testfile.Write(t, name, "cell: stealth\nduration: 3s\nactors: [{id: mara, pos: [8, 8], player: true}, {id: jo, pos: [14, 8]}]\n")
	d := drive.Start(t, studio.Options{Name: name, Start: units.Second, Replays: folder})
	shown := func() presentation.Frame { return d.Shell.Easel.Pictures()[0].Frame }

	d.Press("V", "X", "X")
	d.Click("Switch here")
	d.Press("5", "5", "6", "G")
	was := shown().Lineup().Feeds[1].Keys[0]
	d.Drag(image.Pt(500, 200), image.Pt(520, 200), image.Pt(600, 200))
	d.Press("A", "Q", "Escape") // which are the camera's, and not the viewer's
	l := shown().Lineup()
	if shown().Time() != units.Second || d.Shell.Quitting || len(l.Feeds) != 3 || l.Feeds[0].Track != "jo" || l.Feeds[1].Keys[0].Heading == was.Heading {
		t.Fatalf("at %v the feeds are %+v", shown().Time(), l.Feeds)
	}

	d.Press("F5")
	d.See("Saved")
	saved, _ := filepath.Glob(filepath.Join(folder, "*replay*"))
	scene, err := presentation.Load(saved[0], presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	before, after := scene.Feeds().Plan.At(0), scene.Feeds().Plan.At(units.Second)
	if len(before.Feeds) != 1 || len(after.Feeds) != 3 || after.Feeds[0].Track != "jo" || after.Feeds[1].Rig != feed.Free || len(after.Feeds[1].Keys) != 1 {
		t.Errorf("the replay has %+v, and then %+v", before.Feeds, after.Feeds)
	}
}
