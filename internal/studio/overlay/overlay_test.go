package overlay_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/units"
)

// Mara shoots behind the guard's back at 1 s, as the world slows to a quarter.
const ambush = `cell: tactics
duration: 4s
weapons: {pistol: {noise: 9}}
stage: {ambient: 0.4}
actors:
  - {id: mara, pos: [10, 10], player: true}
  - {id: g, kind: guard, pos: [13, 10], passive: true}
  - {id: h, kind: operative, pos: [9, 11]}
script:
  - {at: 0s, do: equip, actor: mara, id: pistol}
  - {at: 0s, do: move, actor: h, to: [9, 14], stance: crouch}
  - {at: 1s, do: fire, actor: mara, pos: [5, 10], shots: 1}
  - {when: fired, do: slowmo, to: 0.25, hold: 3s}
`

func open(t *testing.T, files ...string) *drive.Driver {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	dir, name := t.TempDir(), ""
	for i, text := range files {
		name = filepath.Join(dir, string(rune('a'+i))+".yaml")
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return drive.Start(t, studio.Options{Name: name})
}

func TestKeysSwitchTheOverlays(t *testing.T) {
	d := open(t, ambush)
	for key, words := range map[string]string{"1": "g 0.400 dim", "3": "g calm 0%", "4": "h move 3.0 m"} {
		d.Press(key)
		d.See(words)
		if d.Press(key); d.Says(words) {
			t.Errorf("%s is still on", key)
		}
	}
	d.Shell.Prefs.Panels.Inspector, d.Shell.Prefs.Panels.Tab = true, "World"
	d.Click("Sight")
	d.See("g calm 0%")
	d.Click("Effect budgets")
	if d.Frame(nil); !d.Shell.Easel.Pictures()[0].Budget {
		t.Error("the budgets are not shown")
	}
}

func TestANoiseLastsASecondOfShowTime(t *testing.T) {
	d := open(t, ambush)
	d.Press("2")
	var fired units.Time
	for _, e := range d.Session().Survey.Entries {
		if e.Event == "fired" {
			fired = e.Time
		}
	}
	for _, after := range []units.Time{1100, 800, -100, 0} {
		d.Session().Deck.Seek(fired + after*units.Millisecond)
		d.Settle()
		if shown := after >= 0 && after < 1000; d.Says("shot 9.0 m") != shown || d.Says("g heard shot") != shown {
			t.Errorf("%d ms after the shot, the screen says:\n%s", after, d.Text())
		}
	}
}

func TestAClipIsOverlaidWithItsOwnWorld(t *testing.T) {
	d := open(t, ambush, "clips: [{scene: a.yaml, from: 0s, to: 1s}]")
	d.Press("1")
	d.See("mara 0.400 dim")
}

func TestTheHUDMakesWayUnlessItIsKept(t *testing.T) {
	d := open(t, ambush)
	d.Shell.Prefs.Panels.Inspector, d.Shell.Prefs.Panels.Tab = true, "World"
	for _, step := range []struct {
		click  string
		hidden bool
	}{{"Lux", true}, {"Lux", false}, {"Paths", true}, {"Keep the HUD under overlays", false}} {
		if d.Click(step.click); d.Shell.Easel.Pictures()[0].HideHUD != step.hidden {
			t.Errorf("after %s, want the HUD hidden: %t", step.click, step.hidden)
		}
	}
}
