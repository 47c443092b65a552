package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// filmed returns a still scene in a cell, whose cinematic has some fields and runs from 1 s to 5 s.
func filmed(cell, fields string) string {
	return fmt.Sprintf(`
cell: %s
duration: 7s
looks: {night: {rain: 0}, temple: {snow: 0}}
actors: [{id: mara, kind: operative, pos: [16, 16], player: true}]
cinematics: {c: {duration: 4s, %s}}
script: [{at: 1s, do: cinematic, id: c}]
`, cell, fields)
}

func (v viewer) with(seconds float64, o Options) *image.RGBA {
	v.Seek(units.FromSeconds(seconds))
	return v.picture(v.Frame(), o)
}

func (v viewer) sized(width, height int) viewer {
	v.target = ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
	return v
}

// tones returns the mean and the spread of a picture's brightness, and the mean distance of its colours from grey.
func tones(p *image.RGBA) (mean, spread, chroma float64) {
	n := float64(len(p.Pix) / 4)
	for i := 0; i < len(p.Pix); i += 4 {
		r, g, b := float64(p.Pix[i]), float64(p.Pix[i+1]), float64(p.Pix[i+2])
		y := 0.3*r + 0.59*g + 0.11*b
		mean, spread, chroma = mean+y/n, spread+y*y/n, chroma+(max(r, g, b)-min(r, g, b))/n
	}
	return mean, math.Sqrt(spread - mean*mean), chroma
}

func TestTheLetterboxAtEachShape(t *testing.T) {
	v := view(t, filmed("tactical", "aspect: 2.39, properties: [{at: 0, flash: 1}]"), 32)
	// 320 / 2.39 leaves 134 of 180 rows. A narrower picture gives up the same share, and a wider one less.
	for size, want := range map[image.Point]int{{320, 180}: 23, {240, 180}: 23, {90, 160}: 20, {420, 180}: 2, {320, 90}: 0} {
		p := v.sized(size.X, size.Y).with(3, Options{HideHUD: true})
		for y := range size.Y {
			expected := color.RGBA{255, 255, 255, 255}
			if y < want || y >= size.Y-want {
				expected = color.RGBA{A: 255}
			}
			if got := p.RGBAAt(size.X/2, y); got != expected {
				t.Fatalf("row %d of %v is %v; the bars should be %d high", y, size, got, want)
			}
		}
	}
}

func TestTheHUDKeepsClearOfTheBars(t *testing.T) {
	const bar, height = 46, 360
	v := view(t, filmed("rts", "aspect: 2.39, properties: [{at: 0, hud: 1}]"), 640)
	with, without := v.with(3, Options{}), v.with(3, Options{HideHUD: true})
	if bytes.Equal(with.Pix, without.Pix) {
		t.Fatal("there is no HUD")
	}
	for _, y := range []int{bar, bar + 1, height - bar - 2, height - bar - 1} {
		if from, to := y*with.Stride, (y+1)*with.Stride; !bytes.Equal(with.Pix[from:to], without.Pix[from:to]) {
			t.Errorf("the HUD reaches row %d", y)
		}
	}
}

func TestAPlannedShowdownHasNoGradeButItsSlowMotions(t *testing.T) {
	const scene = "cell: tactics\nduration: 4s\nactors: [{id: a, kind: knife-thrower, pos: [16, 16], player: true}]\nslowmos: {showdown: {grade: null}}\n"
	plain, _, _ := tones(view(t, scene, 128).with(2, Options{HideHUD: true}))
	planned, _, _ := tones(view(t, scene+"script: [{at: 0s, do: showdown}]", 128).with(2, Options{HideHUD: true}))
	if math.Abs(planned-plain) > 2 {
		t.Errorf("the brightness goes from %.1f to %.1f", plain, planned)
	}
}

