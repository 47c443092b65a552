package presentation

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

// eachShowcase runs a test on the scene named after each built-in cell.
func eachShowcase(t *testing.T, test func(t *testing.T, s *Scene)) {
	if testing.Short() {
		t.Skip("plays every showcase through")
	}
	for _, cell := range showcase(t).Cells.IDs {
		t.Run(cell, func(t *testing.T) {
			t.Parallel()
			test(t, open(t, cell))
		})
	}
}

func TestEveryBuiltInSceneMeetsItsExpectations(t *testing.T) {
	if testing.Short() {
		t.Skip("plays every scene through")
	}
	for _, name := range content.BuiltInScenes() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			holds(t, open(t, name))
		})
	}
}

func TestInEachShowcaseTheWorldChangesAllThatTheHUDShows(t *testing.T) {
	eachShowcase(t, func(t *testing.T, s *Scene) {
		if length := s.Outline().Length; length < 40*Second || length > 60*Second || s.Controls == nil {
			t.Errorf("it lasts %v, with the controls %q", length, s.Cell.Controls)
		}
		open(t, "hud-states-"+s.CellID)
		still := map[string]bool{}
		for _, w := range s.HUD.Widgets {
			for _, binding := range w.Bindings {
				still["hud."+binding+"."] = true
			}
		}
		first, readings := map[string]trace.Value{}, hud.Readings()
		for m := range s.moments() {
			if len(m.pins) > 0 {
				t.Fatalf("%s is pinned", m.pins[0].Binding)
			}
			for _, r := range readings {
				if now := r.Read(&m.hud); m.world.Tick == 0 {
					first[r.Name] = now
				} else if now != first[r.Name] {
					maps.DeleteFunc(still, func(binding string, _ bool) bool { return strings.HasPrefix(r.Name+".", binding) })
				}
			}
		}
		if len(still) > 0 {
			t.Errorf("nothing changes %v", slices.Sorted(maps.Keys(still)))
		}
	})
}

func TestNoShowcasePutsItsCameraInAWall(t *testing.T) {
	eachShowcase(t, func(t *testing.T, s *Scene) {
		for m := range s.moments() {
			at := m.operator.Camera().Pos
			for _, d := range []geom.Vec{{X: 0.04}, {Y: 0.04}, {Z: 0.04}} {
				if !m.world.Clear(at.Sub(d).World(), at.Add(d).World()) {
					t.Fatalf("at tick %d the camera is inside something, at %v", m.world.Tick, at)
				}
			}
		}
	})
}

func TestEachShowcaseIsTheSameSoughtAsPlayed(t *testing.T) {
	eachShowcase(t, func(t *testing.T, s *Scene) {
		sought := NewShow(s)
		sought.Seek(units.Never)
		for m := range s.moments() {
			if m.world.Tick%311 != 0 {
				continue
			}
			sought.Seek(m.time())
			got, played := sought.Frame(), Frame{m, m, m.time()}
			if got.now.world.Hash() != m.world.Hash() || got.now.operator.Camera() != m.operator.Camera() || !maps.Equal(valuesOf(played), valuesOf(got)) {
				t.Fatalf("tick %d differs: %s", m.world.Tick, cmp.Diff(valuesOf(played), valuesOf(got)))
			}
		}
	})
}
