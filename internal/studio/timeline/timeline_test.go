package timeline_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/v4preview/v4preview/internal/studio"
	"github.com/v4preview/v4preview/internal/studio/deck"
	"github.com/v4preview/v4preview/internal/studio/drive"
	"github.com/v4preview/v4preview/internal/studio/input"
	"github.com/v4preview/v4preview/internal/units"
)

// The slow motion loses 1 s, so the show lasts 10 s.
const night = `cell: stealth
duration: 9s
barks: {mara.contact: {like: mara.lamp, cooldown: 4s}}
cues: {puff: {like: debris.sparks, life: 1s, cooldown: 0.5s}}
script:
  - {at: 1s, do: bark, id: mara.contact}
  - {at: 2s, do: bark, id: mara.contact}
  - {at: 3s, do: mark, name: breach}
  - {at: 4s, do: slowmo, to: 0.5, hold: 2s}
  - {at: 6s, every: 0.25s, times: 3, do: cue, id: puff, pos: [1, 1]}
expect:
  - {at: 8s, value: time.dilation, is: 0.5}
`

const second = units.Second

type bench struct {
	*drive.Driver
	t    testing.TB
	file string
}

func open(t testing.TB, scene string) bench {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	file := filepath.Join(t.TempDir(), "night.yaml")
	if err := os.WriteFile(file, []byte(scene), 0o600); err != nil {
		t.Fatal(err)
	}
	b := bench{drive.Start(t, studio.Options{Name: file}), t, file}
	b.Shell.Prefs.Panels.Inspector = true // as a selection would have it, so that the lanes keep their width
	b.Frame(nil)
	return b
}

// at returns the pixel of a control's middle row at which a fitted view of 10 s has a time.
func (b bench) at(label string, seconds float64) image.Point {
	ruler, row := b.Find("Ruler"), b.Find(label)
	return image.Pt(ruler.Min.X+10+int(float64(ruler.Dx()-20)*seconds/10+0.5), (row.Min.Y+row.Max.Y)/2)
}

func (b bench) middle(label string) image.Point {
	r := b.Find(label)
	return r.Min.Add(r.Max).Div(2)
}

func (b bench) has(label string) bool {
	for _, c := range b.UI.Controls() {
		if c.Label == label {
			return true
		}
	}
	return false
}

func (b bench) wantTime(want units.Time) {
	b.t.Helper()
	if b.Settle(); b.Session().View.Frame.Time() != want {
		b.t.Errorf("the playhead is at %v; want %v", b.Session().View.Frame.Time(), want)
	}
}

func (b bench) wantLoop(from, to units.Time) {
	b.t.Helper()
	if got := b.Session().View.Loop; got != (deck.Span{From: from, To: to}) {
		b.t.Errorf("the loop is %v; want %v to %v", got, from, to)
	}
}

func (b bench) wantSelected(event, result string, at units.Time) {
	b.t.Helper()
	if e := b.Session().Selected; e == nil || e.Event != event || e.Result != result {
		b.t.Fatalf("%+v is selected; want a %s that is %s", e, event, result)
	}
	b.wantTime(at)
}

func (b bench) wantWords(all ...string) {
	b.t.Helper()
	for _, words := range all {
		if !b.Says(words) {
			b.t.Errorf("the screen does not say %q:\n%s", words, b.Text())
		}
	}
}

func TestTheTransportMovesBothClocks(t *testing.T) {
	b := open(t, night)
	b.Click("To end")
	b.wantTime(10 * second)
	b.Click("Step back")
	b.wantTime(10*second - units.TickLength)
	b.Click("To start")
	b.Click("Step on")
	b.wantTime(units.TickLength)
	b.Press("Home", "Right")
	b.wantTime(5 * second)
	b.wantWords("0:05.00 / 0:10.00", "0:04.50 270t 0.5×")

	for _, want := range []float64{1.5, 2, 4, 8, 8} {
		if b.Press("]"); b.Session().View.Rate != want {
			t.Errorf("the rate is %g; want %g", b.Session().View.Rate, want)
		}
	}
	b.Drag(b.middle("Rate"), b.Find("Rate").Min)
	b.wantWords("0.1×")
}

