// Package hudtest runs small scenes into a view-model, for tests.
package hudtest

import (
	_ "embed" // for the scene
	"os"
	"path/filepath"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/units"
)

// Skirmish is a scene in which every binding has a value by 4 s.
//
//go:embed skirmish.yaml
var Skirmish string

// Bindings returns what each built-in HUD must show.
func Bindings() map[string][]string {
	return map[string][]string{
		"tactical": {"health", "ammo", "minimap", "killfeed"},
		"stealth":  {"light_gauge", "suspicion", "disguise", "objective"},
		"tactics":  {"party", "command_queue", "showdown"},
		"arpg":     {"health", "stamina", "will", "posture", "charms", "lock_on"},
		"rts":      {"resources", "build_menu", "minimap", "groups"},
		"arcade":   {"score", "lives", "weapon", "boss_health"},
	}
}

// Source reads the text of a scene file.
func Source(t testing.TB, scene string) *content.Source {
	t.Helper()
	name := filepath.Join(t.TempDir(), "scene.yaml")
	if err := os.WriteFile(name, []byte(scene), 0o600); err != nil {
		t.Fatal(err)
	}
	src, err := content.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return src
}

// Run is a world and its view-model, with show time the same as world time.
type Run struct {
	World     *engine.World
	Model     hud.Model
	Layouts   hud.Layouts
	Subtitles []hud.Subtitle // given to every update
}

// Start loads the text of a scene file.
func Start(t testing.TB, scene string) *Run {
	t.Helper()
	src := Source(t, scene)
	compiled, layouts := engine.Compile(src, nil), hud.Load(src)
	if err := src.Err(); err != nil {
		t.Fatal(err)
	}
	return &Run{World: engine.NewWorld(compiled), Layouts: layouts}
}

// Again returns a new run of the same loaded scene, whose models can be compared with this one's.
func (r *Run) Again() *Run { return &Run{World: engine.NewWorld(r.World.Scene), Layouts: r.Layouts} }

// Now returns the time of the last tick run.
func (r *Run) Now() units.Time { return r.World.Tick.Time() }

// To runs up to and including the tick at a time.
func (r *Run) To(seconds float64) *hud.Model {
	for r.World.Tick < units.FromSeconds(seconds).Ticks() {
		r.World.Step()
		r.Model.Update(r.World, r.Now(), r.Subtitles)
	}
	return &r.Model
}
