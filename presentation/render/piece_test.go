package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/scenetest"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/internal/particle"
)

// wildEmitter returns the fields of an emitter of any shape and pattern, at the ends of their ranges.
func wildEmitter(t *rapid.T) string {
	const shapes = "soft smoke flame flare streak shard blob chunk tracer beam ribbon ring shell glyph sprite decal"
	shape := particle.Shape(rapid.SampledFrom(strings.Fields(shapes)).Draw(t, "shape"))
	drawing := map[particle.Shape]string{particle.Glyph: "strokes: [[0, 0, 0, 0], [-1, 1, 1, 1, -1, 1]], ", particle.Sprite: "frames: [1. .1, '.'], "}
	return fmt.Sprintf("shape: %s, pattern: %s, size: %s, %s%s", shape, rapid.SampledFrom(shape.Patterns()).Draw(t, "pattern"),
		rapid.SampledFrom([]string{"0.1", "[0, 50]", "2"}).Draw(t, "size"), drawing[shape],
		scenetest.Extremes[particle.Emitter](t, "shape", "pattern", "stay", "count", "rate"))
}

// yard has a wall from [3, 2] to [5, 3], a ledge from [6, 4] to [8, 6], a crate at [1.5, 2.5] and a figure at [4.5, 4.5].
const yard = `
cell: stealth
duration: 30s
looks: {night: {rain: 0, wet: 0, haze: 0, grade: {bloom: 0, vignette: 0}}}
cameras: {high: {rig: fixed, fov: 60, distance: 9, heading: -90, pitch: 35, lag: 0s}}
stage:
  map: |
    .........
    .........
    .c.##....
    .........
    ......LL.
    ......LL.
    .........
    .........
  legend: {L: {height: 0.5}, c: {prop: crate}}
actors: [{id: mara, pos: [4.5, 4.5]}]
script:
  - {at: 0s, do: camera, id: high, pos: [4.5, 4.5, 0]}
`

// showing returns the yard with cues, each given as its emitters and its place. They last 4 s, and start at 1 s, 5 s and so on.
func showing(t testing.TB, cues ...string) viewer {
	script, library := yard, "cues:\n"
	for i := range len(cues) / 2 {
		script += fmt.Sprintf("  - {at: %ds, do: cue, id: c%d, %s}\n", 1+4*i, i, cues[2*i+1])
		library += fmt.Sprintf("  c%d: {life: 4s, emitters: {%s}}\n", i, cues[2*i])
	}
	return view(t, script+library, 320)
}

// corners gathers a moment, and returns where in the world the corners of a batch are.
func (v viewer) corners(seconds float64, b *batch) (all []geom.Vec) {
	v.Seek(units.FromSeconds(seconds))
	v.gather(v.Frame(), image.Pt(1280, 720), false)
	for _, c := range b.vertices {
		l := &v.lens
		all = append(all, l.Point(geom.V(1, (c.DstX-l.middle[0])/l.focal, (l.middle[1]-c.DstY)/l.focal).Mul(1/c.Custom0)))
	}
	return all
}

func bounds(points []geom.Vec) box {
	b := box{geom.V(far, far, far), geom.V(-far, -far, -far)}
	for _, p := range points {
		b = box{geom.V(min(b.lo.X, p.X), min(b.lo.Y, p.Y), min(b.lo.Z, p.Z)), geom.V(max(b.hi.X, p.X), max(b.hi.Y, p.Y), max(b.hi.Z, p.Z))}
	}
	return b
}

func TestWhatLiesOnTheStageIsCutToItsFace(t *testing.T) {
	const decal, hoop = "shape: decal, size: 8", "shape: ring, flat: true, pattern: solid, thickness: 1, size: 8"
	cases := []struct {
		name, emitter, where string
		want                 box
	}{
		{"a decal on a ledge", decal, "pos: [7, 5, 0.5]", box{geom.V(6, 4, 0.5), geom.V(8, 6, 0.5)}},
		{"one that falls on it", decal, "pos: [7, 5, 2]", box{geom.V(6, 4, 0.5), geom.V(8, 6, 0.5)}},
		{"a ring on it", hoop, "pos: [7, 5, 0.5]", box{geom.V(6, 4, 0.5), geom.V(8, 6, 0.5)}},
		{"a decal on its side, from a slanting shot", decal, "pos: [7, 6, 0.3], toward: [2, 7, 1]", box{geom.V(6, 6, 0), geom.V(8, 6, 0.5)}},
		{"a hole in the air", decal + ", pattern: hole", "pos: [7, 5, 2]", bounds(nil)},
	}
	var cues []string
	for _, c := range cases {
		cues = append(cues, "e: {"+c.emitter+"}", c.where)
	}
	v := showing(t, cues...)
	for i, c := range cases {
		if got := bounds(v.corners(float64(2+4*i), &v.pieces.laid)); got.lo.Sub(c.want.lo).Length()+got.hi.Sub(c.want.hi).Length() > 0.01 {
			t.Errorf("%s covers %v, not %v", c.name, got, c.want)
		}
	}
}

