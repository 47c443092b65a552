// Package playtest tries random steps and random input on the whole product. Both come from the engine's
// declarations, so a new verb or control is covered without a word here.
package playtest

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/stage"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
	"github.com/v4preview/v4preview/presentation"
)

// randomScene extends a built-in scene, in a file under dir, with random gameplay steps and a random take, for some seconds.
// Steps that the loader refuses at their lines are left out; any other error fails the test.
func randomScene(t *rapid.T, dir string, base *presentation.Scene, name string, seconds int) *presentation.Scene {
	lines := []string{"extends: " + name, fmt.Sprintf("duration: %d", seconds), "script:"}
	d := drawer{t, base.Scene, content.BuiltIn()}
	for range 120 {
		lines = append(lines, fmt.Sprintf("  - {at: %dt, %s}", rapid.IntRange(0, seconds*units.TicksPerSecond).Draw(t, "at"), d.step()))
	}
	steps := len(lines)
	lines = append(lines, "replay:", "  inputs: |")
	for tick := 0; tick < seconds*units.TicksPerSecond; tick += rapid.IntRange(1, 40).Draw(t, "ticks") {
		lines = append(lines, fmt.Sprintf("    %d %s", tick, d.input(base.Controls.Mode)))
	}
	for file := filepath.Join(dir, "random.yaml"); ; {
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
		scene, err := presentation.Load(file, presentation.Options{})
		if err == nil {
			return scene
		}
		faults, _ := errors.AsType[yamldoc.Errors](err)
		kept := slices.Clone(lines)
		for _, f := range faults {
			if row := f.Pos.Line - 1; f.Pos.File != nil && f.Pos.File.Name == file && row >= 3 && row < steps {
				lines[row] = ""
			}
		}
		if slices.Equal(kept, lines) {
			t.Fatal(err)
		}
	}
}

type drawer struct {
	*rapid.T
	scene *engine.Scene
	pack  *content.Source
}

func (d drawer) pick(from ...string) string { return rapid.SampledFrom(from).Draw(d.T, "choice") }

func (d drawer) step() string {
	verb := rapid.SampledFrom(engine.Verbs()).Draw(d.T, "verb")
	name, _ := verb.Verb()
	text := "do: " + name
	for _, f := range yamldoc.Fields(reflect.TypeOf(verb).Elem()) {
		if f.Required || f.Key == "actor" || rapid.IntRange(0, 2).Draw(d.T, f.Key) == 2 {
			text += ", " + f.Key + ": " + d.value(f, f.Type)
		}
	}
	return text
}

func (d drawer) value(f yamldoc.Field, t reflect.Type) string {
	lo, hi, ranged := strings.Cut(f.Range, "..")
	switch {
	case t.Kind() == reflect.Pointer:
		return d.value(f, t.Elem())
	case t.Kind() == reflect.Slice:
		return "[" + d.value(f, t.Elem()) + ", " + d.value(f, t.Elem()) + "]"
	case t == reflect.TypeFor[stage.Point]():
		near := rapid.SampledFrom(d.scene.Roles).Draw(d.T, "near").Start.Vec
		return fmt.Sprintf("[%.1f, %.1f]", near.X.Float()+float64(rapid.IntRange(-4, 4).Draw(d.T, "x")), near.Y.Float()+float64(rapid.IntRange(-1, 1).Draw(d.T, "y")))
	case f.OneOf != nil:
		return d.pick(f.OneOf...)
	case f.Ref != "":
		return fmt.Sprintf("%q", d.pick(append(d.names(d.pick(strings.Split(f.Ref, "|")...)), "nothing")...))
	case ranged:
		return d.pick(lo, hi)
	case t.Kind() == reflect.Bool:
		return d.pick("yes", "no")
	}
	return d.pick("1", "0", "3")
}

func (d drawer) names(table string) (ids []string) {
	switch table {
	case "actors":
		for _, r := range d.scene.Roles {
			ids = append(ids, r.ID)
		}
	case "lights":
		for _, l := range d.scene.Stage.Lights {
			ids = append(ids, l.ID)
		}
	case "doors":
		for _, door := range d.scene.Stage.Doors {
			ids = append(ids, door.ID)
		}
	default:
		ids = d.pack.IDs(table)
	}
	return ids
}

// input writes a line of a take, mostly in the scene's own mode.
func (d drawer) input(mode engine.Mode) string {
	var held []string
	for _, c := range rapid.SliceOfN(rapid.SampledFrom(engine.Controls()), 0, 6).Draw(d.T, "held") {
		held = append(held, c.Name)
	}
	near := rapid.SampledFrom(d.scene.Roles).Draw(d.T, "near").Start.Vec
	sin, cos := math.Sincos(float64(rapid.IntRange(0, 7).Draw(d.T, "push")) * math.Pi / 4)
	tilt := float64(rapid.SampledFrom([]int{1000, 0, 400}).Draw(d.T, "tilt"))
	return fmt.Sprintf("mode=%s move=%d,%d look=%d,%d point=%d,%d,%d hold=%s",
		d.pick(string(mode), string(mode), string(mode), "off", "eyes", "shoulder", "side", "pointer"), int(cos*tilt), int(sin*tilt),
		rapid.IntRange(-180_000, 180_000).Draw(d.T, "yaw"), rapid.IntRange(-90_000, 90_000).Draw(d.T, "pitch"),
		int(near.X)+rapid.IntRange(-9000, 9000).Draw(d.T, "x"), int(near.Y)+rapid.IntRange(-9000, 9000).Draw(d.T, "y"), near.Z, strings.Join(held, ","))
}
