package separation

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
	"github.com/v4preview/v4preview/presentation"
)

func TestMain(m *testing.M) { gputest.Main(m) }

// The backdrop stands in for the world, whose shaders would take most of the time. The map shows from 0.5 s.
const scene = `cell: rts
duration: 1s
actors: [{id: keep, kind: keep, pos: [14, 15], player: true}, {id: foe, kind: hive, pos: [21, 15]}]
cells: {rts: {hud: map}}
huds:
  map:
    theme: console
    backdrop: {file: plain.png}
    widgets:
      minimap: {widget: map_console, style: {STYLE}, when: {bind: resources, above: 5000}}
script:
  - {at: 0.5s, do: hud, pin: {resources: 6000}}
`

func examine(t *testing.T, style, more string, settings ...string) (failed, all []finding.Finding) {
	t.Helper()
	gputest.Need(t)
	folder := t.TempDir()
	var plain bytes.Buffer
	name := filepath.Join(folder, "s.yaml")
	if err := errors.Join(
		png.Encode(&plain, image.NewGray(image.Rect(0, 0, 16, 9))), os.WriteFile(filepath.Join(folder, "plain.png"), plain.Bytes(), 0o600),
		os.WriteFile(name, []byte(strings.Replace(scene, "STYLE", style, 1)+more), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	s, err := presentation.Load(name, presentation.Options{Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	account, err := Audit{}.Examine(t.Context(), &suite.Subject{Scene: s, Size: image.Pt(256, 144), Camera: new(darkroom.Room).Camera(s)})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range account.Findings {
		if f.Result != finding.Passed {
			failed = append(failed, f)
		}
	}
	return failed, account.Findings
}

const redAgainstGreen = `ally: "#30a030", danger: "#e03020"`

func TestRedAgainstGreenOnAMinimapFails(t *testing.T) {
	failed, _ := examine(t, redAgainstGreen, "")
	if len(failed) != 1 {
		t.Fatalf("%d failures: %v", len(failed), failed)
	}
	f := failed[0]
	for _, want := range []string{"widget minimap", "friend #30a030", "enemy #e03020", "deuteranopia", "the limit is 20"} {
		if !strings.Contains(f.Message, want) {
			t.Errorf("%q lacks %q", f.Message, want)
		}
	}
	if f.Check != "palette.scene" || f.Owner.Source.Line != 10 || f.At < units.Second/2 || f.Figure.Measured > 5 || f.Region.Empty() || len(f.Pictures) != 2 {
		t.Errorf("%s at %v, line %d, %v apart, in %v of %d pictures", f.Check, f.At, f.Owner.Source.Line, f.Figure.Measured, f.Region, len(f.Pictures))
	}
}

func TestBlueAgainstRedPassesInEveryPalette(t *testing.T) {
	if failed, all := examine(t, "", ""); len(failed) > 0 || len(all) != 5 {
		t.Errorf("%d findings, of which these failed: %v", len(all), failed)
	}
}

func TestAChosenPaletteMendsTheSceneAndIsItselfChecked(t *testing.T) {
	failed, _ := examine(t, redAgainstGreen, `palettes: {tritanopia: {bright: {ally: "#2080ff", danger: "#00a090"}}}`, "palette=deuteranopia")
	if len(failed) != 1 || failed[0].Check != "palette.tritanopia" {
		t.Errorf("these failed: %v", failed)
	}
}

func TestTheRedsAndGreensThatPeoplePickAllFail(t *testing.T) {
	p := pair{{name{meaning: "enemy"}, []units.Time{0}}, {name{meaning: "friend"}, []units.Time{0}}}
	for colours, fails := range map[[2]string]bool{
		{"#e02020", "#20c020"}: true, {"#f44336", "#4caf50"}: true, {"#ff4040", "#40ff40"}: true, {"#c0392b", "#2ecc71"}: true,
		{"#cc0000", "#00ff00"}: true, {"#ff0000", "#90ee90"}: true, {"#b22222", "#32cd32"}: true, {"#ff3b30", "#5cf0a8"}: true,
		{"#ff3b30", "#2f8fff"}: false, {"#ff3b30", "#ffffff"}: false, {"#400000", "#00ff00"}: false,
	} {
		lights := map[name]vision.Light{}
		for i, text := range colours {
			var c units.Color
			if err := c.UnmarshalText([]byte(text)); err != nil {
				t.Fatal(err)
			}
			lights[p[i].name] = vision.Of(c)
		}
		if f := judge([]pair{p}, lights, trialsFor(ownColours)[0])[0].finding(); (f.Result == finding.Failed) != fails {
			t.Errorf("%v: %s", f.Result, f.Message)
		}
	}
}

func TestOnlyAnEnemyHasTheHigherLimit(t *testing.T) {
	for meanings, want := range map[[2]string]finding.Result{{"friend", "enemy"}: finding.Failed, {"calm", "alert"}: finding.Passed} {
		p := pair{{name{meaning: meanings[0]}, []units.Time{0}}, {name{meaning: meanings[1]}, []units.Time{units.Second}}}
		f := judge([]pair{p}, map[name]vision.Light{p[0].name: {0, 1, 0}, p[1].name: {1, 0, 0}}, trialsFor(ownColours)[0])[0].finding()
		if f.Result != want || f.At != units.Second || !strings.Contains(f.Message, "and at") {
			t.Errorf("%v: %s", f.Result, f.Message)
		}
	}
}
