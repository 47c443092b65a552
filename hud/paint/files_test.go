package paint

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmromandemi10regular"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

// quarters is red, blue, white and nothing, clockwise from the top left.
func quarters(t *testing.T, width, height int) []byte {
	t.Helper()
	return hudtest.PNG(t, width, height, func(x, y int) color.NRGBA {
		return [2][2]color.NRGBA{{{255, 0, 0, 255}, {0, 0, 255, 255}}, {{0, 255, 0, 0}, {255, 255, 255, 255}}}[2*y/height][2*x/width]
	})
}

func TestPictures(t *testing.T) {
	e := newEasel(t, 1440, 1080)
	files := map[string][]byte{
		"tiny.png": quarters(t, 2, 2), "large.png": quarters(t, 900, 900), "wide.png": quarters(t, 80, 10),
		"black.png": hudtest.PNG(t, 8, 8, func(int, int) color.NRGBA { return color.NRGBA{A: 255} }),
	}
	red, blue, green := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}, color.RGBA{0, 255, 0, 255}
	for entry, want := range map[string]map[image.Point]color.RGBA{
		"file: large.png":             {{-45, -45}: red, {-3, -3}: red, {3, -3}: blue, {-3, 3}: {}, {49, 0}: {}},
		"file: tiny.png, crisp: true": {{-1, -1}: red, {0, -1}: blue, {-1, 0}: {}, {47, 47}: {255, 255, 255, 255}},
		"file: wide.png":              {{-47, -5}: red, {47, -5}: blue, {-47, -7}: {}},
		"file: large.png, tint: true": {{-20, -20}: green, {20, 20}: green, {-20, 20}: {}},
		"file: black.png, tint: true": {{0, 0}: green},
	} {
		picture := e.shot(kit(t, "icons: {own: {"+entry+"}}\n"+lone(`picture, icon: own, color: "#00ff00"`), files), &hud.Model{}, 0)
		for at, color := range want {
			if got := picture.RGBAAt(720+at.X, 540+at.Y); got != color {
				t.Errorf("%s: the pixel %v from the middle is %v, want %v", entry, at, got, color)
			}
		}
	}
	smooth := e.shot(kit(t, "icons: {own: {file: tiny.png}}\n"+lone("picture, icon: own"), files), &hud.Model{}, 0)
	if between := smooth.RGBAAt(720, 500); between.R < 100 || between.B < 100 {
		t.Errorf("enlarged smoothly, red meets blue in %v", between)
	}
}

func TestAPictureReplacesABuiltInIconAndCastsItsShadow(t *testing.T) {
	e := newEasel(t, 200, 200)
	l := kit(t, "icons: {cross: {file: wide.png}}\n"+lone("radar"), map[string][]byte{"wide.png": quarters(t, 80, 40)})
	e.canvas.Begin(e.dst)
	e.canvas.Icons = l.Icons
	e.canvas.Icon("cross", ink.P(104, 104), 100, ink.Flat(units.Color{G: 1, A: 1}))
	e.canvas.Icon("cross", ink.P(100, 100), 100, ink.Flat(white(1)))
	e.canvas.Flush()
	picture := e.take()
	if got := inked(picture); got != image.Rect(50, 75, 154, 129) || picture.RGBAAt(70, 85).R != 255 || picture.RGBAAt(152, 90) != (color.RGBA{0, 255, 0, 255}) {
		t.Errorf("it covers %v, in %v over %v; it should keep to the width of a cross, in red over green", got, picture.RGBAAt(70, 85), picture.RGBAAt(152, 90))
	}
}

