package paint

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmromandemi10regular"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/hudtest"
	"github.com/v4preview/v4preview/hud/internal/ink"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// kit loads a pack's text, with some files beside it, and returns its HUD named own.
func kit(t *testing.T, pack string, files map[string][]byte) *hud.Layout {
	t.Helper()
	all := map[string][]byte{"scene.yaml": []byte("cell: stealth\nduration: 1s\nthemes: {bare: {frame: none}}\n" + pack)}
	maps.Copy(all, files)
	src, err := content.Open(filepath.Join(hudtest.Folder(t, all), "scene.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	l := hud.Load(src).Get("own")
	if err := src.Err(); err != nil {
		t.Fatal(err)
	}
	return l
}

func lone(widget string) string {
	return "huds: {own: {theme: bare, widgets: {x: {anchor: center, widget: " + widget + "}}}}\n"
}

func healthy(t *testing.T, points string) *hud.Model {
	t.Helper()
	pinner := hudtest.NewPinner(t)
	health, _ := pinner.Pin("health", points)
	most, _ := pinner.Pin("health.max", "200")
	name, _ := pinner.Pin("name", hudtest.LongName)
	return hud.Pins{}.With(health, 0).With(most, 0).With(name, 0).Over(&hud.Model{})
}

// written returns the lines of text that a layout draws.
func (e easel) written(l *hud.Layout, m *hud.Model) (lines []ink.Writing) {
	e.canvas.Watch = func(w ink.Writing) { lines = append(lines, w) }
	e.Draw(e.dst, l, m, View{})
	e.canvas.Watch = nil
	return lines
}

func TestGeneralWidgetsFitAtTheirExtremesInEveryFrame(t *testing.T) {
	e, models := newEasel(t, 1440, 1080), []*hud.Model{healthy(t, "0"), healthy(t, "200"), healthy(t, "999999999")}
	var widgets []string
	for i, fields := range []string{
		"label, bind: health, max: health.max, unit: points, width: 200, icon: rifle, caption: %s", "label, bind: name, icon: skull", "label, caption: %s",
		"bar, bind: health, icon: cross, segments: 50, width: 200, caption: %s", "bar, bind: health, figure: none", "bar, bind: health, decimals: 3, unit: %s",
		"ring, bind: health, figure: fraction, icon: rifle, caption: %s", "ring, bind: health, figure: clock, segments: 50", "picture, icon: rifle, size: [16, 300], caption: %s",
	} {
		widgets = append(widgets, fmt.Sprintf("w%d: {anchor: top-left, offset: [%d, %d], widget: %s}", i, 436*(i%3), 200*(i/3), strings.ReplaceAll(fields, "%s", hudtest.LongName)))
	}
	for frame, font := range map[string]string{"glass": "condensed", "fade": "vector", "paper": "typewriter", "gilt": "serif", "steel": "sans", "pixel": "pixel", "none": "sans"} {
		l := kit(t, "huds: {own: {theme: bare, widgets: {"+strings.ReplaceAll(strings.Join(widgets, ", "), "anchor:", "style: {frame: "+frame+", font: "+font+"}, anchor:")+"}}}", nil)
		for _, m := range models {
			if faults := illegible(e.written(l, m)); faults != nil {
				t.Errorf("in %s: %s", frame, strings.Join(faults, "; "))
			}
		}
		picture := e.take()
		for _, w := range l.Widgets {
			box := image.Rect(0, 0, int(w.Width), int(w.Height)).Add(image.Pt(73+int(w.Offset[0]), 55+int(w.Offset[1])))
			draw.Draw(picture, box.Inset(-1), image.Transparent, image.Point{}, draw.Src)
		}
		if stray := inked(picture); !stray.Empty() {
			t.Errorf("in %s, something at %v is outside every box", frame, stray)
		}
	}
}

func TestFigures(t *testing.T) {
	e := newEasel(t, 640, 360)
	for _, c := range [][3]string{
		{"label, bind: health", "999999999", "999999999"}, {"label, bind: health, unit: hp, decimals: 1", "75", "75.0|hp"},
		{"bar, bind: health, caption: Life", "75", "75|/ 200|LIFE"}, {"ring, bind: health, figure: percent", "50", "25|%"},
		{"ring, bind: health", "999999999", "999M"}, {"label, bind: health, figure: clock", "65", "1:05"},
		{"label, bind: ammo.reloading", "0", "NO"}, {"label, bind: light_gauge.state", "0", "DARK"},
		{"label, bind: health, when: {below: 75}", "75", ""},
	} {
		var got []string
		for _, w := range e.written(kit(t, lone(c[0]), nil), healthy(t, c[1])) {
			got = append(got, w.Text)
		}
		if strings.Join(got, "|") != c[2] {
			t.Errorf("%s at %s writes %q, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestABarAndARingFillByTheirShare(t *testing.T) {
	e, green := newEasel(t, 1440, 1080), color.RGBA{0, 255, 0, 255}
	bar := e.shot(kit(t, lone(`bar, bind: health, figure: none, width: 412, color: "#00ff00"`), nil), healthy(t, "50"), 0)
	if bar.RGBAAt(520, 540) != green || bar.RGBAAt(619, 540) != green || bar.RGBAAt(620, 540) == green {
		t.Error("a quarter of a trough from 520 to 920 should end at 620")
	}
	ring := e.shot(kit(t, lone(`ring, bind: health, color: "#00ff00", opacity: 0.5`), nil), healthy(t, "50"), 0)
	if before, after := ring.RGBAAt(720+59, 540-5), ring.RGBAAt(720+59, 540+5); before.G < 128 || before.A > 230 || after.G > 60 {
		t.Errorf("a quarter of a half-hidden ring should end due right, where it goes from %v to %v", before, after)
	}
}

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
