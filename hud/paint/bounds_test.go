package paint

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/hud/internal/hudtest"
	"github.com/v4preview/v4preview/internal/units"
)

// extreme is the skirmish with its names too long and its numbers too large.
func extreme() string {
	long := strings.Repeat("WÉ誰", 60)
	return strings.NewReplacer(
		"name: ", "name: "+long, "Take the pass", strings.Repeat("WWW ", 200), "health: 140", "health: 999999999",
		"magazine: 30, reserve: 90", "magazine: 999999999, reserve: 9999", "lives: 3", "lives: 99", "score: 100", "score: 999999999",
		"cost: 500", "cost: 999999999", "income: 5", "income: 1000000", "[heal, burn]", "[heal, burn, mend, tide]",
	).Replace(hudtest.Skirmish)
}

func titleSafeOf(size image.Point) image.Rectangle {
	return image.Rect(size.X/20, size.Y/20, size.X-size.X/20, size.Y-size.Y/20)
}

// sweep draws a layout over itself through a scene, from a turning camera, and returns the bounds of it all.
func (e easel) sweep(layout *hud.Layout, models []hud.Model) image.Rectangle {
	for i := range models {
		e.Draw(e.dst, layout, &models[i], e.view(&models[i], units.Time(i)*sweepStep+70*units.Millisecond, float32(i)*0.7))
	}
	return inked(e.take())
}

const sweepStep = 700 * units.Millisecond

func film(run *hudtest.Run) (models []hud.Model) {
	for i := range units.Time(11) {
		models = append(models, run.To((i * sweepStep).Seconds()).Clone())
	}
	return models
}

func TestEveryHUDKeepsToTheSafeArea(t *testing.T) {
	for _, size := range []image.Point{{800, 600}, {1280, 720}, {1920, 540}} {
		e := newEasel(t, size.X, size.Y)
		for _, scene := range []string{hudtest.Skirmish, extreme(), "cell: rts\nduration: 9s"} {
			run := hudtest.Start(t, scene)
			run.Subtitles = []hud.Subtitle{{Speaker: strings.Repeat("W", 99), Text: strings.Repeat("W", 999), End: units.Second}}
			models := film(run)
			for _, id := range run.Layouts.IDs {
				if got := e.sweep(run.Layouts.Get(id), models); got.Empty() || !got.In(titleSafeOf(size)) {
					t.Errorf("at %v, %s covers %v; the safe area is %v", size, id, got, titleSafeOf(size))
				}
			}
		}
	}
}

// A widget that keeps to its box is safe wherever a layout puts it.
func TestEveryWidgetKeepsToItsBox(t *testing.T) {
	e := newEasel(t, 960, 720)
	for _, scene := range []string{hudtest.Skirmish, extreme()} {
		run := hudtest.Start(t, scene)
		models := film(run)
		for _, id := range run.Layouts.IDs {
			for _, w := range run.Layouts.Get(id).Widgets {
				box := image.Rect(-int(w.Width/3), -int(w.Height/3), int(w.Width/3), int(w.Height/3)).Add(image.Pt(480, 360)).Inset(-1)
				if w.Width == 0 {
					box = titleSafeOf(e.dst.Bounds().Size())
				}
				if got := e.sweep(only(run.Layouts.Get(id), w.Name, "center"), models); got.Empty() || !got.In(box) {
					t.Errorf("%s covers %v; its box is %v", w.Name, got, box)
				}
			}
		}
	}
}

func TestAnyTargetTakesAnyHUD(t *testing.T) {
	run := hudtest.Start(t, hudtest.Skirmish)
	for _, size := range []image.Point{{16, 16}, {400, 24}, {180, 320}} {
		e := newEasel(t, size.X, size.Y)
		for _, id := range run.Layouts.IDs {
			e.Draw(e.dst, run.Layouts.Get(id), &hud.Model{}, View{})
			if inked(e.shot(run.Layouts.Get(id), run.To(4), run.Now())).Empty() {
				t.Errorf("at %v, %s draws nothing", size, id)
			}
		}
	}
}

func TestSubtitlesAreLargeAndPlainOverWhite(t *testing.T) {
	e, run := newEasel(t, 1920, 1080), hudtest.Start(t, "cell: stealth\nduration: 1s")
	run.Subtitles = []hud.Subtitle{{Text: "Hg", End: units.Second}}
	layout, m := only(run.Layouts.Get("stealth"), "", ""), run.To(0)
	plate := inked(e.shot(layout, m, 0))
	e.dst.Fill(color.White)
	picture := e.shot(layout, m, 0)
	var letters image.Rectangle
	for y := plate.Min.Y; y < plate.Max.Y; y++ {
		for x := plate.Min.X; x < plate.Max.X; x++ {
			if picture.RGBAAt(x, y).R > 200 {
				letters = letters.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	const sevenToOne = 0x59 // the lightest grey with that contrast against white
	if grey := picture.RGBAAt(plate.Min.X+2, plate.Min.Y+2).R; letters.Dy() < 26 || grey > sevenToOne {
		t.Errorf("the letters are %d pixels high, on a grey of %#x", letters.Dy(), grey)
	}
}
