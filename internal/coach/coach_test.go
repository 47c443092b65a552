package coach

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/presentation/cinema"
)

func TestADrawingTakesOnlyWhatTheRulesAdmit(t *testing.T) {
	for why, change := range map[string]func(*Stroke){
		"":                       func(s *Stroke) { s.Width = 1 },
		" ":                      func(s *Stroke) { s.Width = 24 },
		"a player may not":       func(s *Stroke) { s.By = Player },
		"a spectator may not":    func(s *Stroke) { s.By = Spectator },
		"while the replay is":    func(s *Stroke) { s.Paused = false },
		"2 points or more":       func(s *Stroke) { s.Points = s.Points[:1] },
		"may have 1000 points":   func(s *Stroke) { s.Points = make([]Point, 1001) },
		"wide, and this is 0.99": func(s *Stroke) { s.Width = 0.99 },
		"wide, and this is 24.5": func(s *Stroke) { s.Width = 24.5 },
	} {
		s := Stroke{By: Coach, Paused: true, Width: 8, Points: []Point{{0, 0}, {9, 9}}}
		change(&s)
		d, err := new(Drawing).With(s)
		if admitted := strings.TrimSpace(why) == ""; admitted != (err == nil) || admitted != (len(d.Strokes) == 1) || !admitted && !strings.Contains(err.Error(), why) {
			t.Errorf("%q: %d strokes, and the error %v", why, len(d.Strokes), err)
		}
	}
}

func TestAStrokeDrawsItselfAndIsWipedAway(t *testing.T) {
	s := Stroke{For: 3 * units.Second, In: units.Second}
	for ms, want := range map[units.Time][2]float32{-1: {0, 0}, 0: {0, 0}, 500: {0, 0.75}, 1000: {0, 1}, 2750: {0, 1}, 2875: {0.25, 1}, 3000: {0, 0}} {
		if from, to := s.Span(ms * units.Millisecond); [2]float32{from, to} != want {
			t.Errorf("after %d ms it shows from %v to %v, want %v", ms, from, to, want)
		}
	}
}

func TestAWiderPictureKeepsItsMiddleAndItsHeight(t *testing.T) {
	g := NewGlass(cinema.Camera{FOV: 1, Heading: 2, Pitch: 0.4}, image.Pt(1280, 540))
	near := func(a, b Point) bool { return math.Hypot(float64(a[0]-b[0]), float64(a[1]-b[1])) < 0.01 }
	if got := g.Pixel(Point{0, 1080}); !near(got, Point{160, 540}) || g.Scale() != 0.5 {
		t.Errorf("the canvas's corner is at %v, at a scale of %v", got, g.Scale())
	}
	if got := g.Point(Point{0, 0}); !near(got, Point{-320, 0}) {
		t.Errorf("the picture's corner is at %v", got)
	}
}
