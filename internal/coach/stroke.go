// Package coach holds a coach's drawing: its strokes, the rules that admit them, and where they lie on a picture.
package coach

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/v4preview/v4preview/internal/units"
	"github.com/v4preview/v4preview/internal/yamldoc"
)

// The limits of a drawing, and what a stroke has unless it says otherwise.
const (
	Thinnest    = 1
	Thickest    = 24
	UsualWidth  = 8
	MostPoints  = 1000
	MostStrokes = 2000
	UsualLife   = 3 * units.Second
)

// Role is who is at the picture.
type Role string

// Only the first of these may draw.
const (
	Coach     Role = "coach"
	Player    Role = "player"
	Spectator Role = "spectator"
)

// Tool is what a stroke is drawn with.
type Tool string

// An Arrow is a Pen's line with a head at its last point.
const (
	Pen   Tool = "pen"
	Arrow Tool = "arrow"
)

// Point is a place on the 1920x1080 canvas, right and down. A wider picture reaches past its sides.
type Point = [2]float32

// Stroke is one line of a drawing.
type Stroke struct {
	yamldoc.Origin
	At     units.Time `key:"at,required" help:"The frame that it was drawn on, in world time."`
	For    units.Time `key:"for" default:"3s" range:"0.1s..600s" help:"How long it shows from that frame, in show time."`
	In     units.Time `key:"in" range:"0s..10s" help:"How much of that it takes to draw itself."`
	Tool   Tool       `key:"tool" oneof:"pen|arrow" default:"pen" help:"A line, or a line with a head at its last point."`
	Color  Ink        `key:"color" default:"yellow" help:"Its colour: yellow, red, blue, green, white or #rrggbb."`
	Width  float32    `key:"width" default:"8" range:"1..24" help:"In pixels of the 1920x1080 canvas."`
	By     Role       `key:"role" oneof:"coach|player|spectator" default:"coach" help:"Who drew it. Any but the coach is refused."`
	Paused bool       `key:"paused" default:"true" help:"Whether the replay was paused as it was drawn. If not, it is refused."`
	Points []Point    `key:"points,required" range:"-20000..20000" help:"2 to 1,000 places on the 1920x1080 canvas of a 16:9 picture, which it curves through."`
}

// MayDraw returns why someone cannot begin a stroke, or nil.
func MayDraw(by Role, paused bool) error {
	switch {
	case by != Coach:
		return fmt.Errorf("only the coach may draw, and a %s may not", by)
	case !paused:
		return errors.New("the coach may draw only while the replay is paused")
	}
	return nil
}

// Refusal returns why the stroke cannot be part of a drawing, or nil.
func (s *Stroke) Refusal() error {
	if err := MayDraw(s.By, s.Paused); err != nil {
		return err
	}
	switch n := len(s.Points); {
	case n < 2:
		return fmt.Errorf("a stroke needs 2 points or more, and this has %d", n)
	case n > MostPoints:
		return fmt.Errorf("a stroke may have %d points, and this has %d", MostPoints, n)
	case s.Width < Thinnest || s.Width > Thickest:
		return fmt.Errorf("a stroke is %d to %d wide, and this is %v", Thinnest, Thickest, s.Width)
	}
	return nil
}

// Check implements yamldoc.Checker.
func (s *Stroke) Check(d *yamldoc.Decoder) {
	if err := s.Refusal(); err != nil {
		d.Errorf(s.Where(""), "%v", err)
	}
	if s.In >= s.For {
		d.Errorf(s.Where("in"), "it would take %v to draw itself, and shows for only %v", s.In, s.For)
	}
}

// wipe is how long a stroke takes to leave, if it has that long.
const wipe = 250 * units.Millisecond

// Span returns the part of its length that shows so long after its frame, as shares. It is drawn from its first point,
// and wiped from there too. None shows unless from is below to.
func (s *Stroke) Span(age units.Time) (from, to float32) {
	if age < 0 || age >= s.For {
		return 0, 0
	}
	if to = 1; age < s.In {
		left := 1 - float32(age)/float32(s.In)
		to -= left * left
	}
	leaving := min(wipe, (s.For-s.In)/2)
	gone := max(1-float32(s.For-age)/float32(max(leaving, 1)), 0)
	return gone * gone, to
}

func (s *Stroke) node() *yamldoc.Node {
	number := func(x float32) *yamldoc.Node {
		return yamldoc.Word(strconv.FormatFloat(math.Round(float64(x)*10)/10, 'f', -1, 32))
	}
	word, points := yamldoc.Word, yamldoc.ListOf()
	for _, p := range s.Points {
		points.Items = append(points.Items, yamldoc.ListOf(number(p[0]), number(p[1])))
	}
	n := yamldoc.MapOf(word(fmt.Sprint(s.At.Ticks(), "t")).As("at"), word(s.For.String()).As("for"))
	if s.In > 0 {
		n.Pairs = append(n.Pairs, word(s.In.String()).As("in"))
	}
	n.Pairs = append(n.Pairs, word(string(s.Tool)).As("tool"), word(string(s.Color)).As("color"), number(s.Width).As("width"), points.As("points"))
	return n
}

// Drawing is strokes, the latest uppermost. It never changes.
type Drawing struct{ Strokes []Stroke }

// With returns the Drawing with one more stroke, or why that is refused.
func (d *Drawing) With(s Stroke) (*Drawing, error) {
	if err := s.Refusal(); err != nil {
		return d, err
	}
	if len(d.Strokes) >= MostStrokes {
		return d, fmt.Errorf("a drawing may have %d strokes, and this one is full", MostStrokes)
	}
	return &Drawing{append(d.Strokes[:len(d.Strokes):len(d.Strokes)], s)}, nil
}

// Node returns it as a file gives it.
func (d *Drawing) Node() *yamldoc.Node {
	list := yamldoc.ListOf()
	for i := range d.Strokes {
		list.Items = append(list.Items, d.Strokes[i].node())
	}
	return list
}

// Shown is as much of a stroke as is on the picture at some time: from one share of its length to another.
type Shown struct {
	*Stroke
	From, To float32
}
