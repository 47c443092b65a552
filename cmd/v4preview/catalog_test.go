package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/catalog"
	"github.com/v4preview/v4preview/internal/testtone"
)

// launch runs catalog --launch over packs written in a folder, and returns what is held of each floor.
func launch(t *testing.T, dir string, packs ...string) (held map[string]int, exit status) {
	t.Helper()
	args := []string{"catalog", "--launch", "--json"}
	for i, text := range packs {
		name := filepath.Join(dir, fmt.Sprintf("pack%d.yaml", i))
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, "--content", name)
	}
	var out, errs bytes.Buffer
	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	exit = complain(&errs, root.Execute())
	var l catalog.Launch
	if err := json.Unmarshal(out.Bytes(), &l); err != nil {
		t.Fatal(err, &errs)
	}
	held = map[string]int{}
	for _, f := range l.Floors {
		held[f.ID] = f.Held
	}
	return held, exit
}

func TestAFullPackMeetsTheFloorsAndPaddingDoesNot(t *testing.T) {
	dir, made := t.TempDir(), 0
	file := func() string {
		made++
		name := fmt.Sprintf("%d.wav", made)
		if err := testtone.Write(filepath.Join(dir, name), float64(made), 4); err != nil {
			t.Fatal(err)
		}
		return name
	}
	var pack strings.Builder
	entries := func(count int, line func(i int) string) {
		for i := range count {
			pack.WriteString("  " + line(i) + "\n")
		}
	}
	pack.WriteString("sounds:\n")
	entries(110, func(i int) string {
		return fmt.Sprintf("gun%d: {category: weapon, patch: {length: 1s, layers: [{wave: saw, pitch: %d}]}}", i, 100+i)
	})
	entries(12, func(i int) string { return fmt.Sprintf("air%d: {file: %s, bus: ambience, loop: true}", i, file()) })
	entries(12, func(i int) string { return fmt.Sprintf("motor%d: {file: %s, loop: true}", i, file()) })
	pack.WriteString("barks:\n")
	entries(40*120, func(i int) string { return fmt.Sprintf("op%d.line%d: {file: %s}", i/120, i%120, file()) })
	pack.WriteString("music:\n")
	entries(6, func(i int) string { return fmt.Sprintf("theme%d: {layers: {bed: {file: %s}}}", i, file()) })
	pack.WriteString("vehicles:\n")
	entries(12, func(i int) string { return fmt.Sprintf("car%d: {top: 9, layers: [{sound: motor%d}]}", i, i) })

	want, _ := launch(t, dir)
	for id, added := range map[string]int{"weapon_foley": 110, "operators": 40, "patches": 4940, "music_stacks": 6, "ambiences": 12, "vehicles": 12} {
		want[id] += added
	}
	if got, exit := launch(t, dir, pack.String()); exit != success || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the full pack gives %v and holds %v, want %v", exit, got, want)
	}

	if err := testtone.Write(filepath.Join(dir, "twin.wav"), 1, 4); err != nil {
		t.Fatal(err)
	}
	const padding = `
sounds:
  copy: {like: gun0, gain: -3dB}
  longer: {like: gun0, patch: {length: 2s}}
  pasted: {category: weapon, patch: {length: 1s, layers: [{pitch: 100.0, wave: saw}]}}
  again: {file: 1.wav, bus: ambience, loop: true}
  renamed: {file: twin.wav, bus: ambience, loop: true}
barks:
  op0.unspoken: {text: Nobody recorded this.}
  op39.line119: {like: op39.line0, file: 25.wav}
music: {cover: {like: theme0, bpm: 60}}
vehicles: {faster: {like: car0, top: 20}}
`
	want["operators"]--
	want["patches"]--
	if got, exit := launch(t, dir, pack.String(), padding); exit != checkFailed || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("with a bark lost and padding added, it gives %v and holds %v, want %v", exit, got, want)
	}
}
