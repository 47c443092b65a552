package library

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/units"
)

func TestFilesAreToldApart(t *testing.T) {
	t.Chdir(t.TempDir())
	cases := []struct {
		name, text string
		want       Entry
	}{
		{"yard.yaml", "\ufeff# At night,\r\n# in rain.\r\nTitle: Yard\r\ncell: stealth\r\nduration: 1:30\r\n", Entry{Kind: Scene, Title: "Yard", Cell: "stealth", Length: 90 * units.Second, About: "At night, in rain."}},
		{"take.YML", "extends: yard.yaml\nreplay: {}\n", Entry{Kind: Replay, Title: "Yard", Cell: "stealth", Length: 90 * units.Second}},
		{"circle.yaml", "extends: circle.yaml\nduration: 2s\n", Entry{Kind: Scene, Length: 2 * units.Second}},
		{"orphan.yaml", "extends: gone.yaml\n", Entry{Kind: Scene}},
		{"edit.yaml", "clips: []\n", Entry{Kind: Scene, Clips: true}},
		{"pack.yaml", "sounds: {}\n", Entry{Kind: Pack}},
		{"packs.yaml", "content: [pack.yaml]\n", Entry{Kind: Pack}},
		{"compose.yaml", "services: {}\n", Entry{Kind: Foreign}},
		{"list.yaml", "- 1\n", Entry{Kind: Foreign}},
		{"empty.yaml", "", Entry{Kind: Foreign}},
		{"half.yaml", "cell: [", Entry{Kind: Broken}},
		{"hum.wav", "RIFF", Entry{Kind: Other}},
	}
	for _, c := range cases {
		testfile.Write(t, c.name, c.text)
		got := Peek(c.name)
		if c.want.Name, c.want.Modified = got.Name, got.Modified; got.Kind == Broken && strings.Contains(got.About, "half.yaml:") {
			c.want.About = got.About
		}
		if got != c.want || !filepath.IsAbs(got.Name) {
			t.Errorf("%s is %+v, want %+v", c.name, got, c.want)
		}
	}
	if gone, builtIn := Peek("gone.yaml"), Peek("Stealth"); gone.Kind != Missing || builtIn.Name != "builtin/stealth" || builtIn.Cell != "stealth" {
		t.Errorf("a missing file is %+v, and a built-in scene %+v", gone, builtIn)
	}
}

func TestAHugeFolderIsCutShortAndAFileIsNoFolder(t *testing.T) {
	folder := t.TempDir()
	for i := range MostListed + 1 {
		testfile.Write(t, filepath.Join(folder, fmt.Sprintf("%d.yaml", i)), "")
	}
	if l := names(t.Context(), folder); !l.Cut || len(l.Entries) != MostListed {
		t.Errorf("%d are listed, and Cut is %v", len(l.Entries), l.Cut)
	}
	if l := names(t.Context(), filepath.Join(folder, "0.yaml")); l.Err == nil {
		t.Error("a file was listed as a folder")
	}
}

func TestEveryBuiltInCellHasAWholeCard(t *testing.T) {
	stock, err := takeStock(nil)
	if err != nil || len(stock.Cells) == 0 || len(stock.Scenes) != len(content.BuiltInScenes()) {
		t.Fatalf("%d cells and %d scenes: %v", len(stock.Cells), len(stock.Scenes), err)
	}
	for _, c := range stock.Cells {
		if !c.HasShowcase || c.Blurb == "" || len(c.Tips) == 0 || c.Thumbnail.File == nil {
			t.Fatalf("%s lacks a showcase, a blurb, tips or a thumbnail", c.ID)
		}
		if _, err := c.Thumbnail.File.Size(); err != nil {
			t.Error(err)
		}
	}
}

func TestAShowcaseIsAFileBesideItsPackAndNeverAnotherCells(t *testing.T) {
	t.Chdir(t.TempDir())
	testfile.Write(t, "roof.yaml", "title: Roofs\ncell: heist\nduration: 1s\n")
	testfile.Write(t, "pack.yaml", "cells:\n  heist: {like: stealth, showcase: roof.yaml}\n  noir: {like: stealth}\n  lost: {like: stealth, showcase: gone.yaml}\n")
	stock, err := takeStock([]string{"pack.yaml"})
	if err == nil || !strings.Contains(err.Error(), "pack.yaml:4:") {
		t.Errorf("a missing showcase gives %v", err)
	}
	own := stock.Cells[len(stock.Cells)-3:]
	if !own[0].HasShowcase || own[0].Scenes[0].Title != "Roofs" || len(own[1].Scenes)+len(own[2].Scenes) > 0 {
		t.Errorf("their scenes are %v, %v and %v", own[0].Scenes, own[1].Scenes, own[2].Scenes)
	}
}

func TestTheManualsCell(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/front-end.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```yaml")
	example, _, _ = strings.Cut(example, "```")
	t.Chdir(t.TempDir())
	testfile.Write(t, "pack.yaml", example)
	testfile.Write(t, "rooftops.yaml", "cell: heist\nduration: 1s\n")
	stock, err := takeStock([]string{"pack.yaml"})
	if c := stock.Cell("Heist"); err != nil || c == nil || len(c.Tips) != 1 || c.Thumbnail.File.Name != "heist.jpg" {
		t.Errorf("the cell is %+v: %v", c, err)
	}
}
