package report

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/mixing"
	"github.com/v4preview/v4preview/internal/testfile"
	"github.com/v4preview/v4preview/internal/testtone"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestPaths(t *testing.T) {
	s := series{0, 0, 2, 2, 2, 8, 0.001, 99}
	want(t, "standing", s.area(bottom, 8), "M0 100V100h2V75h3V0h1V99h1V0h1V100Z")
	want(t, "hanging", s.area(top, 8), "M0 0V0h2V25h3V100h1V1h1V100h1V0Z")
	want(t, "line", series{4, 4, 2}.line(bottom, 8), "M0 50h2V75h1")
	want(t, "strokes", series{0, 1, 0, 1}.strokes(), "M1.5 0V100M3.5 0V100")
}

func TestEachTimeIsInItsOwnColumn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := newAxis(units.Time(rapid.Int64Range(0, int64(7200*units.Second)).Draw(t, "length")), failingColumns)
		at := units.Time(rapid.Int64Range(0, int64(a.Length-1)).Draw(t, "at"))
		if i := a.column(at); at < a.start(i) || at >= a.start(i+1) || a.start(a.Columns) != a.Length || a.Columns > failingColumns {
			t.Fatalf("%d is in column %d of %+v, which is from %d to %d", at, i, a, a.start(i), a.start(i+1))
		}
	})
}

func TestThinningKeepsAPeak(t *testing.T) {
	// One period at -6 dB, in ten minutes. Its column has 100, so their RMS is 20 dB less.
	a, levels := newAxis(600*units.Second, failingColumns), make(mixing.Levels, 60_000)
	levels[45_050][mixing.Master] = mixing.Energy{Peak: 0.5, Power: 0.25}
	l, _ := a.level(levels, mixing.Master)
	want(t, "master", l, lane{
		Kind: "master", Name: "master", Note: "peak −6 dB", Pale: "M0 100V100h450V10h1V100h149V100Z", Solid: "M0 100V100h450V43h1V100h149V100Z",
	})
}

func TestTheRulerAndThePins(t *testing.T) {
	a := newAxis(20*units.Second, failingColumns)
	want(t, "ruler", a.ruler()[8:], []label{{Text: "0:16", Left: 80}, {Text: "0:18", Left: 90}})
	var cards []card
	for _, ms := range []units.Time{5000, 5100, 5200, 5300, 6000, 99_000} {
		cards = append(cards, card{Finding: &finding.Finding{At: ms * units.Millisecond, From: units.Second, To: 6 * units.Second}, Lasts: ms == 5000})
	}
	var got []string
	for _, p := range a.pins(cards) {
		got = append(got, fmt.Sprint(p.Left, p.Row, p.From, p.Width))
	}
	want(t, "pins", got, []string{"25 1 5 25", "25.5 2 0 0", "26 3 0 0", "26.5 0 0 0", "30 1 0 0", "100 1 0 0"})
}

// busy has a voice from 1s to 2s, which ducks the ambience at once; and at 3s it asks for more than three budgets allow.
const busy = `
cell: stealth
duration: 4s
settings: {voices: 1, quality: tiny}
tiers: {tiny: {particles: 1000, systems: 40, scale: 1}}
sounds:
  my.line: {file: tone.wav, bus: voice}
  my.beep: {file: tone.wav, bus: ui}
ducks: {my.duck: {bus: ambience, under: voice, gain: -9dB, attack: 0s, hold: 0s, release: 0s}}
cues:
  my.big: {bucket: medium, life: 0.5s, emitters: {a: {count: 600}}}
  my.small: {bucket: hero, life: 0.5s, emitters: {a: {count: 1}}}
script:
  - {at: 1s, do: sound, id: my.line}
  - {at: 2s, do: mark, name: halfway}
  - {at: 3s, do: sound, id: my.beep}
  - {at: 3s, do: sound, id: my.beep}
  - {at: 3s, do: cue, id: my.big, pos: [4, 4]}
  - {at: 3s, do: cue, id: my.big, pos: [4, 4]}
`