func TestAHoleSticksToAProp(t *testing.T) {
	crate := showing(t, "e: {}", "pos: [1, 1]").scene.Stage.Tile(1, 2).Boxes[0]
	front := float32(crate.Max.Y.Float())
	v := showing(t, "e: {shape: decal, pattern: hole, size: 0.2}", fmt.Sprintf("pos: [1.5, %g, 0.4], toward: [1.5, 7, 1]", front))
	if got := bounds(v.corners(2, &v.pieces.stuck)); geom.Abs(got.lo.Y-front)+geom.Abs(got.hi.Y-front) > 0.01 {
		t.Errorf("the hole covers %v, and the crate's front is at %g", got, front)
	}
}

func TestLightningJoinsItsEndsAndNeverJumps(t *testing.T) {
	from, to := geom.V(1, 7, 1), geom.V(8, 7, 2)
	v := showing(t, "e: {shape: beam, size: 0.04, turbulence: 0.6, churn: 8, glow: 1, colors: '#ffffff'}", "pos: [1, 7, 1], toward: [8, 7, 2]")
	gap := func(points []geom.Vec, p geom.Vec) float32 {
		least := float32(far)
		for _, q := range points {
			least = min(least, q.Sub(p).Length())
		}
		return least
	}
	others := len(v.corners(0.5, &v.veil))
	// middle returns a corner of the main line, which is drawn last.
	middle := func(seconds float64) geom.Vec {
		all := v.corners(seconds, &v.veil)[others:]
		if miss := max(gap(all, from), gap(all, to)); miss > 0.05 {
			t.Fatalf("at %.4f s it misses an end by %.2f m", seconds, miss)
		}
		return all[len(all)-30]
	}
	const frame = 0.05 / 60 // at the slowest
	var path []geom.Vec
	for i := range 170 { // more than one strike
		if path = append(path, middle(2+float64(i)*frame)); i > 0 && path[i].Sub(path[i-1]).Length() > 0.12 {
			t.Errorf("in frame %d a corner jumps from %v to %v", i, path[i-1], path[i])
		}
	}
	if b := bounds(path); b.hi.Sub(b.lo).Length() < 0.2 {
		t.Errorf("a corner keeps within %v", b)
	}
}

func TestAStrokeSharesItsCornersAtJoints(t *testing.T) {
	v := showing(t, "e: {shape: glyph, size: 2, thickness: 0.2, trace: 0.5, glow: 1, strokes: [[-1, -1, 1, -1, 1, 1, -1, 1, -1, -1]]}", "pos: [4, 7, 1.5]")
	others := len(v.corners(0.5, &v.veil))
	square := v.corners(3.5, &v.veil)[others:]
	if len(square) != 16 {
		t.Fatalf("a square has %d corners, not four for each side", len(square))
	}
	for side := range 4 {
		end, start := square[side*4+2:], square[(side+1)%4*4:]
		if end[0].Sub(start[1]).Length()+end[1].Sub(start[0]).Length() > 1e-3 {
			t.Errorf("side %d ends at %v, and the next starts at %v", side, end[:2], start[:2])
		}
	}
	// An eighth of its life writes a quarter of it: the bottom, with its round ends.
	if b := bounds(v.corners(1.49, &v.veil)[others:]); geom.Abs(b.hi.X-b.lo.X-2.16) > 0.02 || b.hi.Z-b.lo.Z > 0.2 {
		t.Errorf("the first side covers %v", b)
	}
}

func TestARibbonTapersAlongItsPath(t *testing.T) {
	v := showing(t, "e: {shape: ribbon, speed: 2, trail: 1, size: 0.4, glow: 1}", "pos: [1, 7, 1], toward: [8, 7, 1]")
	others := len(v.corners(0.5, &v.veil))
	strip := v.corners(3, &v.veil)[others:]
	var widest float32
	for quad := range slices.Chunk(strip, 4) {
		widest = max(widest, quad[0].Sub(quad[1]).Length())
	}
	tail := strip[len(strip)-1].Sub(strip[len(strip)-2]).Length()
	if b := bounds(strip); geom.Abs(b.lo.X-3)+geom.Abs(b.hi.X-5) > 0.02 || widest < 0.33 || widest > 0.4 || tail > 0.03 {
		t.Errorf("it runs from %.2f to %.2f, is %.2f m at its widest and ends at %.2f", b.lo.X, b.hi.X, widest, tail)
	}
}

