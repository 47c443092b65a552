package paint

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/access"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/sighting"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/vision"
)

var cells = [...]string{"tactical", "stealth", "tactics", "arpg", "rts", "arcade"}

// sight draws a HUD under some options, and returns what was drawn.
func (e easel) sight(l *hud.Layout, m *hud.Model, change func(*access.Options)) (items sighting.Items) {
	v := e.view(m, 6*units.Second, 0)
	v.Access, v.Watch = access.Usual(), func(item sighting.Item) { items = append(items, item) }
	change(v.Access)
	e.Draw(e.dst, l, m, v)
	return items
}

// busiest has every binding at its greatest, and two full rows of subtitles.
func busiest(t *testing.T) *hud.Model {
	t.Helper()
	m := mixes(t, 2)[1]
	speaking := hudtest.Start(t, hudtest.Skirmish)
	speaking.Subtitles = []hud.Subtitle{{Speaker: "Guard", Text: "Who's there? I heard something over by the loading dock, near the water.", End: 9 * units.Second}}
	m.Captions = speaking.To(0).Captions
	return m
}

func TestEnlargedWidgetsGrowAndKeepApart(t *testing.T) {
	m, layouts := busiest(t), hudtest.Start(t, hudtest.Skirmish).Layouts
	for _, width := range []int{720, 960, 1260} {
		e := newEasel(t, width, 540)
		for _, id := range cells {
			var smaller float32
			for _, size := range []units.Percent{100, 150, 200} {
				var items, placed sighting.Items
				e.Dry(func() { items = e.sight(layouts.Get(id), m, func(o *access.Options) { o.HUDScale = size }) })
				name, sum, lines := fmt.Sprintf("%s, %d wide at %v%%", id, width, size), float32(0), float32(0)
				for _, item := range items {
					if item.Marks || item.ID == "crosshair" || item.ID == "threat_ring" { // rings pass beneath the rest
						continue
					}
					if faults := illegible(item.Writings); size == 200 && width == 960 && item.ID != "subtitles" && faults != nil {
						t.Errorf("%s: in %s, %q", name, item.ID, faults)
					}
					for _, w := range item.Writings {
						if sum, lines = sum+w.Size, lines+1; !w.Bounds.Inset(1).In(item.Box) && !w.Bounds.Empty() {
							t.Errorf("%s: %q at %v leaves %s at %v", name, w.Text, w.Bounds, item.ID, item.Box)
						}
					}
					if !item.Box.In(titleSafeOf(image.Pt(width, 540))) {
						t.Errorf("%s: %s at %v leaves the safe area", name, item.ID, item.Box)
					}
					for _, other := range placed {
						if item.Box.Inset(1).Overlaps(other.Box) {
							t.Errorf("%s: %s overlaps %s", name, item.ID, other.ID)
						}
					}
					placed = append(placed, item)
				}
				if mean := sum / lines; mean < smaller || size == 150 && mean < 1.15*smaller {
					t.Errorf("%s: type is %.1f pixels on average, and was %.1f a step before", name, mean, smaller)
				}
				smaller = sum / lines
			}
		}
	}
}

func TestSubtitleOptions(t *testing.T) {
	m, layout := busiest(t), only(hudtest.Start(t, hudtest.Skirmish).Layouts.Get("tactical"), "", "")
	for _, c := range []struct {
		width       int
		size        units.Percent
		speaker     bool
		least, most float32
	}{{640, 100, true, 33.9, 34.1}, {640, 200, false, 67.9, 68.1}, {480, 200, true, 52, 68}} {
		item := newEasel(t, c.width, 360).sight(layout, m, func(o *access.Options) { o.SubtitleSize, o.SubtitleSpeaker = c.size, c.speaker })[0]
		if named := item.Writings[0].Text == "Guard:"; named != c.speaker || !item.Bounds.In(titleSafeOf(image.Pt(c.width, 360))) {
			t.Errorf("%+v: they start with %q and cover %v", c, item.Writings[0].Text, item.Bounds)
		}
		for _, w := range item.Writings {
			if size := 3 * w.Size; size < c.least || size > c.most || strings.HasSuffix(w.Text, "…") {
				t.Errorf("%+v: %q is set at %v", c, w.Text, size)
			}
		}
	}
	e := newEasel(t, 640, 360)
	for backing, want := range map[units.Percent]uint8{20: 51, 100: 255} {
		at := e.sight(layout, m, func(o *access.Options) { o.SubtitleBacking = backing })[0].Parts[0].Min
		if got := e.take().RGBAAt(at.X+1, at.Y+1).A; got != want {
			t.Errorf("a backing of %v%% has an alpha of %d, want %d", backing, got, want)
		}
	}
}

func TestHighContrastTextIsSevenToOneOverWhite(t *testing.T) {
	e, m := newEasel(t, 960, 540), busiest(t)
	layouts := hudtest.Start(t, hudtest.Skirmish+`
themes: {drab: {text: "#404040", panel: "#505050", accent: "#303060", frame: none}}
huds: {drab: {theme: drab, widgets: {label: {bind: health, caption: Life, color: "#202020"}}}}`).Layouts
	for _, id := range append(cells[:], "drab") {
		e.dst.Fill(color.White)
		items := e.sight(layouts.Get(id), m, func(o *access.Options) { o.HighContrast = true })
		picture := e.take()
		for _, item := range items {
			for _, w := range item.Writings {
				if item.Marks || w.Opacity < 1 || w.Bounds.Empty() { // marks pass beneath widgets
					continue
				}
				behind := vision.OfPixel(picture.Pix[picture.PixOffset(w.Bounds.Min.X-1, w.Bounds.Min.Y-2):])
				if got := vision.Contrast(vision.Of(w.Color).Luminance(), behind.Luminance()); got < 7 {
					t.Errorf("in %s, %q of %s is at %.1f:1", id, w.Text, item.ID, got)
				}
			}
		}
	}
}

func TestClicksFollowEnlargedConsoles(t *testing.T) {
	e, m := newEasel(t, 960, 540), busiest(t)
	layout, options := hudtest.Start(t, hudtest.Skirmish).Layouts.Get("rts"), access.Usual()
	options.HUDScale, options.HighContrast = 200, true
	found := 0
	for _, item := range e.sight(layout, m, func(o *access.Options) { *o = *options }) {
		for _, w := range item.Writings {
			if at := w.Bounds.Min; item.ID == "group_console" && w.Text == "2" && found == 0 {
				if got := (View{Access: options}).HotspotAt(layout, m, image.Pt(960, 540), float32(at.X), float32(at.Y)); got.Control != "group2" {
					t.Errorf("the second tab's number, at %v, is on %+v", at, got)
				}
				found++
			}
		}
	}
	if found == 0 {
		t.Error("the second tab is not drawn")
	}
}
