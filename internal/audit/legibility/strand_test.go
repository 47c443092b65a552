package legibility

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/v4preview/v4preview/internal/finding"
	"github.com/v4preview/v4preview/internal/ink"
	"github.com/v4preview/v4preview/internal/sighting"
)

// counting returns a reader that has followed a number which changes at each step, at some opacities.
func counting(opacities ...float32) *reader {
	r := &reader{sights: map[step][]sight{}, last: step(len(opacities))}
	for i, opacity := range opacities {
		r.follow(step(i), sighting.Items{{Writings: []ink.Writing{{Text: strings.Repeat("1", i+1), Bounds: image.Rect(0, 0, 9, 9), Opacity: opacity}}}})
	}
	return r
}

func TestTextIsJudgedAtRestAndNotWhileItFades(t *testing.T) {
	for name, c := range map[string]struct {
		opacities    []float32
		rests, drawn []step
	}{
		"fades in and out":     {[]float32{0.1, 0.5, 1, 1, 1, 0.6, 0.2}, []step{2, 3, 4}, []step{4}},
		"stays faint":          {[]float32{0.1, 0.2, 0.2, 0.2, 0.1}, []step{1, 2, 3}, []step{3}},
		"is faint for a while": {[]float32{0.2, 0.2, 0.2, 0.2, 1, 1}, []step{0, 1, 4, 5}, []step{0, 4}},
		"flickers past":        {[]float32{0.3}, nil, nil},
	} {
		r := counting(c.opacities...)
		if got := slices.Collect(r.resting(r.strands[0])); len(r.strands) != 1 || !slices.Equal(got, c.rests) || !slices.Equal(r.schedule(), c.drawn) {
			t.Errorf("text that %s is %d strands, rests at %v and is drawn at %v", name, len(r.strands), got, r.schedule())
		}
	}
}

func TestSubtitlesAreHeldToTwoRowsOf42(t *testing.T) {
	row := func(baseline, length int) ink.Writing {
		return ink.Writing{Text: strings.Repeat("a", length), Baseline: baseline}
	}
	for _, c := range []struct {
		rows     []ink.Writing
		measured float64
		result   finding.Result
	}{
		{[]ink.Writing{row(0, 5), row(0, 36), row(1, 40)}, 42, finding.Passed}, // a speaker, a space and the words
		{[]ink.Writing{row(0, 6), row(0, 36)}, 43, finding.Failed},
		{[]ink.Writing{row(0, 1), row(1, 1), row(2, 1)}, 3, finding.Failed},
	} {
		var r reader
		r.judgeCaptions(0, sighting.Items{{Owner: finding.Owner{Kind: "widget", ID: "subtitles"}, Writings: c.rows}})
		if f := r.captions[0]; f.Result != c.result || f.Figure.Measured != c.measured {
			t.Errorf("%v: %s", f.Result, f.Message)
		}
	}
}

func TestAMarkMayStrayAsFarAsTheActionSafeArea(t *testing.T) {
	for _, c := range []struct {
		left  int
		marks bool
		want  finding.Result
	}{{96, false, finding.Passed}, {95, false, finding.Failed}, {68, true, finding.Passed}, {67, true, finding.Failed}} {
		r := &reader{sights: map[step][]sight{}, last: glance, picture: &image.NRGBA{Rect: image.Rect(0, 0, 1920, 1080)}}
		for at := range glance {
			r.follow(at, sighting.Items{{Marks: c.marks, Writings: []ink.Writing{{Bounds: image.Rect(c.left, 500, 200, 520), Opacity: 1}}}})
		}
		if f := r.places()[0]; f.Result != c.want {
			t.Errorf("from %d: %v: %s", c.left, f.Result, f.Message)
		}
	}
}
