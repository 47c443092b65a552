package main

import (
	"archive/zip"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestABugBundleFromTheWindow(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	player := d.play("cell: stealth\nduration: 20:00\nactors: [{id: a, pos: [16, 16]}]")
	d.focus()
	d.awaitFrames()
	d.xdotool("key", "Tab", "keydown", "w")
	d.awaitFrames()
	d.awaitFrames()
	d.xdotool("keyup", "w", "key", "F12")
	said := regexp.MustCompile(`Wrote scene.bug-1.zip \(at (\S+)\)`).FindStringSubmatch(d.leave(player))
	if said == nil {
		t.Fatal("no bundle is saved")
	}
	d.check(os.Remove(filepath.Join(d.dir, "scene.yaml")))
	if trace := d.output("probe", "scene.bug-1.zip", "--at", said[1]); strings.Contains(trace, `"actor.a.x": 16,`) || strings.Contains(trace, "warning") {
		t.Errorf("the walk is not in it:\n%s", trace)
	}
	archive, err := zip.OpenReader(filepath.Join(d.dir, "scene.bug-1.zip"))
	d.check(err)
	defer archive.Close()
	file, err := archive.Open("screenshot.png")
	d.check(err)
	picture, err := png.Decode(file)
	d.check(err)
	if size := picture.Bounds().Size(); picture.At(size.X/2, size.Y/2) == picture.At(0, 0) {
		t.Error("the screenshot is blank")
	}
}
