package highlight

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/v4preview/v4preview/internal/units"
)

func play(kind Kind, seconds float64) Marker {
	t := units.FromSeconds(seconds)
	return Marker{Play: &Play{Kind: kind, Score: kind.Score()}, Tick: t.Ticks(), Time: t, Text: fmt.Sprint(kind, " ", seconds)}
}

func told(cuts []Cut) (lines []string) {
	for _, c := range cuts {
		line := fmt.Sprint(c.From, "-", c.To)
		for _, r := range c.Ranked {
			line += fmt.Sprintf(" #%d %s", r.Rank, r.Text)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestScores(t *testing.T) {
	for kind, want := range map[Kind]int{"objective": 100, "clutch": 95, "save": 85, "parry": 85, "kill": 75, "combo": 75, Good: 0, Mistake: 0} {
		if got := kind.Score(); got != want {
			t.Errorf("%s scores %d, want %d", kind, got, want)
		}
	}
}

func TestReels(t *testing.T) {
	double, triple := play("combo", 20), play("combo", 22)
	double.Count, double.row, triple.Count, triple.row, triple.Play.Count = 2, 1, 3, 1, 2
	for name, c := range map[string]struct {
		markers []Marker
		want    []string
	}{
		"the top five, from 4 s before to 6 s after": {
			[]Marker{play("kill", 10), play("combo", 30), play("save", 50), play(Mistake, 60), play("clutch", 70), play("parry", 90), play("objective", 110)},
			[]string{"106s-116s #1 objective 110", "66s-76s #2 clutch 70", "46s-56s #3 save 50", "86s-96s #4 parry 90", "6s-16s #5 kill 10"},
		},
		"cuts that overlap or touch are one": {
			[]Marker{play("kill", 10), play("clutch", 17), play("kill", 27), play("objective", 37.5)},
			[]string{"33.5s-43.5s #1 objective 37.5", "6s-33s #2 clutch 17 #3 kill 10 #4 kill 27"},
		},
		"the show's ends":        {[]Marker{play("kill", 1), play("kill", 118)}, []string{"0s-7s #1 kill 1", "114s-120s #2 kill 118"}},
		"one moment, one place":  {[]Marker{play("kill", 9.5), play("objective", 10), play("kill", 11)}, []string{"6s-17s #1 objective 10 #2 kill 11"}},
		"one row, at its height": {[]Marker{play("kill", 5), double, triple}, []string{"18s-28s #1 combo 22", "1s-11s #2 kill 5"}},
		"nothing that scores":    {[]Marker{play(Good, 5), play(Mistake, 9)}, nil},
	} {
		if got := told(Usual(120 * units.Second).Reel(c.markers)); !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", name, got, c.want)
		}
	}
}

func TestCaptionsPreferTopPlaysAndThenMistakes(t *testing.T) {
	markers := []Marker{play(Mistake, 2), play(Mistake, 8), play(Good, 8.5), play(Mistake, 9.25), play("objective", 10), play("kill", 10.5), play(Good, 15.9)}
	var got []string
	for _, c := range Usual(60 * units.Second).Reel(markers)[0].Captions(markers) {
		got = append(got, fmt.Sprint(c.From, "-", c.To, " ", c.Text))
	}
	if want := []string{"8s-10s mistake 8", "9.25s-12.25s mistake 9.25", "10s-13s objective 10", "14.5s-16s good 15.9"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARowIsCaptionedOnce(t *testing.T) {
	markers := []Marker{play("kill", 7), play("combo", 8.5), play("combo", 10)}
	for i := range markers {
		markers[i].Count, markers[i].row, markers[i].Play.Count = i+1, 1, min(i+1, 2)
	}
	if got := Usual(60 * units.Second).Reel(markers)[0].Captions(markers); len(got) != 1 || got[0].Count != 3 {
		t.Errorf("got %+v, want only the third in a row", got)
	}
}

func TestAnyReelShowsNothingTwiceAndCaptionsEveryTopPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var markers []Marker
		for _, tenths := range slices.Sorted(slices.Values(rapid.SliceOfN(rapid.IntRange(0, 600), 0, 40).Draw(t, "times"))) {
			markers = append(markers, play(rapid.SampledFrom([]Kind{"objective", "save", "kill", Good, Mistake}).Draw(t, "kind"), float64(tenths)/10))
		}
		shape, ranks := Usual(60*units.Second), 0
		shape.Before, shape.After = units.Time(rapid.IntRange(1, 10).Draw(t, "before"))*units.Second/2, units.Time(rapid.IntRange(1, 12).Draw(t, "after"))*units.Second/2
		cuts := shape.Reel(markers)
		for i, c := range cuts {
			if c.From < 0 || c.To > shape.To || slices.ContainsFunc(cuts[:i], func(o Cut) bool { return o.From <= c.To && c.From <= o.To }) {
				t.Fatalf("out of bounds or overlapping: %q", told(cuts))
			}
			captions := c.Captions(markers)
			for j, caption := range captions {
				if caption.From < c.From || caption.To-caption.From < units.Second/2 || caption.To > c.To || (j >= 2 && caption.From < captions[j-2].To) {
					t.Fatalf("in %q, the caption from %v to %v is out of bounds, too brief or a third", told(cuts[i:i+1]), caption.From, caption.To)
				}
				if slices.ContainsFunc(c.Ranked, func(r Ranked) bool { return r.Marker == caption.Marker }) {
					ranks++
				}
			}
		}
		if want := len(shape.Rank(markers)); ranks != want {
			t.Fatalf("%d top plays are captioned, of %d", ranks, want)
		}
	})
}
