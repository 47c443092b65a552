package render

import (
	"bytes"
	"image"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
)

const sideRun = `
cell: arcade
duration: 6s
looks: {jungle: {pixels: 120, shades: 256}}
stage: {plane: side}
actors: [{id: hero, kind: commando, pos: [8, 9]}]
script: [{at: 0s, do: move, actor: hero, to: [24, 9]}]
`

func TestLargePixelsAreSquareAndScrollWhole(t *testing.T) {
	v := view(t, sideRun, 640) // 360 lines, so three to a pixel
	before := v.at(1.5)
	for i := range 640 * 360 {
		// 214 columns of 3 are cropped by one on each side.
		if x, y := i%640, i/640; before.RGBAAt(x, y) != before.RGBAAt(max((x+1)/3*3-1, 0), y/3*3) {
			t.Fatalf("the pixel at %d, %d is not the colour of its block", x, y)
		}
	}
	hero := v.camera.Focus
	from, _, _ := v.lens.project(hero)
	v.at(1.73)
	to, _, _ := v.lens.project(hero)
	if moved := from - to; moved < 5 || max(toWhole(moved), -toWhole(moved)) > 0.01 {
		t.Errorf("the lane scrolled by %g pixels", moved)
	}
}

func TestTheTubeCurvesAndLinesAnyCell(t *testing.T) {
	const scene = "cell: tactical\nduration: 1s\n"
	plain, tube := view(t, scene, 640).at(0), view(t, scene+"settings: {crt: true}", 640).at(0)
	// ripple is how much brighter the even rows of the picture's middle are than the odd ones.
	ripple := func(p *image.RGBA) (sum int) {
		for i := range 100 * 100 {
			sum += int(p.RGBAAt(270+i%100, 130+i/100).G) * (1 - i/100%2*2)
		}
		return max(sum, -sum) / 5000
	}
	if ripple(plain) > 3 || ripple(tube) < 15 {
		t.Errorf("rows differ by %d without the tube and %d with it", ripple(plain), ripple(tube))
	}
	if corner := tube.RGBAAt(2, 2); corner.G != 0 || plain.RGBAAt(2, 2).G == 0 {
		t.Errorf("the tube's corner is %v", corner)
	}
}

func TestTheArcadesPicturesDoNotDependOnEarlierOnes(t *testing.T) {
	used := view(t, "arcade", 320)
	for _, seconds := range []float64{47, 9.9, 17.6, 34} {
		fresh := view(t, "arcade", 320)
		used.Seek(units.FromSeconds(seconds))
		if !bytes.Equal(used.picture(used.Frame(), Options{}).Pix, fresh.picture(used.Frame(), Options{}).Pix) {
			t.Errorf("the picture at %g s differs", seconds)
		}
	}
}
