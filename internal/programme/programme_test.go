package programme

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/content"
)

func TestTheGamesOwnAreWholeAndTheirScenesAreOfTheirCells(t *testing.T) {
	src := content.BuiltIn()
	p := Load(src)
	if err := src.Err(); err != nil {
		t.Fatal(err)
	}
	course, minutes := p.Curricula.Get("basic-training"), 0
	var venues []Venue
	for _, l := range course.Lessons {
		minutes, venues = minutes+l.Minutes, append(venues, l.Venue)
	}
	if minutes != 90 || !slices.Equal(course.Cells, []string{"tactical", "stealth", "tactics", "arpg", "rts"}) {
		t.Errorf("the curriculum is %d minutes of %v", minutes, course.Cells)
	}
	want := "tactical.anniversary tactical.horde stealth.co-op stealth.one-shot-target tactics.lost-patrols tactics.bounty-hunt arpg.boss-rush rts.commanders rts.empire arcade.survival"
	if got := strings.Join(p.Modes.IDs, " "); got != want {
		t.Errorf("the modes are %s", got)
	}
	for _, id := range p.Modes.IDs {
		if venues = append(venues, p.Modes.Get(id).Venue); !strings.HasPrefix(id, p.Modes.Get(id).Cell+".") {
			t.Errorf("%s is played in %s", id, p.Modes.Get(id).Cell)
		}
	}
	for _, v := range venues {
		if v.Scene != "" && content.CellOf(v.File) != v.Cell {
			t.Errorf("%s is not a scene of %s", v.Scene, v.Cell)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const four = "{cell: tactical, title: a, minutes: 20}, {cell: stealth, title: a, minutes: 20}, {cell: tactics, title: a, minutes: 20}, {cell: arpg, title: a, minutes: 20}"
	course := func(more string) string { return "curricula: {c: {lessons: [" + four + more + "]}}" }
	mode := func(fields string) string { return "modes: {m: {cell: rts, summary: s, rules: [r], " + fields + "}}" }
	dir := t.TempDir()
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	write("mine.yaml", "extends: rts")
	write("loop.yaml", "extends: loop.yaml")
	for pack, want := range map[string][]string{
		course(", {cell: rts, title: a, minutes: 10, scene: mine.yaml}"):                    {},
		"curricula: {c: {cells: arcade, lessons: [{cell: arcade, title: a, minutes: 90}]}}": {},
		course(""): {"total 80 minutes, and a curriculum has 90; add 10", "no lesson in rts"},
		course(", {cell: rts, title: a, minutes: 11}"):              {"total 91 minutes, and a curriculum has 90; take out 1"},
		course(", {cell: arcade, title: a, minutes: 10}"):           {"arcade is not a training cell", "no lesson in rts"},
		course(", {cell: rts, title: a, minutes: 10, scene: arpg}"): {"arpg is a scene of the cell arpg, and this is played in rts"},
		course(", {cell: rts, title: a}"):                           {"minutes"},
		mode("scene: rts"):                                          {},
		mode("scene: rst"):                                          {"no such built-in scene"},
		mode("scene: loop.yaml"):                                    {"cannot be read as a scene"},
		mode("players: 2"):                                          {"a solo mode has one player, not 2"},
		mode("match: coop"):                                         {"needs room for two"},
		mode("match: pvp, players: [1, 4]"):                         {"needs two players at the least"},
		mode("match: pvp, players: [8, 2]"):                         {"the fewest first"},
		"modes: {arpg.boss-rush: {rules: []}}":                      {"at least one rule"},
	} {
		src := content.OpenPacks(write("pack.yaml", pack))
		Load(src)
		var got []string
		if err := src.Err(); err != nil {
			got = strings.Split(err.Error(), "\n")
		}
		if len(got) != len(want) || slices.ContainsFunc(want, func(w string) bool { return !strings.Contains(strings.Join(got, "\n"), w) }) {
			t.Errorf("%s\ngives %q, want %q", pack, got, want)
		}
	}
}
