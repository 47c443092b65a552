package timeline

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/studio/survey"
	"github.com/v4preview/v4preview/internal/trace"
	"github.com/v4preview/v4preview/internal/units"
)

func TestPackedBarsNeverOverlapAndThinningLosesNone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var bars track
		for range rapid.IntRange(1, 60).Draw(t, "bars") {
			from := units.Time(rapid.IntRange(0, 90_000).Draw(t, "from"))
			bars = append(bars, &item{from: from, until: from + units.Time(rapid.IntRange(1, 10_000).Draw(t, "length"))})
		}
		l, v, box := &lane{}, view{length: 100_000, left: gutter, width: 200}, ink.B(0, 0, 200+2*gutter, 61)
		l.pack(bars)
		v.fit()
		for i, a := range bars {
			for _, b := range bars[:i] {
				if max(a.from, b.from) < min(a.until, b.until) && v.boxOf(a, box).Meet(v.boxOf(b, box)).H > 0 {
					t.Fatalf("%+v covers %+v", a, b)
				}
			}
		}
		drawn := 0
		for _, row := range l.rows {
			for _, s := range v.thin(row, box, grain, true) {
				drawn += len(s.items)
			}
		}
		if drawn != len(bars) {
			t.Fatalf("the shapes stand for %d bars of %d", drawn, len(bars))
		}
	})
}

func TestACrowdedLaneHasNoMoreShapesThanColumns(t *testing.T) {
	l, refusal := &lane{}, &trace.Entry{Event: "cue", Result: "cooling_down"}
	for i := range units.Time(50_000) {
		it := &item{entry: refusal, from: i * 1000, until: i * 1000, of: 1}
		l.pins, l.refusals = append(l.pins, it), append(l.refusals, it)
	}
	v := view{length: 50_000_000, left: gutter, width: 600}
	v.fit()
	p := v.plotLane(l, ink.B(0, 0, 620, 20), namer{})
	if len(p.pins) != 1 || len(p.refusals) != 100 || p.count != "50k" {
		t.Errorf("there are %d pins and %d refusals, counted as %s; want one run, and a refusal in every 6 units", len(p.pins), len(p.refusals), p.count)
	}
}

func TestACurveKeepsItsDepthPastCornersTooCloseToDraw(t *testing.T) {
	span := &survey.Span{Curve: []survey.Point{{Time: 0}, {Time: 10, Level: -6}, {Time: 50_000, Level: -6}, {Time: 100_000}}}
	l, v := &lane{laneKind: laneKind{height: math.Abs, full: 12, hangs: true}}, view{length: 100_000, width: 100}
	v.fit()
	got := v.outline(l, span, ink.B(0, 0, 100, 25))
	if want := []ink.Pt{ink.P(0, 0), ink.P(0, 1), ink.P(1, 12.5), ink.P(50, 12.5), ink.P(100, 1), ink.P(100, 0)}; !slices.Equal(got, want) {
		t.Errorf("the outline is %v; want %v", got, want)
	}
}
