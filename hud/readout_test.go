package hud_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/hud"
	"github.com/v4preview/v4preview/internal/content"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/units"
)

// own returns a layout of some widgets, in a theme with a red accent.
func own(t *testing.T, widgets string) *hud.Layout {
	t.Helper()
	return hudtest.Start(t, floor+`themes: {red: {accent: "#ff0000", font: serif}, blue: {accent: "#0000ff", text: "#00ff00"}}
huds: {own: {theme: red, widgets: {`+widgets+`}}}`).Layouts.Get("own")
}

func TestWidgetsAreDrawnByLayerThenAsDeclaredThenAsWritten(t *testing.T) {
	l := own(t, `z: {widget: radar}, a: {widget: radar}, top: {widget: radar, layer: 1}, radar: , bow_tie: ,
  under: {widget: radar, layer: -1}, waypoint: {layer: 9}, gone: {widget: radar, hidden: true}`)
	var keys []string
	for _, w := range l.Widgets {
		keys = append(keys, w.Key)
	}
	if want := strings.Fields("waypoint under bow_tie radar z a top"); !slices.Equal(keys, want) {
		t.Errorf("the order is %v, want %v", keys, want)
	}
}

func TestAWidgetIsRestyledAlone(t *testing.T) {
	l := own(t, `a: {widget: radar}, b: {widget: radar, style: {Font: pixel}}, c: {widget: radar, theme: blue, style: {text: "#ff00ff"}}`)
	a, b, c := l.Widgets[0].Theme, l.Widgets[1].Theme, l.Widgets[2].Theme
	if a != nil || l.Theme.Font != "serif" || b.Font != "pixel" || b.Accent.R != 1 {
		t.Errorf("the themes are %+v and %+v, in a layout of %+v", a, b, l.Theme)
	}
	if c.Font != "sans" || c.Accent.B != 1 || c.Text != (units.Color{R: 1, B: 1, A: 1}) {
		t.Errorf("another theme with a style is %+v", c)
	}
	if s := l.SubtitlesIn(1728, 972).Theme; s.Font != "sans" || s.Accent.R != 1 || s.Panel != (units.Color{A: 1}) {
		t.Errorf("the subtitles' theme is %+v", s)
	}
}

func TestAGaugeKnowsItsTopAndItsFigure(t *testing.T) {
	m := hudtest.Start(t, hudtest.Skirmish).To(0)
	for fields, want := range map[string]struct {
		max      float64
		fill     float32
		figure   string
		decimals int
	}{
		"bar, bind: health":                          {140, 1, "fraction", 0},
		"bar, bind: hud.health, max: 280":            {280, 0.5, "fraction", 0},
		"ring, bind: lives, max: health":             {140, 3.0 / 140, "value", 0},
		"ring, bind: health, max: 70":                {70, 1, "value", 0},
		"ring, bind: health, max: score":             {0, 0, "value", 0},
		"bar, bind: stamina":                         {100, 1, "value", 0},
		"bar, bind: light_gauge.fill":                {1, 1, "percent", 0},
		"label, bind: light_gauge.fill":              {1, 1, "value", 2},
		"label, bind: light_gauge.fill, decimals: 0": {1, 1, "value", 0},
		"ring, bind: ammo.reloading":                 {1, 0, "none", 0},
	} {
		w := &own(t, "x: {widget: "+fields+"}").Widgets[0]
		if g := m.GaugeOf(w); g.Max != want.max || g.Fill.At(0) != want.fill || w.Readout.Figure != want.figure || w.Readout.Decimals != want.decimals {
			t.Errorf("%s is out of %v, %v full, as %s with %d decimals; want %+v", fields, g.Max, g.Fill.At(0), w.Readout.Figure, w.Readout.Decimals, want)
		}
	}
}

func TestCasesAndConditionsFollowTheValue(t *testing.T) {
	l := own(t, `x: {widget: label, bind: health, caption: Fine, icon: cross, when: {not: 7},
  cases: [{below: 10, icon: skull, color: danger}, {above: 9, below: 50, caption: Hurt, color: "#00ff00"}, {bind: name, is: ADA, caption: Hers}]}`)
	var m hud.Model
	var pins hud.Pins
	for i, c := range []struct {
		pin, caption, icon string
		color              units.Color
		shown              float32
	}{
		{"health=50", "Fine", "cross", units.Color{}, 1},
		{"health=49", "Hurt", "cross", units.Color{G: 1, A: 1}, 1},
		{"health=9", "Fine", "skull", l.Theme.Danger, 1},
		{"health=7", "Fine", "skull", l.Theme.Danger, 0},
		{"name=Ada", "Fine", "skull", l.Theme.Danger, 0},
		{"health=99", "Hers", "cross", units.Color{}, 1},
	} {
		now := units.Time(i) * units.Second
		pins = pinned(t, pins, now, c.pin)
		before := m.Clone()
		m.Follow(l, pins, now)
		g := m.GaugeOf(&l.Widgets[0])
		if look := g.Look.Now; look.Caption != c.caption || look.Icon != c.icon || look.Color.In(l.Theme, units.Color{}) != c.color || g.Shown.At(now+units.Second/2) != c.shown {
			t.Errorf("after %s the gauge is %+v", c.pin, g)
		}
		if was := before.GaugeOf(&l.Widgets[0]); i > 0 && (g.Shown.At(now) != was.Shown.To || i != 4 && was.Value.Now == g.Value.Now) {
			t.Errorf("%s made it jump, or changed a clone", c.pin)
		}
	}
}

