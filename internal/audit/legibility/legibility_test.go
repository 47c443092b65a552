package legibility

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/darkroom"
	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/gputest"
	"github.com/v4preview/v4preview/internal/hudtest"
	"github.com/v4preview/v4preview/internal/suite"
	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation"
)

func TestMain(m *testing.M) { gputest.Main(m) }

// examine audits a scene over a backdrop of one grey. Its widgets start on line 10, and more follows those.
func examine(t *testing.T, a Audit, grey uint8, duration string, widgets []string, more string) []finding.Finding {
	t.Helper()
	gputest.Need(t)
	var backdrop bytes.Buffer
	plain := image.NewGray(image.Rect(0, 0, 160, 120))
	plain.Pix = bytes.Repeat([]byte{grey}, len(plain.Pix))
	if err := png.Encode(&backdrop, plain); err != nil {
		t.Fatal(err)
	}
	text := fmt.Sprintf(`cell: tactical
duration: %s
themes: {bare: {frame: none}}
cells: {tactical: {hud: own}}
huds:
  own:
    theme: bare
    backdrop: {file: plain.png}
    widgets:
      %s
%s`, duration, strings.Join(widgets, "\n      "), more)
	folder := hudtest.Folder(t, map[string][]byte{"scene.yaml": []byte(text), "plain.png": backdrop.Bytes()})
	scene, err := presentation.Load(filepath.Join(folder, "scene.yaml"), presentation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	account, err := a.Examine(t.Context(), &suite.Subject{Scene: scene, Size: image.Pt(640, 480), Camera: new(darkroom.Room).Camera(scene)})
	if err != nil {
		t.Fatal(err)
	}
	return account.Findings
}

// want compares some Findings with a line for each: its result, its owner, that one's line, and its figure and limit.
func want(t *testing.T, found []finding.Finding, lines ...string) {
	t.Helper()
	var got []string
	for _, f := range found {
		if f.Figure == nil {
			t.Fatalf("no figure in %q", f.Message)
		}
		got = append(got, fmt.Sprintf("%v: %v, line %d: %g of %g", f.Result, f.Owner, f.Owner.Source.Line, math.Round(f.Figure.Measured*100)/100, f.Figure.Limit))
		if f.Result != finding.Passed && (len(f.Pictures) != 1 || !f.Region.Overlaps(f.Pictures[0].Image.Bounds())) {
			t.Errorf("nothing to look at for %q", f.Message)
		}
	}
	if got, want := strings.Join(got, "\n"), strings.Join(lines, "\n"); got != want {
		t.Errorf("found\n%s\nwant\n%s", got, want)
	}
}

func label(key, anchor, more string) string {
	return fmt.Sprintf("%s: {widget: label, caption: Hello, anchor: %s, %s}", key, anchor, more)
}

func TestTheTwoGreysOnWhiteFallOnEitherSideOfTheLimit(t *testing.T) {
	darker, lighter := label("a", "top", `color: "#767676"`), label("b", "center", `color: "#777777"`)
	want(t, examine(t, Audit{Contrast: true}, 255, "0.4s", []string{darker}, ""), "passed: widget a, line 10: 4.54 of 4.5")
	found := examine(t, Audit{Contrast: true}, 255, "0.4s", []string{darker, lighter}, "")
	want(t, found, "failed: widget b, line 11: 4.48 of 4.5")
	if want := `at 0s, "HELLO" in widget b has a contrast of 4.48:1 (#777777 on #ffffff), and needs 4.5:1`; found[0].Message != want {
		t.Errorf("it says %s", found[0].Message)
	}
}

func TestGreyOnGreyFailsUnlessItIsLargeOrOnAPlate(t *testing.T) {
	want(t, examine(t, Audit{Contrast: true}, 0x60, "0.4s", []string{
		label("bare", "top", `color: "#c0c0c0"`),
		label("large", "center", `color: "#c0c0c0", scale: 2`),
		label("plated", "bottom", `color: "#c0c0c0", style: {frame: steel}`),
		label("faint", "left", `color: "#ffffff", opacity: 0.2`),
		"dull: {widget: picture, icon: cross, anchor: right, color: \"#808080\"}",
	}, ""), "failed: widget faint, line 13: 1.38 of 4.5", "failed: widget dull, line 14: 1.59 of 3", "failed: widget bare, line 10: 3.46 of 4.5")
}

func TestAGaugeMustStandOutFromWhatIsRoundIt(t *testing.T) {
	gauge := func(key, widget, anchor, color string) string {
		return fmt.Sprintf(`%s: {widget: %s, anchor: %s, bind: health, figure: none, color: "%s", style: {panel: "#808080"}}`, key, widget, anchor, color)
	}
	want(t, examine(t, Audit{Contrast: true}, 0x40, "0.4s", []string{
		gauge("clear", "bar", "top", "#ffffff"), gauge("dull", "bar", "bottom", "#707070"),
		gauge("bright", "ring", "left", "#ffffff"), gauge("dim", "ring", "right", "#606060"),
	}, "actors: [{id: ada, pos: [4, 4]}]"), "failed: widget dim, line 13: 1.65 of 3", "failed: widget dull, line 11: 2.09 of 3")
}

func TestABuiltInWidgetsContrastIsLaidToTheUsersTheme(t *testing.T) {
	found := examine(t, Audit{Contrast: true}, 0, "0.4s", []string{"radar: {hidden: true}"}, "    like: tactical")
	if o := found[0].Owner; o.Kind != "widget" || o.Source.File.BuiltIn() || o.Source.Line != 3 {
		t.Errorf("%v is laid to %v", o, o.Source)
	}
}

func TestATitleFailsOnlyIfItsGroundStaysBright(t *testing.T) {
	scene := func(brightUntil string) []finding.Finding {
		return examine(t, Audit{Contrast: true}, 0, "3s", []string{"crosshair: {hidden: true}"}, `titles: {plain: {shade: 0, in: 0.6s, out: 0.6s}}
cinematics:
  c:
    duration: 3s
    fade_color: "#ffffff"
    titles: [{at: 0s, for: 3s, look: plain, text: Dawn}]
    properties: [{at: 0.95s, fade: 0}, {at: 0.97s, fade: 1}, {at: `+brightUntil+`1s, fade: 1}, {at: `+brightUntil+`4s, fade: 0}]
script: [{at: 0s, do: cinematic, id: c}]`)
	}
	if found := scene("1.1"); finding.Worst(found) != finding.Passed || found[0].Figure == nil {
		t.Errorf("its fades and one flash give %+v", found)
	}
	found := scene("1.9")
	if f := found[0]; len(found) != 1 || f.Result != finding.Failed || f.Owner.String() != "title plain" || f.Owner.Source.Line != 16 ||
		f.At < units.Second || f.At > 2*units.Second || f.Figure.Measured > 1.5 || f.Figure.Limit != 3 {
		t.Errorf("a bright second gives %+v", found)
	}
}

func TestSmallTextFailsAndAConsoleNeedsLarger(t *testing.T) {
	widgets := []string{label("usual", "top", "scale: 1"), label("small", "center", "scale: 0.6")}
	want(t, examine(t, Audit{TextSize: true}, 0, "0.4s", widgets, ""), "failed: widget small, line 11: 14 of 18")
	want(t, examine(t, Audit{TextSize: true, Console: true}, 0, "0.4s", widgets[:1], ""), "failed: widget usual, line 10: 24 of 26")
}

func TestAWidgetOffTheSafeAreaFailsAndOneHeldInIsWarnedOf(t *testing.T) {
	inside := label("inside", "top", "style: {frame: steel}")
	found := examine(t, Audit{SafeArea: true}, 0, "0.4s", []string{
		inside, label("astray", "top-left", "area: screen, style: {frame: steel}"), label("held", "bottom", "offset: [0, 40]"),
	}, "")
	want(t, found, "failed: widget astray, line 11: 100 of 90", "warning: widget held, line 12: 40 of 0")
	want(t, examine(t, Audit{SafeArea: true}, 0, "0.4s", []string{inside}, ""), "passed: widget inside, line 10: 89.9 of 90")
}