func TestTheHUDFadesAsOneLayer(t *testing.T) {
	v := view(t, filmed("rts", "aspect: 0, properties: [{at: 0, hud: 0.5}]"), 320)
	whole := view(t, filmed("rts", "aspect: 0, properties: [{at: 0, hud: 1}]"), 320).with(3, Options{})
	half, none := v.with(3, Options{}), v.with(3, Options{HideHUD: true})
	if bytes.Equal(whole.Pix, none.Pix) {
		t.Fatal("there is no HUD")
	}
	for i, got := range half.Pix {
		if want := (int(whole.Pix[i]) + int(none.Pix[i])) / 2; whole.Pix[i] < 255 && math.Abs(float64(int(got)-want)) > 2 {
			t.Fatalf("byte %d is %d at half opacity, between %d and %d", i, got, none.Pix[i], whole.Pix[i])
		}
	}
}

func TestTheHUDAloneCompositesToThePicture(t *testing.T) {
	v := view(t, "stealth", 320)
	alone, world, whole := v.with(12, Options{HUDOnly: true}), v.with(12, Options{HideHUD: true}), v.with(12, Options{})
	var empty, off float64
	for i, c := range alone.Pix {
		alpha := alone.Pix[i|3]
		if c > alpha {
			t.Fatalf("byte %d is %d, which is more than its alpha of %d", i, c, alpha)
		} else if alpha == 0 {
			empty++
		}
		off = max(off, math.Abs(float64(c)+float64(world.Pix[i])*(1-float64(alpha)/255)-float64(whole.Pix[i])))
	}
	// Only under a glow is it a little darker.
	if empty /= float64(len(alone.Pix)); empty < 0.6 || empty > 0.99 || off > 24 {
		t.Errorf("%.0f%% is transparent, and laid over the world it is off by up to %.0f", 100*empty, off)
	}
}

func TestHidingTheHUDKeepsTitles(t *testing.T) {
	v := view(t, filmed("tactical", "aspect: 0, properties: [{at: 0, fade: 1}], titles: [{at: 0, text: Ember}]"), 192)
	if mean, _, _ := tones(v.with(3, Options{HideHUD: true})); mean < 1 {
		t.Errorf("the title does not show over the fade: the mean level is %.2f", mean)
	}
	if mean, _, _ := tones(v.with(4.5, Options{})); mean != 0 {
		t.Errorf("after the title, the fade leaves a mean level of %.2f", mean)
	}
}

func TestSubtitlesAreLargerInAnUprightFilm(t *testing.T) {
	// Both pictures are as wide as each other, and so are their canvases.
	width := func(height int) (lit int) {
		v := view(t, filmed("stealth", "properties: [{at: 0s, fade: 1}], subtitles: [{at: 0s, for: 2s, text: Mind the gap}]"), 32).sized(360, height)
		picture, left := v.with(2, Options{}), 360
		for i := 0; i < len(picture.Pix); i += 4 {
			if x := i / 4 % 360; picture.Pix[i] > 100 {
				left, lit = min(left, x), max(lit, x)
			}
		}
		return lit - left
	}
	if wide, upright := width(270), width(640); wide < 30 || float64(upright) < 1.45*float64(wide) {
		t.Errorf("the line is %d pixels wide at 4:3, and %d at 9:16", wide, upright)
	}
}

func TestNoirIsGreyAndHard(t *testing.T) {
	bothPictures(t, func(t *testing.T, lean bool) {
		v := view(t, filmed("tactical", "aspect: 0, properties: [{at: 0, grade: {noir: 0}}, {at: 2s, grade: {noir: 1}}]"), 192)
		o := Options{HideHUD: true, Scale: 1 - 0.5*float64(flag(lean))}
		_, plainSpread, plainChroma := tones(v.with(1, o))
		_, _, halfChroma := tones(v.with(2, o))
		_, spread, chroma := tones(v.with(3, o))
		if chroma > plainChroma/2 || halfChroma <= chroma || halfChroma >= plainChroma || spread < 1.15*plainSpread {
			t.Errorf("its colour goes %.1f, %.1f, %.1f, and its spread from %.1f to %.1f", plainChroma, halfChroma, chroma, plainSpread, spread)
		}
	})
}

