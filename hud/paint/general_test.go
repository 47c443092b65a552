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

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/ink"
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