// loadScene writes a scene beside busy.yaml and its tone.
func loadScene(t *testing.T, text string) *presentation.Scene {
	t.Helper()
	folder := t.TempDir()
	testfile.Write(t, filepath.Join(folder, "busy.yaml"), busy+strings.Repeat("  - {at: 3s, do: cue, id: my.small, pos: [4, 4]}\n", 34))
	testfile.Write(t, filepath.Join(folder, "scene.yaml"), text)
	if err := testtone.Write(filepath.Join(folder, "tone.wav"), 440, units.Second); err != nil {
		t.Fatal(err)
	}
	scene, err := presentation.Load(filepath.Join(folder, "scene.yaml"), presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func chartOf(t *testing.T, text string, findings ...finding.Finding) (*chart, func(name string) lane) {
	t.Helper()
	scene := loadScene(t, text)
	seen, err := watch(t.Context(), scene, 8)
	if err != nil {
		t.Fatal(err)
	}
	c := seen.chart(scene.Levels(), findings)
	return c, func(name string) lane {
		all := slices.Concat(c.Mix.Lanes, c.Budgets.Lanes)
		i := slices.IndexFunc(all, func(l lane) bool { return l.Name == name })
		if i < 0 {
			t.Fatalf("there is no lane %s in %+v", name, all)
		}
		return all[i]
	}
}

func refusalsOf(c *chart) (all []string) {
	for _, r := range c.Refusals {
		all = append(all, fmt.Sprintf("%v %s %s x%d", r.Time, r.ID, r.Result, r.Count))
	}
	return all
}

func TestAScenesPlots(t *testing.T) {
	c, named := chartOf(t, "extends: busy.yaml",
		finding.Finding{Result: finding.Failed, Owner: finding.Owner{Kind: "duck", ID: "my.duck"}}, finding.Finding{At: 2 * units.Second})
	want(t, "duck", named("my.duck"), lane{Kind: "duck", Name: "my.duck", Note: "−9 dB", Solid: "M0 0V0h2V100h3V0h3V0Z", Blamed: true})
	want(t, "particles", named("particles"), lane{
		Kind: "budget", Name: "particles", Note: "peak 632 of 900", Fullness: 70.22, Solid: "M0 100V100h6V36h1V100h1V100Z", Limit: "M0 10h8", Cuts: "M6.5 0V100",
	})
	want(t, "a load far under its limit", named("medium bucket"), lane{
		Kind: "budget", Name: "medium bucket", Note: "peak 1 of 96", Fullness: 1.04, Solid: "M0 100V100h6V50h1V100h1V100Z",
	})
	for name, state := range map[string]string{"hero bucket": "peak 32 of 32 M6.5 0V100", "systems": "peak 33 of 40 ", "voices": "peak 1 of 1 M6.5 0V100"} {
		want(t, name, named(name).Note+" "+named(name).Cuts, state)
	}
	want(t, "unused", c.Budgets.Idle, []string{"background bucket"})
	want(t, "silent", c.Mix.Idle, []string{"dialogue", "sfx", "foley", "radio"})
	want(t, "marks", c.Marks, []label{{"halfway", 50, 50}})
	want(t, "checks that passed", c.Held, "M4.5 0V100")
	want(t, "refusals", refusalsOf(c), []string{"3s my.big budget_exceeded x1", "3s my.small budget_exceeded x2", "3s my.beep silenced x1"})
}

func TestAnEditPlotsItsClips(t *testing.T) {
	c, named := chartOf(t, "clips: [{id: late, scene: busy.yaml, from: 2.5s, for: 2s, speed: 0.5}, {id: early, scene: busy.yaml, for: 2s}]")
	want(t, "marks", c.Marks, []label{{"late", 0, 50}, {"early", 50, 50}})
	want(t, "duck", named("my.duck").Solid, "M0 0V0h6V100h2V0Z")
	want(t, "bucket", named("hero bucket").Solid, "M0 100V100h2V10h2V100h4V100Z")
	want(t, "refusals", refusalsOf(c), []string{"1s my.big budget_exceeded x1", "1s my.small budget_exceeded x2", "1s my.beep silenced x1"})
}

func TestAnInterruptEndsTheRun(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := watch(ctx, loadScene(t, "extends: busy.yaml"), 8); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