func TestAHoneycombHasAWallForEachEdge(t *testing.T) {
	if coarse, fine := len(coarseComb()), len(fineComb()); coarse != 30*4 || fine != 30*9 {
		t.Errorf("they have %d and %d walls", coarse, fine)
	}
}

func TestPiecesSortAmongParticles(t *testing.T) {
	v := showing(t, `puffs: {count: 30, from: box, box: [0, 4, 0], speed: 0, life: 1},
  discs: {shape: ring, pattern: solid, thickness: 1, count: 9, from: box, box: [0, 4, 0]}`, "pos: [4, 5, 1]")
	v.corners(2, &v.veil)
	var nearness []float32
	for _, i := range v.veil.indices {
		nearness = append(nearness, geom.Floor(v.veil.vertices[i].Custom0*1000))
	}
	if drawn := slices.Compact(slices.Sorted(slices.Values(v.veil.indices))); len(drawn) != len(v.veil.vertices) || len(nearness) < 39*3 || !slices.IsSorted(nearness) {
		t.Errorf("%d of %d corners are drawn, in the order %v", len(drawn), len(v.veil.vertices), nearness)
	}
}

func TestPiecesPaintTheirOwnPixels(t *testing.T) {
	v := view(t, yard+`  - {at: 1s, do: cue, id: pool, pos: [4.5, 4.5, 0]}
  - {at: 3s, do: cue, id: flag, pos: [4.5, 4.5, 1]}
  - {at: 5s, do: cue, id: fire, pos: [4.5, 6.5, 1]}
cues:
  pool: {emitters: {e: {shape: decal, size: 14, colors: "#ff0000", glow: 1}}}
  flag: {emitters: {e: {shape: sprite, size: 2, colors: ["#ff0000", "#00ff00"], frames: [12 .1, 21 22]}}}
  fire: {emitters: {e: {shape: flame, count: 1, speed: 0, life: 1, vary: 0, size: 2, colors: "#ff0000", glow: 1}}}`, 320)
	bothPictures(t, func(t *testing.T, lean bool) {
		hues := func(seconds float64, points ...geom.Vec) (all string) {
			picture := v.world(seconds, lean)
			for _, p := range points {
				x, y, _ := v.lens.project(p)
				c := picture.RGBAAt(int(x), int(y))
				all += []string{".", "R", "G"}[flag(int(c.R) > int(c.G)+120)+2*flag(int(c.G) > int(c.R)+120)]
			}
			return all
		}
		floor, wall, ledge, side, shin := geom.V(5.3, 3.6, 0), geom.V(4.2, 3, 0.15), geom.V(6.4, 4.6, 0.5), geom.V(6.5, 6, 0.1), geom.V(4.5, 4.5, 0.9)
		if got := hues(1.5, floor, wall, ledge, side, shin); got != "R...." {
			t.Errorf("the floor, a wall, a ledge, its side and a figure are %s", got)
		}
		about := func(middle geom.Vec, right, up float32) geom.Vec {
			return middle.Add(v.lens.Vector(geom.V(0, right, up)))
		}
		at := geom.V(4.5, 4.5, 1)
		quarters := []geom.Vec{about(at, -0.5, 0.5), about(at, 0.5, 0.5), about(at, -0.5, -0.5), about(at, 0.5, -0.5)}
		if got := hues(3.2, quarters...) + " " + hues(3.7, quarters...); got != "RG.R GRGG" {
			t.Errorf("a sprite's frames are %s", got)
		}
		at = geom.V(4.5, 6.5, 1)
		if got := hues(5.1, about(at, 0, 1.1), about(at, 0.9, 2.2), about(at, -0.9, 2.2)); got != "R.." {
			t.Errorf("a flame, and the corners beside its tip, are %s", got)
		}
	})
}

// BenchmarkStains times gathering a picture with as many decals as may stay, all in view.
func BenchmarkStains(b *testing.B) {
	const marks = "{shape: decal, pattern: scorch, count: 64, from: disc, radius: 4, size: 0.8}"
	v := showing(b, "a: "+marks+", b: "+marks+", c: "+marks, "pos: [4.5, 4.5, 0]")
	for v.corners(2, &v.pieces.laid); b.Loop(); {
		v.addStains()
	}
}
