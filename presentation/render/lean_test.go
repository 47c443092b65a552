package render

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	gpu "github.com/v4preview/v4preview/internal/display"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// bothPictures runs a test for the full picture and for the lean one.
func bothPictures(t *testing.T, test func(t *testing.T, lean bool)) {
	t.Run("full", func(t *testing.T) { test(t, false) })
	t.Run("lean", func(t *testing.T) { test(t, true) })
}

// world draws the world alone at the target's size.
func (v viewer) world(seconds float64, lean bool) *image.RGBA {
	if !lean {
		return v.at(seconds)
	}
	v.Seek(units.FromSeconds(seconds))
	v.drawWorldAt(v.target, v.Frame(), v.target.Bounds().Size(), true)
	pixels := image.NewRGBA(v.target.Bounds())
	v.target.ReadPixels(pixels.Pix)
	return pixels
}

// switched has a door, a lamp and a prop, which between them change every kind of light that is kept.
const switched = `
cell: stealth
duration: 3s
looks: {night: {rain: 0}}
stage:
  map: |
    ..............
    ..............
    ...###D###....
    ..............
    .....c........
    ..............
    ..............
    ..............
    ..............
  legend: {D: {door: gate}, c: {prop: crate}}
  ambient: 0.05
  lights: [{id: lamp, pos: [6.5, 1], radius: 8, lux: 1.5}]
actors: [{id: mara, pos: [6.5, 6], facing: -90}]
script:
  - {at: 0.5s, do: door, id: gate, state: open}
  - {at: 2s, do: light, id: lamp, on: false}
`

func TestWhatIsKeptChangesNoPicture(t *testing.T) {
	bothPictures(t, func(t *testing.T, lean bool) {
		o, kept := Options{Scale: 1 - 0.5*float64(flag(lean)), HideHUD: true}, view(t, switched, 320)
		kept.Prepare(kept.Frame(), o)
		var behindDoor []float64
		for _, at := range []float64{0, 1.8, 2.5, 1.8, 0} {
			fresh := view(t, switched, 320)
			kept.Seek(units.FromSeconds(at))
			fresh.Seek(units.FromSeconds(at))
			if !bytes.Equal(kept.picture(kept.Frame(), o).Pix, fresh.picture(fresh.Frame(), o).Pix) {
				t.Errorf("at %gs a renderer that has drawn before differs from a new one", at)
			}
			behindDoor = append(behindDoor, fresh.brightness(fresh.world(at, lean), geom.V(6.8, 3.6, 0)))
		}
		if shut, open, off := behindDoor[0], behindDoor[1], behindDoor[2]; open < 1.5*max(shut, off) {
			t.Errorf("the floor behind the door is %.0f shut, %.0f open and %.0f with the lamp off", shut, open, off)
		}
	})
}

// A block is four pixels square, so that an edge that is not smoothed counts for little and a missing or misplaced thing for much.
func TestTheLeanPictureOfEachShowcaseIsNearTheFullOneAndCheap(t *testing.T) {
	for _, cell := range cells() {
		v := view(t, cell, 640)
		for _, seconds := range []float64{9.5, 29} { // between cinematics, whose bars only the full picture here would have
			full, lean := v.world(seconds, false), v.world(seconds, true)
			blocks, far := 0, 0
			for y := 0; y+4 <= full.Rect.Dy(); y += 4 {
				for x := 0; x+4 <= full.Rect.Dx(); x += 4 {
					var sum [3]int
					for i := range 16 * 3 {
						n := full.PixOffset(x+i/3%4, y+i/12) + i%3
						sum[i%3] += int(full.Pix[n]) - int(lean.Pix[n])
					}
					blocks, far = blocks+1, far+flag(max(sum[0], sum[1], sum[2], -sum[0], -sum[1], -sum[2]) > 16*40)
				}
			}
			if far*100 > blocks*3 {
				t.Errorf("%s at %gs: %d of %d blocks differ by over 40 levels", cell, seconds, far, blocks)
			}
			v.Draw(v.target, v.Frame(), Options{Scale: 0.5})
			if calls, _ := gpu.Queued(); calls > 60 || calls < 10 {
				t.Errorf("%s at %gs takes %d draw calls", cell, seconds, calls)
			}
		}
	}
}

func TestTheLeanPictureLeavesOutWhatAWallHides(t *testing.T) {
	const scene = `
cell: tactical
duration: 1s
stage: {map: "..........\n..........\n%s\n..........\n..........\n..........", legend: {W: {height: 9}}}
actors: [{id: player, pos: [5, 4.5], facing: -90}, {id: other, kind: guard, pos: [%s]}]`
	solids := func(wall, pos string) int {
		v := view(t, fmt.Sprintf(scene, wall, pos), 320)
		v.gather(v.Frame(), image.Pt(640, 360), true)
		return len(v.solid.large.indices) + len(v.solid.specks.indices)
	}
	const ahead, behind = "5, 0.5", "5, 5.5"
	if walled, alone := solids("WWWWWWWWWW", ahead), solids("WWWWWWWWWW", behind); walled != alone {
		t.Errorf("a figure behind a wall adds %d corners", walled-alone)
	}
	if seen, alone := solids("WWWW..WWWW", ahead), solids("WWWW..WWWW", behind); seen < alone+300 {
		t.Errorf("a figure seen through a gap adds only %d corners", seen-alone)
	}
}

func TestAStageThatOutgrowsTheSheetIsDrawnTheSame(t *testing.T) {
	text := "cell: tactical\nduration: 1s\nactors: [{id: a, pos: [100, 100]}]\nstage:\n  map: |\n" + strings.Repeat("    "+strings.Repeat(".", 180)+"\n", 180)
	o, lazy, prepared := Options{Scale: 0.5, HideHUD: true}, view(t, text, 320), view(t, text, 320)
	prepared.Prepare(prepared.Frame(), o)
	if !bytes.Equal(lazy.picture(lazy.Frame(), o).Pix, prepared.picture(prepared.Frame(), o).Pix) || prepared.sheet.Size() == lazy.sheet.Size() {
		t.Errorf("the pictures from sheets of %v and %v should be the same, and the sheets not", lazy.sheet.Size(), prepared.sheet.Size())
	}
}
