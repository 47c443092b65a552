package paint

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/ink"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/units"
)

func titleSafeOf(size image.Point) image.Rectangle {
	return image.Rect(size.X/20, size.Y/20, size.X-size.X/20, size.Y-size.Y/20)
}

// mixes returns models under seeded mixes of extreme pins, set at 4 s: first all at their least, then all at their
// greatest, and then at random, over a skirmish and over an empty stage by turns.
func mixes(t *testing.T, n int) (models []*hud.Model) {
	t.Helper()
	extremes, random := hudtest.NewPinner(t).Extremes(), rand.New(rand.NewPCG(1, 2))
	skirmish := hudtest.Start(t, hudtest.Skirmish).To(4)
	for i := range n {
		var all hud.Pins
		for _, pins := range extremes {
			switch {
			case i < 2:
				all = all.With(pins[i*(len(pins)-1)], 4*units.Second)
			case random.IntN(3) > 0:
				all = all.With(pins[random.IntN(len(pins))], 3*units.Second).With(pins[random.IntN(len(pins))], 4*units.Second)
			}
		}
		if i > 1 && i%2 == 0 {
			models = append(models, all.Over(&hud.Model{}))
		} else {
			models = append(models, all.Over(skirmish))
		}
	}
	return models
}

// sweep draws a layout over itself for each model, at several times after its pins and from a turning camera.
func (e easel) sweep(layout *hud.Layout, models []*hud.Model) {
	for i, m := range models {
		after := [...]units.Time{1000, 2000, 20, 120, 400}[i%5] * units.Millisecond
		e.Draw(e.dst, layout, m, e.view(m, 4*units.Second+after, float32(i)*0.7))
	}
}

func TestAnyMixOfPinsDrawsInEveryHUDAndKeepsItsWordsSafe(t *testing.T) {
	models, layouts := mixes(t, 24), hudtest.Start(t, hudtest.Skirmish).Layouts
	for i, size := range []image.Point{{480, 360}, {1280, 360}} {
		e := newEasel(t, size.X, size.Y)
		for _, id := range layouts.IDs {
			var strays []string
			e.canvas.Watch = func(w ink.Writing) {
				if !w.Bounds.In(titleSafeOf(size)) {
					strays = append(strays, w.Text)
				}
			}
			if e.sweep(layouts.Get(id), models[i*len(models)/2:][:len(models)/2]); inked(e.take()).Empty() || strays != nil {
				t.Errorf("at %v, %s draws nothing, or has words outside the safe area: %q", size, id, strays)
			}
		}
	}
}

// A widget that keeps to its box is safe wherever a layout puts it.
func TestEveryWidgetKeepsToItsBox(t *testing.T) {
	const scale = 3
	e, models, films := newEasel(t, 1920/scale, 1080/scale), mixes(t, 10), hudtest.Films(t)
	layouts := hudtest.Start(t, hudtest.Skirmish).Layouts
	for _, id := range layouts.IDs {
		for _, w := range layouts.Get(id).Widgets {
			if w.Width == 0 {
				continue
			}
			w.Anchor, w.Offset, w.Scale, w.When = "center", [2]float32{}, 1, nil
			alone := *layouts.Get(id)
			alone.Widgets, alone.Subtitles.Hidden = []hud.Placed{w}, true
			e.sweep(&alone, models)
			for _, film := range films {
				for i := 0; i < len(film.Frames) && film.Scene.HUD.ID == id; i++ {
					e.film(&alone, film.Frames[i])
				}
			}
			half := image.Pt(int(w.Width/2/scale), int(w.Height/2/scale))
			box := image.Rectangle{half.Mul(-1), half}.Add(e.dst.Bounds().Max.Div(2)).Inset(-2)
			if got := inked(e.take()); got.Empty() || !got.In(box) {
				t.Errorf("at a third of its size, %s covers %v; its box is %v", w.Name, got, box)
			}
		}
	}
}

// illegible returns what is wrong with the text of a frame that is 1080 pixels high.
func illegible(lines []ink.Writing) (faults []string) {
	lines = slices.DeleteFunc(lines, func(w ink.Writing) bool { return w.Opacity < 0.5 || w.Bounds.Empty() })
	for i, w := range lines {
		if w.Size < 18 {
			faults = append(faults, fmt.Sprintf("%q is set at %.1f pixels", w.Text, w.Size))
		}
		for _, under := range lines[:i] {
			off := w.Bounds.Min.Sub(under.Bounds.Min)
			itsShadow := w.Text == under.Text && max(off.X, -off.X, off.Y, -off.Y) < int(w.Size/4)
			if w.Bounds.Inset(1).Overlaps(under.Bounds) && !itsShadow {
				faults = append(faults, fmt.Sprintf("%q lies over %q", w.Text, under.Text))
			}
		}
	}
	return faults
}

func TestTextIsLargeEnoughAndApartInEveryState(t *testing.T) {
	for _, width := range []int{1440, 1920} {
		e := newEasel(t, width, 1080)
		var lines []ink.Writing
		e.canvas.Watch = func(w ink.Writing) { lines = append(lines, w) }
		for _, film := range hudtest.Films(t) {
			seen := map[string]bool{}
			for i := 0; i < len(film.Frames) && film.States; i++ {
				lines = nil
				e.film(film.Scene.HUD, film.Frames[i])
				for _, fault := range illegible(lines) {
					if !seen[fault] {
						t.Errorf("%s at %.2fs, %dx1080: %s", film.Name, film.Frames[i].Time().Seconds(), width, fault)
					}
					seen[fault] = true
				}
			}
		}
	}
}

func TestAnyTargetTakesAnyHUD(t *testing.T) {
	run, full := hudtest.Start(t, hudtest.Skirmish), mixes(t, 2)[1] // an addition shows nothing of a plain skirmish
	for _, size := range []image.Point{{16, 16}, {400, 24}, {180, 320}} {
		e := newEasel(t, size.X, size.Y)
		for _, id := range run.Layouts.IDs {
			e.Draw(e.dst, run.Layouts.Get(id), &hud.Model{}, View{})
			if inked(e.shot(run.Layouts.Get(id), full, 5*units.Second)).Empty() {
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

func TestIllegibleTextIsFound(t *testing.T) {
	l := kit(t, "huds: {own: {theme: bare, widgets: {a: {widget: label, caption: One}, b: {widget: label, caption: Two, scale: 0.5, offset: [0, -17]}}}}", nil)
	got := illegible(newEasel(t, 1440, 1080).written(l, &hud.Model{}))
	if want := []string{`"TWO" is set at 13.0 pixels`, `"TWO" lies over "ONE"`}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
