package presentation

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/coach"
	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// Each slow motion loses half a second: 1 s of the world is at 1.5 s, and 2 s at 3 s.
const lesson = `cell: arcade
duration: 4s
actors: [{id: a, pos: [3, 9]}]
script:
  - {at: 0.25s, do: slowmo, to: 0.5, hold: 1s}
  - {at: 1.25s, do: slowmo, to: 0.5, hold: 1s}
theatre:
  markers: [{at: 2s, name: "too late"}, {at: 30t, name: early}]
  strokes: [{at: 0.5s, points: [[0, 0], [9, 9]]}]
`

func TestMarkersAreSortedAndServeAsMarks(t *testing.T) {
	s := load(t, lesson)
	if want := []Marker{{30, "early"}, {120, "too late"}}; !slices.Equal(s.Markers(), want) {
		t.Errorf("the markers are %v, want %v", s.Markers(), want)
	}
	if at, err := s.TimeOf("Too late-0.5s"); at != 5*Second/2 {
		t.Errorf("half a second before the second is at %v, with the error %v", at, err)
	}
	edit := loadEdit(t, "clips: [{scene: lesson.yaml, from: early, to: too late}]", "lesson.yaml", lesson)
	if got := edit.Outline().Length; got != 9*Second/4 {
		t.Errorf("a clip from one to the other lasts %v, want 2.25s", got)
	}
}

func TestAStrokeIsYellowAndShowsForThreeSecondsOfTheShow(t *testing.T) {
	s := load(t, lesson)
	if got := s.Drawing().Strokes[0]; got.Color != "yellow" || got.Width != coach.UsualWidth || got.For != coach.UsualLife {
		t.Errorf("the stroke is %+v", got)
	}
	for seconds, want := range map[float64]int{0.74: 0, 0.75: 1, 3.74: 1, 3.75: 0} {
		if got := len(frameAt(s, seconds).Strokes()); got != want {
			t.Errorf("%d strokes show at %v s, want %d", got, seconds, want)
		}
	}
	if shown := frameAt(load(t, lesson, "strokes=false"), 1).Strokes(); shown != nil {
		t.Errorf("the setting leaves %v", shown)
	}
}

func TestAStrokeStaysOnItsSubjectInAnyShapeOfPicture(t *testing.T) {
	for _, name := range []string{"arcade", "stealth"} {
		camera := frameAt(load(t, strings.Replace(lesson, "arcade", name, 1)), 1).Camera()
		seen := func(size image.Point) coach.Point {
			c := camera.Fitted(size)
			p := c.Frame().Local(camera.Focus.Along(camera.Frame().Y, 1))
			focal := float32(size.Y) / 2 / geom.Upward(c.FOV) / p.X
			return coach.Point{float32(size.X)/2 + p.Y*focal, float32(size.Y)/2 - p.Z*focal}
		}
		for _, size := range []image.Point{{640, 480}, {2560, 1080}, {720, 1280}} {
			glass := coach.NewGlass(camera, size)
			if got, want := glass.Pixel(seen(image.Pt(1920, 1080))), seen(size); math.Hypot(float64(got[0]-want[0]), float64(got[1]-want[1])) > 0.5 {
				t.Errorf("in %s at %v it is at %v, and what it marks at %v", name, size, got, want)
			}
		}
	}
}

func TestBadMarkersAndStrokesAreRefusedWithTheReason(t *testing.T) {
	_, problems := tryLoad(t, `cell: stealth
duration: 4s
script: [{at: 0s, do: mark, name: go}]
theatre:
  markers: [{at: 5s, name: late}, {at: 1s, name: Go}, {at: 1s, name: 8s}]
  strokes:
    - {at: 1s, role: player, points: [[0, 0], [1, 1]]}
    - {at: 1s, paused: false, points: [[0, 0], [1, 1]]}
    - {at: 1s, points: [[0, 0]]}
    - {at: 1s, width: 25, color: mauve, points: [[0, 0], [1, 1]]}
`, Options{})
	for _, want := range []string{
		"5:18: 5s is past the end", `mark named "Go"`, "would be read as a time",
		"7:7: only the coach may draw", "8:7: the coach may draw only while the replay is paused", "9:7: a stroke needs 2 points", "1 to 24", "not a stroke's colour",
	} {
		if !strings.Contains(problems, want) {
			t.Errorf("no %q in:\n%s", want, problems)
		}
	}
}

func TestAReplayOfAReplayKeepsItsTheatre(t *testing.T) {
	s, folder := load(t, lesson), t.TempDir()
	resave := func(name string, changed ...yamldoc.Pair) {
		text, err := s.MarshalReplay(folder, frameAt(s, 0.1), changed...)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o600)
		}
		if err == nil {
			s, err = Load(filepath.Join(folder, name), Options{})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	drawn := coach.Drawing{Strokes: []coach.Stroke{{At: Second, For: Second, In: Second / 4, Tool: coach.Arrow, Color: "#102030", Width: 24, Points: []coach.Point{{-5, 2.5}, {7, 8}}}}}
	resave("first.yaml", drawn.Node().As("strokes"))
	resave("second.yaml", yamldoc.ListOf().As("markers"))
	if got, want := s.Drawing().Node().Line(), drawn.Node().Line(); got != want || len(s.Markers()) != 0 {
		t.Errorf("it has the markers %v and the strokes %s, want none and %s", s.Markers(), got, want)
	}
}