// defocused blurs a red square that is in focus, before green and black stripes that are far behind it.
func defocused(t *testing.T, height int) *image.RGBA {
	t.Helper()
	v := view(t, filmed("tactical", "aspect: 0"), 32).sized(height, height)
	bounds := v.target.Bounds()
	picture, depth := image.NewRGBA(bounds), image.NewRGBA(bounds)
	const level = 150 // of the depth image: 2000 m / 2^10
	for i := range height * height {
		x, y := i%height, i/height
		picture.SetRGBA(x, y, color.RGBA{G: uint8(200 * (x * 60 / height % 2)), A: 255})
		if image.Pt(x, y).In(bounds.Inset(height/4 + 1)) {
			picture.SetRGBA(x, y, color.RGBA{R: 255, A: 255})
			depth.SetRGBA(x, y, color.RGBA{R: level, A: 255})
		}
	}
	p := &v.passes
	p.graded.fit(bounds.Size()).WritePixels(picture.Pix)
	p.depth.fit(bounds.Size()).WritePixels(depth.Pix)
	p.defocus(v.target, p.graded.Image, 1.95, 1)
	v.target.ReadPixels(picture.Pix)
	return picture
}

func TestDepthBlurLeavesNoHaloAtAnySize(t *testing.T) {
	for _, height := range []int{240, 720} {
		p, edge := defocused(t, height), height/4+1
		least, most := uint8(255), uint8(0)
		for x := height / 20; x < height/2; x++ {
			switch c := p.RGBAAt(x, height/2); {
			case x > edge && (c.R < 254 || c.G > 1), x < edge-1 && c.R > 8:
				t.Errorf("at %d lines, %d pixels from the square's edge is %v", height, x-edge, c)
			case x < edge-height/30:
				least, most = min(least, c.G), max(most, c.G)
			}
		}
		if most-least > 60 {
			t.Errorf("at %d lines the stripes still run from %d to %d", height, least, most)
		}
	}
}

func TestACinematicLeavesNothingInLaterPictures(t *testing.T) {
	text := filmed("stealth", "aspect: 2.39, properties: [{at: 0, blur: 1, hud: 0.5, grade: {death-cam: 1}}], titles: [{at: 0, text: Ember}]")
	v := view(t, text, 192)
	during, after := v.with(1.7, Options{}), v.with(6.5, Options{})
	fresh := view(t, text, 192)
	if !bytes.Equal(after.Pix, fresh.with(6.5, Options{}).Pix) || !bytes.Equal(during.Pix, fresh.with(1.7, Options{}).Pix) {
		t.Error("the pictures depend on the order that they are drawn in")
	}
}

func TestADissolveIsAMixOfItsTwoShots(t *testing.T) {
	const shots = "aspect: 0, shots: [{at: 0, framing: full, subject: mara}, {at: 2s, framing: close-up, subject: mara, dissolve: 1s}]"
	v := view(t, filmed("tactical", shots), 128)
	mixed := v.with(3.4, Options{HideHUD: true})
	from, share := v.Frame().Dissolve()
	var sides [2][]byte
	for i, f := range [...]presentation.Frame{v.Frame(), from} {
		v.drawWorld(v.target, f, 1)
		sides[i] = make([]byte, len(mixed.Pix))
		v.target.ReadPixels(sides[i])
	}
	if share < 0.2 || share > 0.8 || bytes.Equal(sides[0], sides[1]) {
		t.Fatalf("there is no dissolve between two pictures: the share is %g", share)
	}
	for i, got := range mixed.Pix {
		if want := geom.Mix(float32(sides[0][i]), float32(sides[1][i]), share); geom.Abs(float32(got)-want) > 1.5 {
			t.Fatalf("byte %d is %d, not %.1f", i, got, want)
		}
	}
}

func TestMarksInTheWorldFadeWithTheHUD(t *testing.T) {
	inDecals := func(hud string) (alpha float32) {
		v := view(t, strings.Replace(filmed("tactics", "properties: [{at: 0, hud: "+hud+"}]"), "true}]", "true}, {id: foe, kind: guard, pos: [18, 16]}]", 1), 32)
		v.Seek(2 * units.Second)
		v.begin(v.Frame(), image.Pt(320, 180), false)
		v.guide(v.addCones)
		for _, corner := range v.veil.vertices {
			alpha += corner.ColorA
		}
		return alpha
	}
	if whole, half, none := inDecals("1"), inDecals("0.5"), inDecals("0"); whole == 0 || half != whole/2 || none != 0 {
		t.Errorf("their opacities add up to %g, %g and %g", whole, half, none)
	}
}
