package captions

import (
	"math"
	"slices"
	"testing"

	"github.com/v4preview/v4preview/internal/geom"
	"github.com/v4preview/v4preview/internal/units"
)

// desk steps a Board for a listener at the origin.
type desk struct {
	Board
	now units.Time
}

func (d *desk) hear(seconds float64, sounds ...Sound) {
	for end := d.now + units.FromSeconds(seconds); d.now < end; d.now += units.TickLength {
		d.Step(d.now, d.now+units.TickLength, geom.Vec{}, slices.Clone(sounds))
	}
}

func (d *desk) expect(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, s := range d.Show(d.now, View{}) {
		got = append(got, s.Text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("at %v the captions are %q, not %q", d.now, got, want)
	}
}

func from(x, y, z float32) Sound {
	return Sound{Text: "Shot", Urgency: Normal, Pos: geom.V(x, y, z), Placed: true, Gain: 1}
}

func TestAMarkPointsAsTheCameraFaces(t *testing.T) {
	for _, c := range []struct {
		sound Sound
		view  View
		want  string
		far   bool
	}{
		{from(5, 0, 0), View{}, "ahead", false},
		{from(0, 5, 0), View{}, "right", false},
		{from(-20, 1, 0), View{}, "behind", true},
		{from(5, 0, 0), View{Heading: math.Pi / 2}, "left", false},
		{from(5, 0, 0), View{Heading: -math.Pi / 2, SideOn: true}, "right", false},
		{from(1, 0, 6), View{Heading: -math.Pi / 2, SideOn: true}, "above", false},
	} {
		var d desk
		d.hear(0.2, c.sound)
		if s := d.Show(d.now, c.view)[0]; len(s.Marks) != 1 || s.Marks[0].Direction != c.want || s.Far() != c.far {
			t.Errorf("%v under %+v gives %+v, not %s", c.sound.Pos, c.view, s.Marks, c.want)
		}
	}
}

func TestRepeatsShareOneSteadyCaptionWithAMarkForEachDirection(t *testing.T) {
	var d desk
	d.hear(0.2, from(5, 0, 0))
	for range 5 {
		d.hear(0.05, from(5, 0, 0), from(6, 1, 0), from(0, -5, 0))
		d.hear(0.5)
		if all := d.Show(d.now, View{}); len(all) != 1 || all[0].Opacity != 1 || len(all[0].Marks) != 2 {
			t.Fatalf("at %v: %+v", d.now, all)
		}
	}
	d.hear(0.3)
	d.expect(t)
}

func TestAShortSoundStaysToBeReadWithItsMark(t *testing.T) {
	var d desk
	d.hear(0.05, from(5, 0, 0))
	if d.hear(1.25); len(d.Show(d.now, View{})[0].Marks) != 1 {
		t.Error("the mark went before its words")
	}
	d.hear(0.25)
	d.expect(t)
}

func TestTheUrgentComeFirstAndOnlyTheyCutAnotherShort(t *testing.T) {
	var d desk
	quiet := []Sound{{Text: "a", Urgency: Low}, {Text: "b", Urgency: Low}, {Text: "c", Urgency: Low}, {Text: "d", Urgency: Low}}
	d.hear(0.5, quiet...)
	d.expect(t, "a", "b", "c")
	busy := append(quiet, Sound{Text: "door", Urgency: Normal}, Sound{Text: "blast", Urgency: High})
	d.hear(0.5, busy...)
	d.expect(t, "blast", "a", "b")
	d.hear(0.6, busy...)
	d.expect(t, "blast", "door", "a")
}