func TestOwnFontsAndTheirFallbacks(t *testing.T) {
	e := newEasel(t, 400, 100)
	l := kit(t, `fonts: {mono: {file: mono.ttf, face: pixel}, half: {like: mono, scale: 0.5}, roman: {file: roman.otf}, condensed: {file: mono.ttf}}
`+lone("radar"), map[string][]byte{"mono.ttf": gomono.TTF, "roman.otf": lmromandemi10regular.TTF})
	set := func(text, font string) (float32, *image.RGBA) {
		e.canvas.Begin(e.dst)
		e.canvas.Fonts = l.Fonts
		width := e.canvas.Text(text, ink.P(10, 70), ink.Type{Font: font, Size: 50, Color: white(1)})
		e.canvas.Flush()
		return width, e.take()
	}
	for font, want := range map[string]float32{"mono": 120, "half": 60, "condensed": 120} { // each of its letters is 0.6 wide
		if width, _ := set("iWiW", font); geom.Abs(width-want) > 0.1 {
			t.Errorf("four letters of %s are %v wide, want %v", font, width, want)
		}
	}
	for _, c := range [][3]string{{"Quartz 12", "roman", "serif"}, {"שלום", "roman", "sans"}, {"誰だ", "roman", "sans"}, {"誰だ", "mono", "pixel"}} {
		_, own := set(c[0], c[1])
		if _, builtIn := set(c[0], c[2]); inked(own).Empty() || !same(own, builtIn) {
			t.Errorf("%s in %s should look as it does in %s", c[0], c[1], c[2])
		}
	}
}

func TestABackdropFitsAnyShape(t *testing.T) {
	// Five upright stripes: red, then blue three times, then white.
	red, blue, white, black := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}, color.RGBA{255, 255, 255, 255}, color.RGBA{A: 255}
	stripes := hudtest.PNG(t, 1000, 500, func(x, _ int) color.NRGBA { return color.NRGBA([...]color.RGBA{red, blue, blue, blue, white}[x/200]) })
	square, wide := newEasel(t, 100, 100), newEasel(t, 400, 100)
	wide.Painter = square.Painter
	for fit, want := range map[string][2][3]color.RGBA{ // at the left, at the top and at the right
		"cover": {{blue, blue, blue}, {red, blue, white}}, "contain": {{red, black, white}, {black, blue, black}}, "stretch": {{red, blue, white}, {red, blue, white}},
	} {
		l := kit(t, "huds: {own: {theme: bare, backdrop: {file: shot.png, fit: "+fit+"}}}", map[string][]byte{"shot.png": stripes})
		for i, e := range []easel{square, wide} {
			e.DrawBackdrop(e.dst, &l.Backdrop)
			p := e.take()
			if got := [...]color.RGBA{p.RGBAAt(0, 50), p.RGBAAt(p.Rect.Dx()/2, 0), p.RGBAAt(p.Rect.Dx()-1, 50)}; got != want[i] {
				t.Errorf("%s in %v gives %v, want %v", fit, p.Rect.Max, got, want[i])
			}
		}
	}
}

func TestTextSurvivesAFullAtlas(t *testing.T) {
	used, fresh := newEasel(t, 600, 300), newEasel(t, 600, 300)
	write := func(e easel, sizes ...float32) *image.RGBA {
		e.canvas.Begin(e.dst)
		for _, size := range sizes {
			e.canvas.Text("Quick brown fox", ink.P(0, 250), ink.Type{Font: ink.Sans, Size: size, Color: white(0.5)})
		}
		e.canvas.Flush()
		return e.take()
	}
	first := write(used, 40, 300, 320, 40) // outgrows two pages in one frame
	if write(fresh, 300, 320); !same(first, write(fresh, 40, 300, 320, 40)) {
		t.Error("the pixels depend on when the atlas filled")
	}
}

func TestTheManualsExample(t *testing.T) {
	manual, err := os.ReadFile("../../docs/hud.md")
	var photo bytes.Buffer
	if err := errors.Join(err, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 32, 18)), nil)); err != nil {
		t.Fatal(err)
	}
	_, example, _ := bytes.Cut(manual, []byte("```yaml"))
	example, _, _ = bytes.Cut(example, []byte("```"))
	dir := hudtest.Folder(t, map[string][]byte{"mock.yaml": example, "art/brand.ttf": gomono.TTF, "art/heart.png": quarters(t, 8, 8), "art/screenshot.jpg": photo.Bytes()})
	scene, err := presentation.Load(filepath.Join(dir, "mock.yaml"), presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	e, show, words := newEasel(t, 640, 360), presentation.NewShow(scene), ""
	e.canvas.Watch = func(w ink.Writing) { words += w.Text + "|" }
	show.Seek(3 * units.Second)
	if e.film(scene.HUD, show.Frame()); !strings.Contains(words, "20|/ 100|CRITICAL|RELOAD|") || scene.HUD.Backdrop.Picture == nil {
		t.Errorf("at 3 s it writes %s", words)
	}
}
