package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/titling"
)

// bright returns the bounds of the pixels that are as light as lettering.
func bright(picture *image.RGBA) (bounds image.Rectangle) {
	for i := 0; i < len(picture.Pix); i += 4 {
		if p := picture.Pix[i:]; p[3] > 240 && int(p[0])+int(p[1])+int(p[2]) > 540 {
			x, y := i/4%picture.Rect.Dx(), i/4/picture.Rect.Dx()
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

// eachTitle calls draw with every built-in look in every cell's theme.
func eachTitle(t *testing.T, draw func(name string, title titling.Title)) {
	t.Helper()
	src := hudtest.Source(t, hudtest.Skirmish)
	looks, themes, fonts := content.Section[titling.Look](src, "titles"), content.Section[hud.Theme](src, "themes"), content.Section[hud.Font](src, "fonts")
	for _, look := range looks.IDs {
		for _, theme := range []string{"field", "phosphor", "dossier", "gilt", "console", "cabinet"} {
			draw(look+" in "+theme, titling.Title{Look: looks.Get(look), Theme: themes.Get(theme), Fonts: fonts, Age: 3, Length: 5, Opacity: 1})
		}
	}
}

func (e easel) titled(title titling.Title) *image.RGBA {
	e.Draw(e.dst, &hud.Layout{Theme: title.Theme}, &hud.Model{}, View{Overlay: titling.Overlay{Titles: []titling.Title{title}}})
	return e.take()
}

func TestLongTitlesKeepInsideTitleSafeAtAnyShape(t *testing.T) {
	long := strings.Repeat("The warden of the ninth gate, 第九門, ", 3)
	for _, size := range []image.Point{{384, 216}, {216, 384}} {
		e := newEasel(t, size.X, size.Y)
		eachTitle(t, func(name string, title titling.Title) {
			title.Text, title.Rival, title.Over, title.Under = long, strings.Repeat("W", 500), long, long
			if b := bright(e.titled(title)); b.Empty() || !b.In(titleSafeOf(size)) {
				t.Errorf("%s at %v has its words in %v", name, size, b)
			}
		})
	}
}

func TestATitleComesFromNothingAndGoesToNothing(t *testing.T) {
	e := newEasel(t, 256, 144)
	eachTitle(t, func(name string, title titling.Title) {
		title.Text, title.Rival, title.Over, title.Under = "Ember", "Frost", "One", "A line"
		for _, age := range []float32{0, title.Length} {
			if title.Age = age; (age == 0 || title.Out > 0) && !inked(e.titled(title)).Empty() {
				t.Errorf("%s shows at %g s of %g", name, age, title.Length)
			}
		}
	})
}

func TestAHighContrastTitleHasSolidPlateBehindEveryWord(t *testing.T) {
	e, options := newEasel(t, 256, 144), *access.Usual()
	options.HighContrast = true
	eachTitle(t, func(name string, title titling.Title) {
		title.Text, title.Rival, title.Over, title.Under = "Ember", "Frost", "One", "A line"
		var words []ink.Writing
		e.Draw(e.dst, &hud.Layout{Theme: title.Theme}, &hud.Model{}, View{
			Access: &options, Overlay: titling.Overlay{Titles: []titling.Title{title}},
			Watch: func(item sighting.Item) { words = append(words, item.Writings...) },
		})
		picture := e.take()
		if len(words) < 3 {
			t.Errorf("%s has %d lines", name, len(words))
		}
		for _, w := range words {
			for x := w.Bounds.Min.X + 1; x < w.Bounds.Max.X-1; x++ {
				if alpha := picture.RGBAAt(x, (w.Bounds.Min.Y+w.Bounds.Max.Y)/2).A; alpha < 255 {
					t.Fatalf("%s lets the picture through %q, with an alpha of %d", name, w.Text, alpha)
				}
			}
		}
	})
}

func TestRowsAreOfEvenLength(t *testing.T) {
	for text, want := range map[string][]string{
		"The last light of the city": {"The last light", "of the city"},
		"A counterrevolutionary":     {"A", "counterrevolutionary"},
		"Ember":                      {"Ember"},
	} {
		if got := balanced(text, 2); !slices.Equal(got, want) {
			t.Errorf("%q is broken as %q, not %q", text, got, want)
		}
	}
}

func TestThePromptsKeepToTheUpperBar(t *testing.T) {
	e, layouts := newEasel(t, 960, 540), hudtest.Start(t, hudtest.Skirmish).Layouts
	layout := layouts.Get(layouts.IDs[0])
	upperBar := titleSafeOf(image.Pt(960, 540)).Inset(-1).Intersect(image.Rect(0, 0, 960, 69))
	for name, v := range map[string]View{
		"the prompt to skip": {SkipKey: "Enter", Overlay: titling.Overlay{Veiled: 1, Skip: 1}},
		"the badge":          {Overlay: titling.Overlay{Veiled: 1, Skip: 1, Commentary: 1}},
	} {
		e.Draw(e.dst, layout, &hud.Model{}, v)
		if b := inked(e.take()); b.Empty() || !b.In(upperBar) || b.Dx() > 150 {
			t.Errorf("%s covers %v", name, b)
		}
	}
}
