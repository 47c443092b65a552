package overlay

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
	"github.com/v4preview/v4preview/presentation/cinema"
)

// hall has a wall from [10, 6] to [11, 10], a lamp 3 m before it, and a guard under the lamp who faces it.
func hall(t *testing.T, ambient float64, lamp bool) *view {
	t.Helper()
	var rows string
	for y := range 16 {
		if rows += "    .........."; y >= 6 && y < 10 {
			rows += "#.....\n"
		} else {
			rows += "......\n"
		}
	}
	file := filepath.Join(t.TempDir(), "hall.yaml")
	if err := os.WriteFile(file, fmt.Appendf(nil, `cell: tactics
duration: 1s
kinds: {guard: {sight: 8, cone: 60}}
stage:
  ambient: %g
  lights: [{id: lamp, pos: [7, 8], radius: 6, lux: 1, on: %t}]
  map: |
%s
actors: [{id: mara, pos: [1, 1], player: true}, {id: g, kind: guard, pos: [7, 8]}]
`, ambient, lamp, rows), 0o600); err != nil {
		t.Fatal(err)
	}
	scene, err := presentation.Load(file, presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	v := &view{frame: presentation.NewShow(scene).Frame(), stage: scene.Stage}
	v.now, v.next = v.frame.Worlds()
	return v
}

// holds reports whether a point is in a convex polygon, seen from above.
func holds(polygon []geom.Vec, p geom.Vec) bool {
	var left, right bool
	for i, a := range polygon {
		side := polygon[(i+1)%len(polygon)].Sub(a).Cross(p.Sub(a)).Z
		left, right = left || side > 0, right || side < 0
	}
	return left != right
}

// agree holds what is drawn at points all over the floor to the engine, but within 10 cm of where that changes.
func agree[T comparable](t *testing.T, v *view, drawn func(geom.Vec) T, truth func(units.Vec) T) {
	t.Helper()
	for i := range 50 * 50 {
		p := geom.V(0.213+float32(i%50)*0.317, 0.207+float32(i/50)*0.313, 0)
		want := truth(p.World())
		if slices.ContainsFunc([]geom.Vec{{}, {X: 0.1}, {X: -0.1}, {Y: 0.1}, {Y: -0.1}}, func(off geom.Vec) bool {
			return v.stage.Under(p.Add(off).World()).Top != 0 || truth(p.Add(off).World()) != want
		}) {
			continue
		}
		if got := drawn(p); got != want {
			t.Fatalf("at %v it shows %v, and the engine has %v", p, got, want)
		}
	}
}

func TestTheHeatMapIsTheEnginesLux(t *testing.T) {
	v := hall(t, 0.05, true)
	for _, runs := range []bool{false, true} {
		var pieces []piece
		for i := range 4 {
			p := measure(v.now, image.Pt(i%2, i/2), runs)
			for _, f := range p.facets {
				pieces = append(pieces, piece{band: f.band})
				for _, c := range f.corners {
					pieces[len(pieces)-1].corners = append(pieces[len(pieces)-1].corners, c.at)
				}
			}
			for _, c := range p.contours { // 0.05 + 1 - d/6 is 0.25 at 4.8 m, and 0.65 at 2.4 m
				for _, at := range c.points {
					if d := at.Sub(geom.V(7, 8, 0)).Length(); at.X < 10 && geom.Abs(d-4.8/float32(c.band)) > 0.03 {
						t.Fatalf("band %d begins %v m from the lamp", c.band, d)
					}
				}
			}
		}
		agree(t, v, func(p geom.Vec) int {
			if i := slices.IndexFunc(pieces, func(f piece) bool { return holds(f.corners, p) }); i >= 0 {
				return pieces[i].band
			}
			return -1
		}, func(p units.Vec) int { return bandOf(v.now.Lux(p.Raised(chest))) })
	}
}

func TestAConeIsWhereTheEngineWouldSee(t *testing.T) {
	for band, ambient := range []float64{0.1, 0.4, 1} {
		v := hall(t, ambient, false)
		c := coneOf(v, 1)
		if c.reach != [3]float32{1.6, 4.8, 8} {
			t.Fatalf("it reaches %v", c.reach)
		}
		pieces := new(sight).trace(v, c)
		agree(t, v, func(p geom.Vec) bool {
			return slices.ContainsFunc(pieces, func(f piece) bool { return f.band <= band && holds(f.corners, p) })
		}, func(p units.Vec) bool { return v.now.WouldSee(&v.now.Actors[1], p, engine.Stand) })
	}
}

func TestAWallHalvesANoisesReach(t *testing.T) {
	v, n := hall(t, 1, false), noise{outlines: map[origin][]geom.Vec{}}
	outline := n.outline(v, &engine.Noise{At: units.Vec{X: 7000, Y: 8000}, Radius: 10 * units.Metre})
	if through, away := outline[0].X-7, 7-outline[bearings/2].X; geom.Abs(through-5) > 0.05 || geom.Abs(away-10) > 0.05 {
		t.Errorf("it carries %v m through the wall, and %v m away from it", through, away)
	}
}

func TestWallsHideTheHeatMapFromALowCamera(t *testing.T) {
	v := hall(t, 1, false)
	var s screen
	v.camera.Pos = geom.V(7, 8, 1.6)
	if s.follow(v); !s.shows(geom.V(9, 8, 0)) || s.shows(geom.V(13, 8, 0)) {
		t.Error("the wall should hide what is behind it, and no more")
	}
}

func TestTheLensProjectsAndCutsAtTheNearPlane(t *testing.T) {
	var l lens
	l.aim(cinema.Camera{Pos: geom.V(0, 0, 1), FOV: 90 * geom.Degree}, ink.B(100, 0, 1600, 900), false)
	near := func(a, b ink.Pt) bool { return a.Sub(b).Length() < 0.1 }
	if at, seen := l.place(geom.V(10, 5, 0)); !seen || !near(at, ink.P(1300, 530)) {
		t.Errorf("the point is at %v", at)
	}
	if _, seen := l.place(geom.V(-10, 0, 0)); seen {
		t.Error("a point behind the camera is seen")
	}
	var runs [][]ink.Pt // of a line that goes under the camera and comes back
	for run := range l.runs([]geom.Vec{{X: 10}, {X: -10}, {X: 8}}) {
		runs = append(runs, slices.Clone(run))
	}
	if len(runs) != 2 || !near(runs[0][0], ink.P(900, 530)) || !near(runs[0][1], ink.P(900, 945)) || !near(runs[1][1], ink.P(900, 550)) {
		t.Errorf("the line is %v", runs)
	}
	l.fill(new(ink.Facets), corner{at: geom.V(10, 0, 0)}, corner{at: geom.V(-10, 20, 0)}, corner{at: geom.V(-10, -20, 0)})
	if len(l.cut) != 5 || slices.ContainsFunc(l.cut, func(c corner) bool { return !ink.B(19, 529, 1762, 417).Holds(l.project(c.at)) }) {
		t.Errorf("the triangle is cut to %v", l.cut)
	}
}