func TestTheWorldsRulerFallsBehindInSlowMotion(t *testing.T) {
	b := open(t, night)
	places := map[string][]int{}
	for _, w := range b.Writing {
		places[w.Text] = append(places[w.Text], w.Bounds.Min.X)
	}
	for figure, lag := range map[string]int{"0:02": 0, "0:08": b.at("Ruler", 9).X - b.at("Ruler", 8).X} {
		if x := places[figure]; len(x) != 2 || max(x[1]-x[0]-lag, x[0]+lag-x[1]) > 1 {
			t.Errorf("%s is at %v; want world time %d to the right", figure, x, lag)
		}
	}
}

func TestScrubbingPausesSnapsAndPlaysOn(t *testing.T) {
	b := open(t, night)
	b.Drag(b.at("Ruler", 8), b.at("Ruler", 3).Add(image.Pt(3, 0)))
	b.wantTime(3 * second)
	b.Drag(b.at("Cinematics lane", 1.5))
	b.wantTime(3 * second / 2)
	b.Press("Space")
	b.Point(b.at("Ruler", 7))
	b.Hands.Down = []string{"MouseLeft"}
	b.Frame(func(in *input.Reading) { in.Pressed = []string{"MouseLeft"} })
	b.wantTime(7 * second)
	if !b.Session().View.Paused {
		t.Error("it plays while it is held")
	}
	b.Hands.Down = nil
	if b.Frame(func(*input.Reading) {}); b.Session().View.Paused {
		t.Error("it stays paused when it is let go")
	}
}

func TestARefusalExplainsItselfAndIsSelectedByAClick(t *testing.T) {
	b := open(t, night)
	b.Point(b.middle("bark mara.contact cooling_down"))
	b.Ahead += time.Second
	b.Frame(nil)
	b.wantWords("Played 1s ago, and its cooldown of 4s has 3s to go", "0:02.00 (120t) night.yaml:7")
	b.Click("bark mara.contact cooling_down")
	b.wantSelected("bark", "cooling_down", 2*second)
	b.Click("cue puff cooling_down") // it lies on the first puff's bar
	b.wantSelected("cue", "cooling_down", 7*second+second/4)
	b.Press("'")
	b.wantSelected("expect", "failed", 9*second)
	b.Press("'")
	b.wantSelected("bark", "cooling_down", 2*second)
	b.Press("Right", ";")
	b.wantSelected("bark", "cooling_down", 2*second)
}

func TestARefusalThatNoOtherLaneTakesIsReachedToo(t *testing.T) {
	b := open(t, `cell: stealth
duration: 3s
sounds: {hum: {patch: {length: 0.2s, layers: [{wave: pink}]}, cooldown: 2s}}
script: [{at: 1s, every: 1s, times: 2, do: sound, id: hum}]
`)
	b.Press("'")
	b.wantSelected("sound", "cooling_down", 2*second)
}

func TestBarsAreAsLongAsTheirCuesAndLieOneAboveAnother(t *testing.T) {
	b := open(t, night)
	first, second := b.Find("cue puff spawned"), b.Find("cue puff spawned 2")
	for got, seconds := range map[int]float64{first.Min.X: 7, first.Max.X: 8, second.Min.X: 7.5, second.Max.X: 8.5} {
		if want := b.at("Ruler", seconds).X; max(got-want, want-got) > 1 {
			t.Errorf("the edge at %gs is at %d; want %d", seconds, got, want)
		}
	}
	if first.Overlaps(second) {
		t.Errorf("%v and %v overlap", first, second)
	}
	b.wantWords("slowmo 0.5×", "No cinematic plays")
}