func TestWidgetErrors(t *testing.T) {
	for widgets, message := range map[string]string{
		"life: {bind: health}":                                    `1: unknown widget "life"|like "widget: bar"`,
		"life: {widget: radar}, lifr: {hidden: true}":             `24: unknown widget "lifr"; did you mean "life"?`,
		"x: {widget: bat}":                                        `13: unknown widget "bat"; did you mean "bar"?`,
		"x: {widget: bar, bind: helth}":                           `24: unknown binding "helth"; did you mean "health"?`,
		"x: {widget: bar, bind: health, max: helth.max}":          `37: unknown binding "helth.max"; did you mean "health.max"?`,
		"x: {widget: bar, bind: health, max: 0}":                  "37: max must be above 0",
		"x: {widget: bar, bind: health, max: name}":               "37: max must be a number, and name is not one",
		"x: {widget: bar, bind: score}":                           "24: score has no top of its own",
		"x: {widget: bar, bind: name}":                            "24: name is words",
		"x: {widget: bar}":                                        `4: a bar needs "bind"`,
		"x: {widget: label}":                                      `4: a label needs "bind" or "caption"`,
		"x: {widget: picture, bind: health}":                      `4: a picture needs "icon"`,
		"x: {widget: picture, icon: skul}":                        `28: unknown icon "skul"; did you mean "skull"?`,
		"x: {widget: ring, bind: health, width: 300}":             `33: a ring has no field "width"`,
		"x: {widget: ring, bind: health, color: dangr}":           `40: unknown colour "dangr"; did you mean "danger"?`,
		"x: {widget: ring, bind: health, color: \"#ff\"}":         `40: color: "#ff" is not a colour`,
		"x: {widget: ring, bind: health, cases: [{icon: skull}]}": "41: say what health must be",
		"x: {widget: label, bind: name, when: {above: 1}}":        "38: name is not a number",
		"radar: {bind: health}":                                   `9: radar has no field "bind"`,
		"radar: {when: {below: 3}}":                               "15: say which binding to test",
		"radar: {when: {bind: health, above: 3, below: 3}}":       "47: no number is both above 3 and below 3",
		"radar: {when: {bind: light_gauge.state, is: darc}}":      `45: unknown light_gauge.state "darc"; did you mean "dark"?`,
		"radar: {style: {font: serf}}":                            `23: unknown font "serf"; did you mean "serif"?`,
		"radar: {style: {acent: \"#ffffff\"}}":                    `17: style has no field "acent"; did you mean "accent"?`,
		"radar: {style: gilt}":                                    "16: style must be a group of fields",
		"radar: {theme: fosphor}":                                 `16: unknown theme "fosphor"; did you mean "phosphor"?`,
		"radar: {opacity: 50}":                                    "18: opacity must be from 0.05 to 1",
	} {
		src := hudtest.Source(t, floor+"huds: {stealth: {widgets: {\n"+widgets+"}}}")
		hud.Load(src)
		start, end, _ := strings.Cut(message, "|")
		if err := src.Err(); err == nil || !strings.Contains(err.Error(), "scene.yaml:4:"+start) || !strings.Contains(err.Error(), end) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngave %v\nwant %s", widgets, err, message)
		}
	}
}

func TestFilesAreCheckedAtTheLineThatNamesThem(t *testing.T) {
	dir := hudtest.Folder(t, map[string][]byte{
		"scene.yaml":        []byte(floor + "content: [kit/pack.yaml]"),
		"kit/art/heart.png": []byte("GIF89a"),
		"kit/pack.yaml": []byte(`icons:
  a: {file: art/hart.png}
  b: {file: art/heart.png}
  c: {like: b, tint: true}
fonts: {brand: {file: art}}
huds: {stealth: {backdrop: {file: art\heart.png}}}`),
	})
	src, err := content.Open(filepath.Join(dir, "scene.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	hud.Load(src)
	got := strings.Split(strings.ReplaceAll(filepath.ToSlash(src.Err().Error()), filepath.ToSlash(dir)+"/", ""), "\n")
	for i, want := range [][2]string{
		{"kit/pack.yaml:2:13: cannot use kit/art/hart.png as an icon: ", `did you mean "heart.png"?`},
		{"kit/pack.yaml:3:13: cannot use kit/art/heart.png as an icon: ", "its format is GIF; save it as PNG"},
		{"kit/pack.yaml:5:23: cannot use kit/art as a font: ", "it is a folder, not a file"},
		{"kit/pack.yaml:6:35: cannot use kit/art/heart.png as a backdrop: ", "save it as PNG or JPEG"},
	} {
		if len(got) != 4 || !strings.HasPrefix(got[i], want[0]) || !strings.HasSuffix(got[i], want[1]) {
			t.Fatalf("got\n%s\nwant among them\n%s", strings.Join(got, "\n"), want)
		}
	}
}
