package content

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type entry struct {
	Entry
	A    int            `key:"a,required" help:"The first."`
	B    int            `key:"b"`
	Deep map[string]int `key:"deep"`
	List []int          `key:"list"`
}

// write fills a new working directory with files, given as names and texts by turns.
func write(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// open reads s.yaml, and returns its charms and the errors that are not about the built-in ones.
func open(packs ...string) (*Source, Table[entry], string) {
	s, err := Open("s.yaml", packs...)
	if err != nil {
		return nil, Table[entry]{}, filepath.ToSlash(err.Error())
	}
	charms := Section[entry](s, "charms")
	var lines []string
	for line := range strings.Lines(fmt.Sprint(s.Err())) {
		if !strings.HasPrefix(line, "builtin/") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return s, charms, strings.Join(lines, "\n")
}

func TestLaterFilesChangeOnlyWhatTheyGive(t *testing.T) {
	write(t,
		"lib/base.yaml", "content: [first.yaml]\ncharms: {x: {deep: {base: 2, pack: 2, scene: 2, flag: 2}}}",
		"lib/first.yaml", "charms: {x: {a: 1, b: 1, list: [1, 1], deep: {first: 1, base: 1}}}",
		"pack.yaml", "charms: {x: {list: [3], deep: {pack: 3, scene: 3, flag: 3}}, y: {like: x, b: 9}}",
		"s.yaml", "extends: lib/base.yaml\ncontent: pack.yaml\ncharms: {x: {deep: {scene: 4, flag: 4}}}",
		"flag.yaml", "charms: {x: {A: 5, deep: {flag: 5}}}")
	_, charms, errs := open("flag.yaml")
	for id, want := range map[string]string{"x": "x 5 1 [3]", "y": "y 5 9 [3]"} {
		e := charms.Get(id)
		if got := fmt.Sprintln(e.ID, e.A, e.B, e.List, e.Deep); got != want+" map[base:2 first:1 flag:5 pack:3 scene:4]\n" || errs != "" {
			t.Errorf("got %s%s", got, errs)
		}
	}
}

func TestExtendsMergesMapsAndAppendsScriptAndExpect(t *testing.T) {
	write(t,
		"base.yaml", "{title: base, stage: {ambient: 1, map: m}, actors: [a, b], script: [1, 2], expect: [1]}",
		"s.yaml", "{extends: base.yaml, stage: {ambient: 2}, actors: [c], Script: [3], expect: }")
	s, _, _ := open()
	n := s.Scene
	got := fmt.Sprintln(n.Get("title").Text, n.Get("stage").Get("ambient").Text, n.Get("stage").Get("map").Text,
		len(n.Get("actors").Items), len(n.Get("script").Items), n.Get("script").Items[2].Pos, len(n.Get("expect").Items))
	if want := "base 2 m 1 3 s.yaml:1:65 1\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAScenesChangesStayItsOwn(t *testing.T) {
	write(t, "s.yaml", "charms: {mend: {a: 1}, mine: {a: 2}}")
	_, own, _ := open()
	plain := Section[entry](BuiltIn(), "charms")
	if own.Get("mend").A != 1 || plain.Get("mend").A != 0 || len(plain.IDs) != len(own.IDs)-1 {
		t.Errorf("the built-in charms are now %v", plain.IDs)
	}
}

func TestASceneIsAFileElseABuiltIn(t *testing.T) {
	write(t, "s.yaml", "extends: Stealth", "pack.yaml", "format: 1\nsounds: {}")
	if s, _, errs := open(); errs != "" || !s.Scene.Get("cell").Pos.File.BuiltIn() {
		t.Errorf("extending a built-in: %s", errs)
	}
	if _, err := Open("stelth"); fmt.Sprint(err) != `stelth: no such file or built-in scene; did you mean "stealth"?` {
		t.Errorf("a misspelt name: %v", err)
	}
	if !IsPack("pack.yaml") || IsPack("s.yaml") {
		t.Error("IsPack confuses packs and scenes")
	}
	write(t, "stealth", "title: mine")
	if s, err := Open("stealth"); err != nil || s.Scene.Get("title").Text != "mine" {
		t.Errorf("a file with a built-in's name: %v", err)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ scene, other, want string }{
		{"extends: o.yaml", "extends: ./s.yaml", `o.yaml:1:10: these files lead back to each other: s.yaml -> o.yaml -> s.yaml`},
		{"content: [o.yaml]", "content: [o.yaml]", `o.yaml:1:11: these files lead back to each other: s.yaml -> o.yaml -> o.yaml`},
		{"extends: stelth", "", `s.yaml:1:10: extends: no file stelth, and no such built-in scene; did you mean "stealth"?`},
		{"content: [.]", "", `s.yaml:1:11: cannot read .: it is a folder, not a file`},
		{"content: [o.yaml]", "sound: {}", `o.yaml:1:1: a pack has no section "sound"; did you mean "sounds"?`},
		{"content: [o.yaml]", "format: 2\nnovel: {}", `o.yaml:1:9: format 2 is not one that this version reads; it reads format 1, so a later one needs a newer v4preview`},
		{"format: one", "", `s.yaml:1:9: format: "one" is not a number`},
		{"just some words", "", `s.yaml:1:1: this is not a scene or a pack; it should hold fields such as "cell: stealth"`},
		{"charms: [{id: x}]", "", `s.yaml:1:9: charms must hold entries by id, like "my-id: {...}", with no dashes before them`},
		{"charms: {'': {a: 1}}", "", `s.yaml:1:10: an entry of charms needs an id before its colon`},
		{"charms: {x: {like: y}, y: {like: x}, z: {like: x}}", "", `s.yaml:1:20: like leads in a circle: y -> x -> y` + "\n" +
			`s.yaml:1:34: like leads in a circle: x -> y -> x`},
		{"charms: {abc: {a: 1}, y: {like: abd, b: x}}", "", `s.yaml:1:33: unknown charm "abd"; did you mean "abc"?` + "\n" +
			`s.yaml:1:41: b: "x" is not a number`},
		{"charms: {x: {a: 1, c: 2}, y: {like: x}}", "", `s.yaml:1:20: charm "x" has no field "c"; choose from a, b, deep, list`},
	} {
		write(t, "s.yaml", c.scene, "o.yaml", c.other)
		if _, _, got := open(); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.scene, got, c.want)
		}
	}
}

func BenchmarkParseBuiltIn(b *testing.B) {
	for b.Loop() {
		parseBuiltIn()
	}
}