func TestTheLoopIsSetByKeysAndByDragging(t *testing.T) {
	b := open(t, night)
	b.Press("Shift+Right", "B")
	b.wantLoop(second, 10*second)
	b.Press("Down", "N")
	b.wantLoop(second, 3*second)
	b.Press("L")
	b.wantLoop(0, 0)
	b.Click("Loop")
	b.wantLoop(second, 3*second)
	end := b.middle("Loop's end")
	b.Drag(end, end.Add(b.at("Ruler", 8).Sub(b.at("Ruler", 3))))
	b.wantLoop(second, 8*second)
	b.Drag(b.at("Markers' strip", 9), b.at("Markers' strip", 7))
	b.wantLoop(7*second, 9*second)
}

func TestMarkersAreVisitedInOrderAndOutliveAReload(t *testing.T) {
	b := open(t, night)
	b.Drag(b.at("Ruler", 7))
	b.Press("M", "Home")
	for _, want := range []units.Time{3 * second, 7 * second, 10 * second} {
		b.Press("Down")
		b.wantTime(want)
	}
	if err := os.WriteFile(b.file, []byte(strings.Replace(night, "breach", "entry", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	b.Click("mark entry")
	b.wantSelected("mark", "", 3*second)
	b.Click("marker M1")
	b.wantTime(7 * second)
	if b.Press("M"); b.has("marker M1") {
		t.Error("the marker is still there")
	}
}

func TestZoomKeepsThePointersTimeAndTheViewFollows(t *testing.T) {
	b := open(t, night)
	const refused = "bark mara.contact cooling_down"
	was := b.middle(refused)
	b.Point(was)
	b.Wheel(5)
	if now := b.middle(refused); max(now.X-was.X, was.X-now.X) > 2 {
		t.Errorf("zooming moved it from %v to %v", was, now)
	}
	b.wantWords("0:03.27 in view") // 10 s / 1.25^5
	was = b.middle(refused)
	b.Hands.Down = []string{"Shift"}
	b.Wheel(1)
	if b.Hands.Down = nil; b.middle(refused).X != was.X+80 {
		t.Errorf("a notch panned it from %v to %v", was, b.middle(refused))
	}
	b.Press("End")
	if b.Settle(); b.has(refused) || !b.has("expect time.dilation failed") {
		t.Error("the view did not follow to the end")
	}
	b.Drag(b.at("Overview", 1))
	was = b.middle(refused)
	b.Point(was)
	b.Hands.Down = []string{"MouseRight"}
	b.Frame(func(in *input.Reading) { in.Pressed = []string{"MouseRight"} })
	b.Point(was.Sub(image.Pt(100, 0)))
	if b.Hands.Down = nil; b.middle(refused).X != was.X-100 {
		t.Errorf("a drag of 100 panned it from %v to %v", was, b.middle(refused))
	}
	b.Press(slices.Repeat([]string{"="}, 12)...)
	b.wantWords("0:00.16 in view")
	b.Click("Fit")
	b.wantWords("Whole scene")
}

func TestAGamepadReachesEveryMark(t *testing.T) {
	b := open(t, night)
	b.Shell.Prefs.Panels.Inspector = false
	b.Frame(nil)
	b.Press("PadY")
	for range 3 {
		if b.Focused() != "Lanes" {
			b.Press("PadDown")
		}
	}
	b.Press("PadDown", "PadDown", "PadRight", "PadA") // to the first bark, and then the next
	b.wantSelected("bark", "cooling_down", 2*second)
	b.Press("PadUp", "PadA")
	b.wantSelected("cue", "spawned", 7*second)
}

func TestOddWindowsDoNoHarm(t *testing.T) {
	b := open(t, night)
	for _, b.Size = range []image.Point{{480, 270}, {400, 900}, {3840, 1080}, {8, 8}} {
		b.Press("=", "B", "M", "'", "0")
	}
	b.Size = image.Pt(1280, 720)
	b.Frame(nil)
	b.wantWords("Script", "Expectations")
}
