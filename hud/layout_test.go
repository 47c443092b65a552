package hud_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/trace"
)

func TestEveryBindingHasAWidgetAndAReading(t *testing.T) {
	layouts := hudtest.Start(t, floor).Layouts
	for id, bindings := range hudtest.Bindings() {
		for _, binding := range bindings {
			if !slices.ContainsFunc(layouts.Get(id).Widgets, func(w hud.Placed) bool { return slices.Contains(w.Bindings, binding) }) {
				t.Errorf("no widget of %s shows %s", id, binding)
			}
		}
	}
	for _, w := range hud.Widgets() {
		for _, binding := range w.Bindings {
			if !slices.ContainsFunc(hud.Readings(), func(r trace.Reading[*hud.Model]) bool { return strings.HasPrefix(r.Name+".", "hud."+binding+".") }) {
				t.Errorf("%s shows %s, which has no reading", w.Name, binding)
			}
		}
	}
}

func TestCorner(t *testing.T) {
	for _, c := range []struct {
		anchor       string
		dx, dy, x, y float32
	}{
		{"top-left", 10, 20, 10, 20}, {"center", 0, 0, 450, 225}, {"bottom-right", -10, -20, 890, 430},
		{"top", 0, 0, 450, 0}, {"left", 0, 0, 0, 225}, {"bottom-left", -500, 500, 0, 450},
	} {
		p := hud.Placement{Anchor: c.anchor, Offset: [2]float32{c.dx, c.dy}}
		if x, y := p.Corner(100, 50, 1000, 500); x != c.x || y != c.y {
			t.Errorf("%+v is at %v, %v, want %v, %v", p, x, y, c.x, c.y)
		}
	}
}

func TestBuiltInWidgetsDoNotOverlap(t *testing.T) {
	const height = 972
	layouts := hudtest.Start(t, floor).Layouts
	for shape, width := range map[string]float32{"4:3": 1296, "16:9": 1728, "21:9": 2268, "32:9": 3456} {
		for _, id := range layouts.IDs {
			l, taken := layouts.Get(id), map[string]image.Rectangle{}
			for _, w := range append(slices.Clone(l.Widgets), l.SubtitlesIn(width, height)) {
				if w.Anchor == "center" {
					continue // a ring, hollow and seldom drawn
				}
				x, y := w.Corner(w.Width*w.Scale, w.Height*w.Scale, width, height)
				box := image.Rect(int(x), int(y), int(x+w.Width*w.Scale), int(y+w.Height*w.Scale))
				for name, other := range taken {
					if box.Overlaps(other) {
						t.Errorf("in %s at %s, %s at %v overlaps %s at %v", id, shape, w.Name, box, name, other)
					}
				}
				taken[w.Name] = box
			}
		}
	}
}

func TestSubtitlesKeepClearOfTheWidgets(t *testing.T) {
	l := own(t, "a: {widget: bar, bind: health, width: 400, anchor: bottom-left}, b: {widget: bar, bind: health, width: 400, anchor: bottom-right}")
	// Two widgets 400 wide leave 928 of a 16:9 safe area, which is enough, and 496 of a 4:3 one, which is not.
	if s := l.SubtitlesIn(1728, 972); s.Offset[1] != 0 || s.Width != 928 {
		t.Errorf("at 16:9 they are %+v", s)
	}
	if s := l.SubtitlesIn(1296, 972); s.Offset[1] != -88 || s.Width != 1280 {
		t.Errorf("at 4:3 they are %+v", s)
	}
}

func TestSubtitlesMoveAsideBeforeTheyRise(t *testing.T) {
	l := own(t, "a: {widget: bar, bind: health, width: 700, anchor: bottom-left}")
	// Centred, the narrowest would start at 454.
	if s := l.SubtitlesIn(1728, 972); s.Offset != [2]float32{246, 0} || s.Width != 820 {
		t.Errorf("at 16:9 they are %+v", s)
	}
	if s := l.SubtitlesIn(1296, 972); s.Offset != [2]float32{0, -88} {
		t.Errorf("at 4:3, where the widget reaches past the middle, they are %+v", s)
	}
}

func TestAnArrangementNeedsNoGo(t *testing.T) {
	layouts := hudtest.Start(t, floor+`
themes: {mine: {like: phosphor, accent: "#ff0000"}}
huds:
  mine:
    like: stealth
    theme: mine
    widgets: {Bow_Tie: {anchor: Top-Right, scale: 1.5}, sidearm: {hidden: true}, radar: }`).Layouts
	mine := layouts.Get("mine")
	placed := map[string]hud.Placement{}
	for _, w := range mine.Widgets {
		placed[w.Name] = w.Placement
	}
	if _, shown := placed["sidearm"]; shown || placed["objective_card"].Anchor != "top-left" || placed["radar"].Anchor != "bottom" ||
		placed["bow_tie"] != (hud.Placement{Anchor: "top-right", Area: "title", Scale: 1.5, Opacity: 1}) {
		t.Errorf("the widgets are %+v", placed)
	}
	if base := layouts.Get("stealth").Theme; mine.Theme.Accent.G != 0 || mine.Theme.Text != base.Text || base.Accent.G != 1 {
		t.Errorf("the theme is %+v", mine.Theme)
	}
}

func TestLayoutErrors(t *testing.T) {
	for text, message := range map[string]string{
		"huds: {stealth: {widgets: {bowtie: {}}}}":                   `scene.yaml:3:28:|"bow_tie"`,
		"huds: {stealth: {widgets: {bow_tie: {anchor: botom}}}}":     `scene.yaml:3:46:|"bottom"`,
		"huds: {stealth: {widgets: {bow_tie: {scale: 9}}}}":          "scene.yaml:3:45:|from 0.5 to 2",
		"huds: {stealth: {widgets: {bow_tie: {offset: [1, 2, 3]}}}}": "scene.yaml:3:46:|needs 2 values",
		"huds: {stealth: {widgets: [bow_tie]}}":                      "scene.yaml:3:27:|placements by name",
		"huds: {stealth: {theme: fosphor}}":                          `scene.yaml:3:25:|"phosphor"`,
		"huds: {mine: {widgets: {radar: {}}}}":                       `scene.yaml:3:14:|needs "theme"`,
		"themes: {phosphor: {accent: green}}":                        "scene.yaml:3:29:|not a colour",
	} {
		src := hudtest.Source(t, floor+text)
		hud.Load(src)
		place, cause, _ := strings.Cut(message, "|")
		if err := src.Err(); err == nil || !strings.Contains(err.Error(), place) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s\ngave %v\nwant %s ... %s", text, err, place, cause)
		}
	}
}
