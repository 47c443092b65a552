package gaze

import (
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/engine"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// yard has one of everything that sight can meet: walls, a door, steps, a pit, eaves, a deck, props, bushes and wheat.
const yard = `
cell: tactics
duration: 1s
stage:
  map: |
    ................
    ..##D#....ww....
    ..#.......ww.12.
    ..#..ee......12.
    .....ee..#......
    .........#..TT..
    ..pp........TT..
    ..pp..l.........
    ......l.........
    ................
  legend:
    D: {door: gate}
    w: {surface: wheat}
    "1": {height: 0.5}
    "2": {height: 1}
    p: {height: -0.8}
    l: {wall: true, height: 1.3}
    e: {above: [{from: 1.9, to: 2.3}]}
    T: {above: [{from: 2.6, to: 2.8}]}
  props:
    - {id: haystack, pos: [9.4, 8.3], facing: 20}
    - {id: field-wall, pos: [7.9, 2.4], facing: 90}
    - {id: paling, pos: [3, 8.6]}
    - {id: thicket, pos: [4.4, 5.6]}
    - {id: map-table, pos: [0.2, 4]}
actors: [{id: g, kind: fusilier, pos: [0.5, 0.5]}]`

func opening(t testing.TB, scene string) *engine.World {
	t.Helper()
	s, err := presentation.Load(scene, presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewWorld(s.Scene)
}

func coneOf(a *engine.Actor) Cone {
	near, far := new(engine.World).Zones(a, units.One)
	return Cone{Eye: geom.Of(a.Head()), Facing: float32(a.Facing.Radians()), Half: float32(a.Kind.Cone.Radians()), Near: float32(near.Float()), Far: float32(far.Float())}
}

func holds(corners []Point, p Point) bool {
	for i, a := range corners {
		if b := corners[(i+1)%len(corners)]; (b.X-a.X)*(p.Y-a.Y) < (b.Y-a.Y)*(p.X-a.X) {
			return false
		}
	}
	return area(corners) > 1e-7
}

func area(corners []Point) (sum float32) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		sum += (a.X*b.Y - b.X*a.Y) / 2
	}
	return sum
}

// zone is whether someone upright would be seen, and someone crouching.
type zone struct{ upright, low bool }

func drawn(t *rapid.T, patches []Patch, c Cone, at units.Vec) (z zone) {
	off := geom.Of(at).Sub(c.Eye)
	for _, p := range patches {
		if p.Floor == geom.Of(at).Z && holds(p.Corners, Point{off.X, off.Y}) {
			if z = (zone{true, p.Low}); geom.Abs(off.Ground()-c.Fill) > 0.03 && p.Filled != (off.Ground() < c.Fill) {
				t.Fatalf("%v is %g m out and the fill is %g, but filled is %v", at, off.Ground(), c.Fill, p.Filled)
			}
		}
	}
	return z
}

func TestWhatIsDrawnIsWhatIsSeen(t *testing.T) {
	name := filepath.Join(t.TempDir(), "yard.yaml")
	if err := os.WriteFile(name, []byte(yard), 0o600); err != nil {
		t.Fatal(err)
	}
	w := opening(t, name)
	s, m, met := w.Scene.Stage, New(w.Scene.Stage), map[zone]int{}
	var places []units.Vec
	for i := range units.MM(48 * 30) {
		p := units.Vec{X: i%48*333 + 171, Y: i/48*333 + 157}
		for tile, level := s.Tile(int(p.X/1000), int(p.Y/1000)), 0; !tile.Wall && level < len(tile.Spans); level++ {
			places = append(places, p.Raised(tile.Spans[level].Top))
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		guard, kind := w.Actors[0], *w.Actors[0].Kind
		role := *guard.Role
		guard.Role, role.Kind = &role, &kind
		guard.Pos = rapid.SampledFrom(places).Draw(t, "place").Add(units.Vec{X: 31, Y: 59})
		guard.Facing, guard.Eyes = units.Angle(rapid.IntRange(-180, 179).Draw(t, "facing"))*units.Degree, rapid.SampledFrom([]units.MM{1650, 1300, 1050}).Draw(t, "eyes")
		kind.Cone = rapid.SampledFrom([]units.Angle{30, 65, 90, 180}).Draw(t, "cone") * units.Degree
		w.Doors[0].Swing = units.Milli(rapid.IntRange(0, 1).Draw(t, "door")) * units.One
		c := coneOf(&guard)
		c.Fill = rapid.Float32Range(0, c.Far).Draw(t, "fill")
		patches := m.Trace(c, w.Doors)
		seen := func(p units.Vec) zone {
			return zone{w.WouldSee(&guard, p, engine.Stand), w.WouldSee(&guard, p, engine.Crouch)}
		}
		for _, p := range places {
			got, want := drawn(t, patches, c, p), seen(p)
			agree := got == want || (want.low && !want.upright) // legs that show under an eave make no zone of their own
			for turn := units.Angle(0); turn < 360 && !agree; turn += 45 {
				agree = got == seen(p.Add((turn * units.Degree).Reach(45))) // a bush's twelve sides stray by 35 mm
			}
			if met[got]++; !agree {
				t.Fatalf("at %v, drawn %+v but seen %+v", p, got, want)
			}
		}
	})
	if len(met) != 3 {
		t.Errorf("the zones met were %v; want unseen, far and near", met)
	}
}

func TestAnOpenConeHasItsAreaOnceAndHalfOfThatInStripes(t *testing.T) {
	name := filepath.Join(t.TempDir(), "field.yaml")
	if err := os.WriteFile(name, []byte("cell: tactics\nduration: 1s"), 0o600); err != nil {
		t.Fatal(err)
	}
	m, c := New(opening(t, name).Scene.Stage), Cone{Eye: geom.V(16, 16, 1.65), Facing: 1, Half: 0.5, Near: 4, Far: 10, Fill: 7}
	var near, far, striped, border float32
	for _, p := range m.Trace(c, nil) {
		for piece := range m.Border(c, p, 0.1, 0.2) {
			border += area(piece)
		}
		if p.Low {
			near += area(p.Corners)
			continue
		}
		far += area(p.Corners)
		for stripe := range m.Stripes(c, p, 1) {
			striped += area(stripe)
		}
	}
	// A sector's area is its half-angle times its radius squared, and the rings run from 4.5 to 5, and so on to 10.
	if geom.Abs(near-8) > 0.05 || geom.Abs(far-42) > 0.15 || geom.Abs(striped-21.75) > 0.15 {
		t.Errorf("the areas are %g near, %g far and %g striped; want 8, 42 and 21.75", near, far, striped)
	}
	if geom.Abs(border-2.97) > 0.05 { // two sides of 9.9 m and an arc of 9.85 m, each 0.1 m wide
		t.Errorf("the border's area is %g; want 2.97", border)
	}
}

// BenchmarkTrace works out every cone of the showcase, with its stripes.
func BenchmarkTrace(b *testing.B) {
	w := opening(b, "tactics")
	m := New(w.Scene.Stage)
	b.ReportAllocs()
	for b.Loop() {
		for i := range w.Actors {
			if a := &w.Actors[i]; a.Watches() {
				c := coneOf(a)
				for _, p := range m.Trace(c, w.Doors) {
					for range m.Stripes(c, p, c.Far/16) {
						if p.Low {
							break
						}
					}
				}
			}
		}
	}
}
